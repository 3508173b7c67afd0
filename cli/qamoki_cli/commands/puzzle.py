"""`puzzle` and `stats`."""

import datetime
from typing import Annotated

import msgspec
import typer

from qamoki_cli.commands.match_options import PlainOption
from qamoki_cli.options import JsonOption, LanguageOption, spoken_language
from qamoki_cli.printing.output import print_records, say
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue

tr = Catalogue("matches")

app = typer.Typer()

BAD_DATE = tr.coded("bad_date", "--date takes a day of the calendar, such as 2027-03-01.")


@app.command()
def puzzle(
    date: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Default: today.")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the puzzle and one solution, and do not play.")
    ] = False,
    plain: PlainOption = False,
    lang: LanguageOption = None,
) -> None:
    """Play the daily puzzle: lay a whole hand, in the right order."""
    from qamoki_cli.sitting import Sitting
    from qamoki_nlp.engine.saves import read_save
    from qamoki_nlp.host import storage, tables
    from qamoki_nlp.host.host import Host

    try:
        day = datetime.date.today() if date is None else datetime.date.fromisoformat(date)
    except ValueError:
        raise QamokiError(BAD_DATE) from None
    if as_json:
        print_records([tables.new_puzzle(day).record()])
        return
    path = storage.puzzle_file(day)
    save = read_save(path) if path.exists() else None
    host = Host(tables.open_save(save) if save else tables.new_puzzle(day))
    Sitting(plain, spoken_language(lang)).play(host, save or storage.new_save(host, path))


@app.command()
def stats(as_json: JsonOption = False, lang: LanguageOption = None) -> None:
    """Show your record: wins by level, longest chain, puzzle streak."""
    from qamoki_cli.plain.dialogue import print_sections
    from qamoki_nlp.games.record import Record
    from qamoki_nlp.wording import record as wording

    summary, language = Record.load().summary(datetime.date.today()), spoken_language(lang)
    if as_json:
        print_records([msgspec.to_builtins(summary)])
    elif sections := wording.record_sections(summary, language):
        print_sections(sections, spaced=False)
    else:
        say(wording.EMPTY.say(language))
