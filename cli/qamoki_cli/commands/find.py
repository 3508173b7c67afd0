"""`qamoki find` and `qamoki bridge`."""

from typing import Annotated

import typer

from qamoki_cli.arguments import ExactOption, word
from qamoki_cli.options import (
    JsonOption,
    LanguageOption,
    StrictnessOption,
    StrictSoundsOption,
    spoken_language,
)
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Joker, Position, Strictness

tr = Catalogue("ideas")


app = typer.Typer()

MOST_WORDS = 1000
LimitOption = Annotated[int, typer.Option(min=1, max=MOST_WORDS, help="How many words to list.")]


@app.command()
def find(
    sound: Annotated[
        str | None,
        typer.Option(parser=word, help="A word, or one syllable in letters (cha) or IPA (/ʃa/)."),
    ] = None,
    idea: Annotated[str | None, typer.Option(parser=word, help="A word.")] = None,
    position: Annotated[
        Position | None,
        typer.Option(case_sensitive=False, help="With --sound: where the syllable stands."),
    ] = None,
    syllables: Annotated[
        int | None, typer.Option(min=1, help="With --sound: only words of this length.")
    ] = None,
    junior: Annotated[
        bool, typer.Option("--junior", help="With --sound: only words that a child knows.")
    ] = False,
    limit: LimitOption = 20,
    strict: StrictSoundsOption = False,
    strictness: StrictnessOption = Strictness.NORMAL,
    exact: ExactOption = False,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Find words to play, by syllable or by idea, the well known first."""
    if (sound is None) == (idea is None):
        raise QamokiError(
            tr.coded("sound_or_idea", "Give either --sound WORD_OR_SYLLABLE or --idea WORD.")
        )
    if sound is None and (position or syllables or junior):
        raise QamokiError(
            tr.coded("filter_needs_sound", "--position, --syllables and --junior need --sound.")
        )

    from qamoki_cli.current import CurrentReferee
    from qamoki_cli.printing.found_words import Findings
    from qamoki_nlp.referee.sound_finder import SoundFilter

    only = SoundFilter(position, syllables, junior)
    text = sound or idea or ""
    referee = CurrentReferee(strictness, strict).get([text] if exact else ())
    findings = Findings(referee, spoken_language(lang), as_json)
    found = findings.by_idea(text, limit) if sound is None else findings.by_sound(text, limit, only)
    raise typer.Exit(0 if found else 1)


@app.command()
def bridge(
    a: Annotated[str, typer.Argument(parser=word, help="The card on the table.")],
    b: Annotated[str, typer.Argument(parser=word, help="The card to play.")],
    joker: Annotated[
        Joker | None, typer.Option(case_sensitive=False, help="Default: both jokers.")
    ] = None,
    limit: LimitOption = 10,
    strict: StrictSoundsOption = False,
    strictness: StrictnessOption = Strictness.NORMAL,
    exact: ExactOption = False,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Find words to announce with an expert joker."""
    from qamoki_cli.current import CurrentReferee
    from qamoki_cli.printing.found_words import Findings

    referee = CurrentReferee(strictness, strict).get([a, b] if exact else ())
    findings = Findings(referee, spoken_language(lang), as_json)
    raise typer.Exit(0 if findings.bridges(a, b, [joker] if joker else list(Joker), limit) else 1)
