"""`qamoki deck`."""

from pathlib import Path
from typing import Annotated

import typer

from qamoki_cli.arguments import word
from qamoki_cli.options import JsonOption, LanguageOption, spoken_language
from qamoki_cli.overwriting import ForceOption, confirm_overwrite
from qamoki_cli.printing.lists.options import ColumnOption, HeaderOption, ReportOption, SheetOption
from qamoki_cli.printing.output import say
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue

tr = Catalogue("decks")


app = typer.Typer()
deck = typer.Typer(no_args_is_help=True, help="Check, build and print decks of cards.")
app.add_typer(deck, name="deck")

DeckArgument = Annotated[
    Path | None, typer.Argument(help="Any list of words. Default: the built-in deck.")
]
AnyLengthOption = Annotated[
    bool, typer.Option("--any-length", help="Allow words that do not have three syllables.")
]


@deck.command()
def check(
    file: DeckArgument = None,
    any_length: AnyLengthOption = False,
    column: ColumnOption = None,
    sheet: SheetOption = None,
    header: HeaderOption = None,
    out: ReportOption = None,
    as_json: JsonOption = False,
    force: ForceOption = False,
    lang: LanguageOption = None,
) -> None:
    """Measure how well a deck plays, and suggest words that would mend it.

    The exit code is 1 if the deck has problems.
    """
    from qamoki_cli.current import CurrentReferee
    from qamoki_cli.printing.lists.deck_jobs import check_deck
    from qamoki_cli.printing.lists.word_listing import WordListing
    from qamoki_nlp.bots.qamoki.printing import SYLLABLES_ON_A_CARD
    from qamoki_nlp.lists.decks import built_in_deck, read_deck
    from qamoki_nlp.lists.files.layout import Choices
    from qamoki_nlp.lists.reports.writing import check_destination

    if out:
        check_destination(out, file or built_in_deck())
        confirm_overwrite(out, force, spoken_language(lang))
    referee = CurrentReferee().get()
    syllables = None if any_length else SYLLABLES_ON_A_CARD
    rows = read_deck(file, referee, Choices(column or (), sheet, header), syllables)
    words = WordListing(referee.lexicon, spoken_language(lang), syllables)
    raise typer.Exit(check_deck(rows, words, referee, out, as_json))


@deck.command()
def new(
    out: Annotated[Path, typer.Option(help="The deck to write: .csv, .tsv, .txt or .xlsx.")],
    file: Annotated[Path | None, typer.Argument(help="Your own words, in any list.")] = None,
    size: Annotated[int, typer.Option(help="How many word cards, from 36 to 1,000.")] = 440,
    theme: Annotated[
        list[str] | None, typer.Option(parser=word, help="A French word; may be repeated.")
    ] = None,
    junior: Annotated[bool, typer.Option("--junior", help="Junior cards only.")] = False,
    seed: Annotated[int, typer.Option(help="Another seed gives another deck.")] = 0,
    any_length: AnyLengthOption = False,
    column: ColumnOption = None,
    sheet: SheetOption = None,
    header: HeaderOption = None,
    as_json: JsonOption = False,
    force: ForceOption = False,
    lang: LanguageOption = None,
) -> None:
    """Build a balanced deck from your words, around a theme or for juniors.

    Familiar words top it up. If no balanced deck is found, the best one is written with its
    problems, and the exit code is 1.
    """
    from qamoki_cli.current import CurrentReferee
    from qamoki_cli.printing.lists.deck_jobs import new_deck
    from qamoki_cli.printing.lists.deck_rows import usable_cards
    from qamoki_cli.printing.lists.word_listing import WordListing
    from qamoki_nlp.bots.qamoki.printing import SYLLABLES_ON_A_CARD
    from qamoki_nlp.lists.balance.building import Request
    from qamoki_nlp.lists.decks import read_deck
    from qamoki_nlp.lists.files.layout import Choices
    from qamoki_nlp.lists.reports.writing import TABLE_FORMATS, check_destination
    from qamoki_nlp.lists.word_checks import Flaw

    check_destination(out, file, TABLE_FORMATS)
    confirm_overwrite(out, force, spoken_language(lang))
    language, referee = spoken_language(lang), CurrentReferee().get()
    request = Request(size, (), theme or (), junior, seed)
    if file:
        syllables = None if any_length else SYLLABLES_ON_A_CARD
        rows = read_deck(file, referee, Choices(column or (), sheet, header), syllables, junior)
        words = WordListing(referee.lexicon, language, syllables)
        own = usable_cards(rows, words, set(Flaw) - {Flaw.JUNIOR_MARK})
        if not own:
            raise QamokiError(
                tr.coded("no_usable_word", "No word of {name} can be a card."),
                name=rows.source.name,
            )
        request = request._replace(own=own)
    raise typer.Exit(new_deck(request, referee, out, as_json, language))


@deck.command("print")
def print_cards(
    out: Annotated[Path, typer.Option(help="The .pdf file to write.")],
    file: DeckArgument = None,
    junior: Annotated[
        bool, typer.Option("--junior", help="Only the junior cards and their Surmokis.")
    ] = False,
    column: ColumnOption = None,
    sheet: SheetOption = None,
    header: HeaderOption = None,
    force: ForceOption = False,
    lang: LanguageOption = None,
) -> None:
    """Lay a deck and its jokers out on A4 sheets, to print and cut."""
    from qamoki_cli.current import CurrentReferee
    from qamoki_cli.printing.lists.deck_rows import playable_cards
    from qamoki_nlp.lists.decks import with_jokers
    from qamoki_nlp.lists.files.layout import Choices
    from qamoki_nlp.lists.reports.card_sheets import write_cards
    from qamoki_nlp.lists.reports.writing import check_destination
    from qamoki_nlp.wording.decks import PRINTED
    from qamoki_nlp.wording.lists import WRITTEN

    check_destination(out, file, [".pdf"])
    confirm_overwrite(out, force, spoken_language(lang))
    language, choices = spoken_language(lang), Choices(column or (), sheet, header)
    cards = with_jokers(playable_cards(file, CurrentReferee().get(), language, choices), junior)
    words = sum(not card.joker for card in cards)
    if not words and junior:
        raise QamokiError(tr.coded("no_junior_word", "The list has no junior word to print."))
    if not words:
        raise QamokiError(tr.coded("no_word", "The list has no word to print."))
    pages = write_cards(cards, out, language)
    say(PRINTED.say(language, words=words, jokers=len(cards) - words, pages=pages))
    say(WRITTEN.say(language, path=out))
