"""`qamoki teach`: a table's own words."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from qamoki_cli.arguments import word
from qamoki_cli.options import JsonOption, LanguageOption, spoken_language
from qamoki_cli.printing.output import print_records, say
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording import teach as wording

if TYPE_CHECKING:
    from qamoki_nlp.referee.house import TaughtWord

tr = Catalogue("words")


app = typer.Typer()
teach = typer.Typer(no_args_is_help=True, help="Add, list or remove your table's own words.")
app.add_typer(teach, name="teach")


@teach.command()
def add(
    spelling: Annotated[
        str, typer.Argument(parser=word, metavar="WORD", help="With its accents and capitals.")
    ],
    pronunciation: Annotated[
        str | None,
        typer.Option(
            "--say",
            "--pronunciation",
            parser=word,
            help="In ordinary French letters (pi-ka-tchou) or IPA (/pi.ka.tʃu/).",
        ),
    ] = None,
    related: Annotated[
        list[str] | None,
        typer.Option(
            parser=word, metavar="WORDS", help="Words that it brings to mind, separated by commas."
        ),
    ] = None,
    definition: Annotated[
        str | None,
        typer.Option(parser=word, help="A French sentence to find such words from (extra `nlp`)."),
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Teach the referee a word, or more about one that it knows."""
    from qamoki_cli.printing.verdicts import show_doubts
    from qamoki_nlp.referee.current import CurrentReferee
    from qamoki_nlp.referee.house import House
    from qamoki_nlp.referee.lessons import lesson
    from qamoki_nlp.wording.words import quoted, require_readable, split_of

    language = spoken_language(lang)
    current = CurrentReferee()
    referee = current.get()
    evoked = [part for listed in related or () for part in re.split("[,;]", listed) if part.strip()]
    require_readable(referee.lexicon.look_up_all([spelling, *evoked]), language)
    if definition is not None:
        from qamoki_nlp.forge.teaching import related_by_definition

        evoked += related_by_definition(spelling, definition, referee)
    taught = lesson(referee.lexicon, spelling, pronunciation, evoked)
    house = House.update(lambda house: house.with_word(taught))

    lexicon = current.get().lexicon
    split = split_of(lexicon.look_up(taught.spelling).words[0].readings[0])
    say(wording.TAUGHT.say(language, word=quoted(taught.spelling, language)))
    say(f"    {split.letters}   {split.sounds}")
    _show_details(house.words[-1], language)
    show_doubts(lexicon.look_up_all(evoked), lexicon, language)


@teach.command("list")
def list_words(as_json: JsonOption = False, lang: LanguageOption = None) -> None:
    """List the taught words, oldest first."""
    from qamoki_nlp.referee.house import House

    language, words = spoken_language(lang), House.load().words
    if as_json:
        print_records({"row": row} | taught._asdict() for row, taught in enumerate(words, start=1))
        return
    for taught in words:
        say(taught.spelling)
        _show_details(taught, language)
    if not words:
        say(wording.NO_WORDS.say(language))


@teach.command()
def remove(
    spelling: Annotated[str, typer.Argument(parser=word, metavar="WORD")],
    lang: LanguageOption = None,
) -> None:
    """Forget all that was taught about a word."""
    from qamoki_nlp.referee.house import House
    from qamoki_nlp.wording.words import either, quoted

    language = spoken_language(lang)
    named = quoted(spelling, language)
    match House.load().words_named(spelling):
        case [taught]:
            House.update(lambda house: house.without_words([taught]))
            say(wording.FORGOTTEN.say(language, word=quoted(taught.spelling, language)))
        case []:
            raise QamokiError(
                tr.coded("never_taught", "{word} was never taught. See: qamoki teach list"),
                word=named,
            )
        case several:
            choices = either([taught.spelling for taught in several], language)
            raise QamokiError(
                tr.coded("ambiguous_taught_word", "{word} may be {choices}: type its accents."),
                word=named,
                choices=choices,
            )


def _show_details(taught: "TaughtWord", language: Language) -> None:
    for line in wording.details(taught, language):
        say(f"    {line}")
