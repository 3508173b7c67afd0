"""`qamoki deck`."""

from pathlib import Path
from typing import Annotated

import typer

from qamoki_cli.arguments import word
from qamoki_cli.options import FinalEOption, JsonOption, LanguageOption, spoken_language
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
ClassOption = Annotated[
    bool,
    typer.Option(
        "--class", "--classe", help="A class's deck: all your words, and junior words only."
    ),
]


@deck.command()
def check(
    file: DeckArgument = None,
    any_length: AnyLengthOption = False,
    for_a_class: ClassOption = False,
    column: ColumnOption = None,
    sheet: SheetOption = None,
    header: HeaderOption = None,
    out: ReportOption = None,
    as_json: JsonOption = False,
    final_e: FinalEOption = False,
    force: ForceOption = False,
    lang: LanguageOption = None,
) -> None:
    """Measure how well a deck plays, and suggest words that would mend it.

    The exit code is 1 if the deck has problems.
    """
    from qamoki_cli.printing.lists.deck_jobs import check_deck
    from qamoki_cli.printing.lists.word_listing import WordListing
    from qamoki_nlp.bots.qamoki.printing import SYLLABLES_ON_A_CARD
    from qamoki_nlp.lists.decks import built_in_deck, of_any_length, read_deck
    from qamoki_nlp.lists.files.layout import Choices
    from qamoki_nlp.lists.reports.writing import check_destination
    from qamoki_nlp.referee.current import CurrentReferee

    if out:
        check_destination(out, file or built_in_deck())
        confirm_overwrite(out, force, spoken_language(lang))
    referee = CurrentReferee(final_e=final_e).get()
    # With a final e, many cards of the built-in deck have four syllables.
    syllables = None if any_length or (final_e and not file) else SYLLABLES_ON_A_CARD
    rows = read_deck(file, referee, Choices(column or (), sheet, header), syllables, for_a_class)
    if for_a_class := for_a_class or rows.is_for_a_class:
        rows = of_any_length(rows)
    words = WordListing(referee.lexicon, spoken_language(lang), syllables)
    raise typer.Exit(check_deck(rows, for_a_class, words, referee, out, as_json))


@deck.command()
def new(
    out: Annotated[Path, typer.Option(help="The deck to write: .csv, .tsv, .txt or .xlsx.")],
    file: Annotated[Path | None, typer.Argument(help="Your own words, in any list.")] = None,
    size: Annotated[
        int | None,
        typer.Option(
            help="How many word cards, from 36 to 1,000. Default: 440, or what a class needs."
        ),
    ] = None,
    theme: Annotated[
        list[str] | None, typer.Option(parser=word, help="A French word; may be repeated.")
    ] = None,
    junior: Annotated[bool, typer.Option("--junior", help="Junior cards only.")] = False,
    seed: Annotated[int, typer.Option(help="Another seed gives another deck.")] = 0,
    any_length: AnyLengthOption = False,
    for_a_class: ClassOption = False,
    column: ColumnOption = None,
    sheet: SheetOption = None,
    header: HeaderOption = None,
    as_json: JsonOption = False,
    final_e: FinalEOption = False,
    force: ForceOption = False,
    lang: LanguageOption = None,
) -> None:
    """Build a balanced deck from your words, around a theme or for juniors.

    Familiar words top it up. If no balanced deck is found, the best one is written with its
    problems, and the exit code is 1.
    """
    from qamoki_cli.printing.lists.deck_jobs import Destination, new_class_deck, new_deck
    from qamoki_cli.printing.lists.deck_rows import usable_cards
    from qamoki_cli.printing.lists.word_listing import WordListing
    from qamoki_nlp.bots.qamoki.printing import SYLLABLES_ON_A_CARD
    from qamoki_nlp.lists.balance.building import Request
    from qamoki_nlp.lists.balance.standards import BOX_WORDS
    from qamoki_nlp.lists.decks import read_deck
    from qamoki_nlp.lists.files.headings import Role
    from qamoki_nlp.lists.files.layout import Choices
    from qamoki_nlp.lists.reports.writing import TABLE_FORMATS, check_destination
    from qamoki_nlp.lists.word_checks import Flaw
    from qamoki_nlp.referee.current import CurrentReferee

    if for_a_class and (theme or not file):
        raise QamokiError(
            tr.coded(
                "class_needs_words",
                "--class needs a file of the class's words, and takes no --theme.",
            )
        )
    check_destination(out, file, TABLE_FORMATS)
    confirm_overwrite(out, force, spoken_language(lang))
    language, referee = spoken_language(lang), CurrentReferee(final_e=final_e).get()
    request = Request(BOX_WORDS if size is None else size, (), theme or (), junior, seed)
    destination = Destination(out, with_cuts=final_e)
    if file:
        syllables = None if any_length or for_a_class else SYLLABLES_ON_A_CARD
        choices = Choices(column or (), sheet, header)
        rows = read_deck(file, referee, choices, syllables, junior or for_a_class)
        destination = Destination(out, with_cuts=final_e or rows.source.has(Role.CUTS))
        words = WordListing(referee.lexicon, language, syllables)
        own = usable_cards(
            rows, words, () if for_a_class else set(Flaw) - {Flaw.JUNIOR_MARK, Flaw.CUTS}
        )
        if not own:
            raise QamokiError(
                tr.coded("no_usable_word", "No word of {name} can be a card."),
                name=rows.source.name,
            )
        if for_a_class:
            raise typer.Exit(
                new_class_deck(own, size, seed, referee, destination, as_json, language)
            )
        request = request._replace(own=own)
    raise typer.Exit(new_deck(request, referee, destination, as_json, language))


