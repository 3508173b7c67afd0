"""`qamoki find` and `qamoki bridge`."""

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
from qamoki_nlp.terms import Joker, Position, Strictness

tr = Catalogue("ideas")


app = typer.Typer()

MOST_WORDS = 1000
MOST_ASKED = 50
LimitOption = Annotated[int, typer.Option(min=1, max=MOST_WORDS, help="How many words to list.")]


@app.command()
def find(
    sound: Annotated[
        str | None,
        typer.Option(parser=word, help="A word, or one syllable in letters (cha) or IPA (/ʃa/)."),
    ] = None,
    idea: Annotated[
        list[str] | None,
        typer.Option(parser=word, help="A word. For several, repeat it or part them by commas."),
    ] = None,
    avoid: Annotated[
        list[str] | None,
        typer.Option(parser=word, help="With --idea: leave out what goes with these words."),
    ] = None,
    position: Annotated[
        Position | None,
        typer.Option(case_sensitive=False, help="With --sound: where the syllable stands."),
    ] = None,
    syllables: Annotated[
        int | None, typer.Option(min=1, help="With --sound: only words of this length.")
    ] = None,
    junior: Annotated[
        bool, typer.Option("--junior", help="Only words that a child knows.")
    ] = False,
    limit: LimitOption = 20,
    strict: StrictSoundsOption = False,
    final_e: FinalEOption = False,
    strictness: StrictnessOption = Strictness.NORMAL,
    exact: ExactOption = False,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Find words to play, by syllable or by idea, the well known first."""
    if sound is None and not idea:
        raise QamokiError(
            tr.coded("sound_or_idea", "Give --sound WORD_OR_SYLLABLE, --idea WORD, or both.")
        )
    if avoid and not idea:
        raise QamokiError(tr.coded("avoid_needs_idea", "--avoid needs --idea."))
    ideas, avoided = _listed(idea), _listed(avoid)
    if len(ideas) + len(avoided) > MOST_ASKED:
        raise QamokiError(
            tr.coded("too_many_ideas", "Give at most {limit} words to --idea and --avoid."),
            limit=MOST_ASKED,
        )
    if sound is None and (position or syllables):
        raise QamokiError(
            tr.coded("filter_needs_sound", "--position and --syllables need --sound.")
        )

    from qamoki_cli.printing.found_words import FoundWords
    from qamoki_nlp.referee.current import CurrentReferee
    from qamoki_nlp.referee.sound_finder import SoundFilter

    only = SoundFilter(position, syllables, junior)
    referee = CurrentReferee(strictness, strict, final_e).get(
        [sound or "", *ideas, *avoided] if exact else ()
    )
    found_words = FoundWords(referee, spoken_language(lang), as_json)
    if sound is not None and not ideas:
        raise typer.Exit(0 if found_words.by_sound(sound, limit, only) else 1)
    raise typer.Exit(0 if found_words.by_idea(ideas, limit, avoided, sound, only) else 1)


def _listed(options: list[str] | None) -> list[str]:
    listed = (text for option in options or () for text in option.rstrip(", ").split(","))
    return list(dict.fromkeys(map(str.strip, listed)))


@app.command()
def bridge(
    a: Annotated[str, typer.Argument(parser=word, help="The card on the table.")],
    b: Annotated[str, typer.Argument(parser=word, help="The card to play.")],
    joker: Annotated[
        Joker | None, typer.Option(case_sensitive=False, help="Default: both jokers.")
    ] = None,
    limit: LimitOption = 10,
    strict: StrictSoundsOption = False,
    final_e: FinalEOption = False,
    strictness: StrictnessOption = Strictness.NORMAL,
    exact: ExactOption = False,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Find words to announce with an expert joker."""
    from qamoki_cli.printing.found_words import FoundWords
    from qamoki_nlp.referee.current import CurrentReferee

    referee = CurrentReferee(strictness, strict, final_e).get([a, b] if exact else ())
    found_words = FoundWords(referee, spoken_language(lang), as_json)
    raise typer.Exit(
        0 if found_words.bridges(a, b, [joker] if joker else list(Joker), limit) else 1
    )
