"""`qamoki check`."""

from typing import Annotated

import typer

from qamoki_cli.options import (
    FinalEOption,
    JsonOption,
    LanguageOption,
    StrictnessOption,
    StrictSoundsOption,
    spoken_language,
)
from qamoki_cli.overwriting import ForceOption, confirm_overwrite
from qamoki_cli.printing.lists.options import (
    ColumnOption,
    FileArgument,
    HeaderOption,
    ProblemsOption,
    ReportOption,
    SheetOption,
)
from qamoki_nlp.terms import Link, Strictness

app = typer.Typer()
check = typer.Typer(no_args_is_help=True, help="Check a list of words, or of pairs of words.")
app.add_typer(check, name="check")


@check.command()
def words(
    file: FileArgument,
    syllables: Annotated[
        int | None, typer.Option(min=1, help="Flag the words with another number of syllables.")
    ] = None,
    column: ColumnOption = None,
    sheet: SheetOption = None,
    header: HeaderOption = None,
    out: ReportOption = None,
    only_problems: ProblemsOption = False,
    final_e: FinalEOption = False,
    as_json: JsonOption = False,
    force: ForceOption = False,
    lang: LanguageOption = None,
) -> None:
    """Show each word's syllables, and find typos, duplicates and ambiguous spellings.

    The exit code is 1 if the list has problems.
    """
    from qamoki_cli.printing.lists.listing import Delivery, deliver, progress_for
    from qamoki_cli.printing.lists.word_listing import WordListing
    from qamoki_nlp.lists.files.layout import Choices
    from qamoki_nlp.lists.files.reading import read_list
    from qamoki_nlp.lists.reports.writing import check_destination
    from qamoki_nlp.lists.word_checks import check_words
    from qamoki_nlp.referee.current import CurrentReferee

    if out:
        check_destination(out, file)
        confirm_overwrite(out, force, spoken_language(lang))
    language, how = spoken_language(lang), Delivery(as_json, out, only_problems)
    lexicon = CurrentReferee(final_e=final_e).get().lexicon
    source = read_list(file, lexicon, 1, Choices(column or (), sheet, header))
    results = check_words(source, lexicon, syllables, progress_for(how, language))
    raise typer.Exit(deliver(source, results, WordListing(lexicon, language, syllables), how))


@check.command()
def pairs(
    file: FileArgument,
    by: Annotated[
        Link | None,
        typer.Option(case_sensitive=False, help="The link that the expected column is about."),
    ] = None,
    column: ColumnOption = None,
    sheet: SheetOption = None,
    header: HeaderOption = None,
    out: ReportOption = None,
    only_problems: ProblemsOption = False,
    strict: StrictSoundsOption = False,
    strictness: StrictnessOption = Strictness.NORMAL,
    final_e: FinalEOption = False,
    as_json: JsonOption = False,
    force: ForceOption = False,
    lang: LanguageOption = None,
) -> None:
    """Rule on each pair, and compare with the column "expected" or "attendu" if there is one.

    Give --column twice, once for each word. The exit code is 1 if a word is unreadable or
    unknown, or if a verdict is not the expected one.
    """
    from qamoki_cli.printing.lists.listing import Delivery, deliver, progress_for
    from qamoki_cli.printing.lists.pair_listing import PairListing
    from qamoki_nlp.lists.files.layout import Choices
    from qamoki_nlp.lists.files.reading import read_list
    from qamoki_nlp.lists.pair_checks import check_pairs, has_expectations
    from qamoki_nlp.lists.reports.writing import check_destination
    from qamoki_nlp.referee.current import CurrentReferee

    if out:
        check_destination(out, file)
        confirm_overwrite(out, force, spoken_language(lang))
    language, how = spoken_language(lang), Delivery(as_json, out, only_problems)
    referee = CurrentReferee(strictness, strict, final_e).get()
    source = read_list(file, referee.lexicon, 2, Choices(column or (), sheet, header))
    results = check_pairs(source, referee, by, progress_for(how, language))
    listing = PairListing(referee, language, has_expectations(source))
    raise typer.Exit(deliver(source, results, listing, how))
