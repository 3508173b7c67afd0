"""`qamoki judge`."""

import gc
from contextlib import suppress
from typing import Annotated

import typer

from qamoki_cli.arguments import ExactOption, word
from qamoki_cli.options import (
    FinalEOption,
    JsonOption,
    LanguageOption,
    StrictnessOption,
    StrictSoundsOption,
    spoken_language,
)
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Joker, Link, Strictness

tr = Catalogue("commands")


app = typer.Typer()


@app.command(context_settings={"allow_extra_args": True})
def judge(
    context: typer.Context,
    a: Annotated[
        str | None, typer.Argument(parser=word, metavar="A", help="The card on the table.")
    ] = None,
    b: Annotated[
        str | None, typer.Argument(parser=word, metavar="B", help="The card played.")
    ] = None,
    because: Annotated[
        str | None,
        typer.Option(
            parser=word, metavar="TEXT", help="The player's plea for the idea, in French."
        ),
    ] = None,
    by: Annotated[
        Link | None, typer.Option(case_sensitive=False, help="Rule on this link alone.")
    ] = None,
    via: Annotated[
        str | None, typer.Option(parser=word, help="The word announced with an expert joker.")
    ] = None,
    joker: Annotated[
        Joker | None, typer.Option(case_sensitive=False, help="The joker played with --via.")
    ] = None,
    strict: StrictSoundsOption = False,
    final_e: FinalEOption = False,
    strictness: StrictnessOption = Strictness.NORMAL,
    exact: ExactOption = False,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Rule on two words: a shared syllable, a shared idea.

    With no words, a prompt stays open. The exit code is 0 if a link is accepted, otherwise 1.
    """
    if context.args:
        raise QamokiError(
            tr.coded(
                "too_many_words",
                'Give two words, and quote those with spaces: qamoki judge "pomme de terre" frite',
            )
        )
    if (via is None) != (joker is None):
        raise QamokiError(
            tr.coded("via_needs_joker", "--via WORD and --joker surmoki|pasmoki go together.")
        )
    if joker and by and by is not joker.link:
        raise QamokiError(
            tr.coded("joker_sets_link", "A {joker} links by {link}: leave out --by {by}."),
            joker=joker.capitalize(),
            link=joker.link,
            by=by,
        )
    if joker and a is None:
        raise QamokiError(
            tr.coded(
                "joker_needs_cards",
                "Give the cards: qamoki judge MACARON TABOULE --via CARIBOU --joker surmoki",
            )
        )
    if because and a is None:
        raise QamokiError(
            tr.coded(
                "plea_needs_words",
                "Give the two words with the plea: qamoki judge BANANE POUSSIN --because jaune",
            )
        )
    if not joker and a is not None and b is None:
        raise QamokiError(
            tr.coded(
                "one_word", "Give two words, or none for a prompt: qamoki judge MACARON CARIBOU"
            )
        )

    from qamoki_cli.disputes import Disputes
    from qamoki_nlp.referee.current import CurrentReferee

    gc.freeze()  # or Python would walk all that was just imported, on its way out
    links = [by] if by else list(Link)
    current = CurrentReferee(strictness, strict, final_e)
    disputes = Disputes(current, links, spoken_language(lang), as_json, exact)
    if a is not None and via is not None and joker:
        raise typer.Exit(0 if disputes.joker(joker, a, via, b, because) else 1)
    if a is not None and b is not None:
        raise typer.Exit(0 if disputes.pair(a, b, because) else 1)
    with suppress(KeyboardInterrupt):
        disputes.keep_prompting()