@deck.command("print")
def print_cards(
    out: Annotated[Path, typer.Option(help="The .pdf file to write.")],
    file: DeckArgument = None,
    junior: Annotated[
        bool, typer.Option("--junior", help="Only the junior cards and their Surmokis.")
    ] = False,
    lowercase: Annotated[
        bool, typer.Option("--lowercase", help="Small letters, with accents.")
    ] = False,
    silent: Annotated[
        bool, typer.Option("--silent-letters", help="Silent letters in grey.")
    ] = False,
    shading: Annotated[bool, typer.Option(help="Whether shades show the syllables.")] = True,
    large: Annotated[bool, typer.Option("--large", help="8 cards a sheet, not 18.")] = False,
    rules: Annotated[bool, typer.Option("--rules", help="Add the rules, on one page.")] = False,
    column: ColumnOption = None,
    sheet: SheetOption = None,
    header: HeaderOption = None,
    final_e: FinalEOption = False,
    force: ForceOption = False,
    lang: LanguageOption = None,
) -> None:
    """Lay a deck and its jokers out on A4 sheets, to print and cut."""
    from qamoki_cli.printing.lists.deck_rows import playable_cards
    from qamoki_nlp.lists.decks import with_jokers
    from qamoki_nlp.lists.files.layout import Choices
    from qamoki_nlp.lists.reports.card_sheets import Style, write_cards
    from qamoki_nlp.lists.reports.writing import check_destination
    from qamoki_nlp.referee.current import CurrentReferee
    from qamoki_nlp.wording.decks import PRINTED
    from qamoki_nlp.wording.lists import WRITTEN

    check_destination(out, file, [".pdf"])
    confirm_overwrite(out, force, spoken_language(lang))
    language, choices = spoken_language(lang), Choices(column or (), sheet, header)
    cards = with_jokers(
        playable_cards(file, CurrentReferee(final_e=final_e).get(), language, choices), junior
    )
    words = sum(not card.joker for card in cards)
    if not words and junior:
        raise QamokiError(tr.coded("no_junior_word", "The list has no junior word to print."))
    if not words:
        raise QamokiError(tr.coded("no_word", "The list has no word to print."))
    pages = write_cards(cards, out, language, Style(lowercase, silent, shading, large, rules))
    say(PRINTED.say(language, words=words, jokers=len(cards) - words, pages=pages))
    say(WRITTEN.say(language, path=out))
