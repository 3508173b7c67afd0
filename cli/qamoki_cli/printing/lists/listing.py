"""What every check of a list does with its results: show, print as JSON, or write a report."""

import gc
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from qamoki_cli.printing.output import print_records, say, warn
from qamoki_nlp.language import Language, Message
from qamoki_nlp.lists.batches import Progress
from qamoki_nlp.lists.files.headings import role_of
from qamoki_nlp.lists.files.layout import letter
from qamoki_nlp.lists.files.reading import WordList
from qamoki_nlp.lists.reports.report import Line, Report
from qamoki_nlp.lists.reports.writing import write_report
from qamoki_nlp.wording import lists as wording
from qamoki_nlp.wording.words import quoted

QUIET_SECONDS = 2.0
# Rows make many short-lived objects and no cycles, which the collector would scan for nothing.
OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


class Result(Protocol):
    @property
    def row(self) -> int: ...
    @property
    def cells(self) -> list[str]: ...


R = TypeVar("R", bound=Result)


class Listing(Protocol[R]):
    title: Message
    language: Language
    flawed: int  # rows with a problem, so far

    def tallied(self, results: Iterable[R], only_problems: bool) -> Iterator[R]: ...
    def record(self, result: R) -> dict[str, Any]: ...
    def text(self, result: R) -> str: ...
    def header(self) -> list[str]: ...
    def line(self, result: R) -> Line: ...
    def summary(self) -> list[str]: ...


class Delivery(NamedTuple):
    as_json: bool
    out: Path | None
    only_problems: bool


def deliver(source: WordList, results: Iterable[R], listing: Listing[R], how: Delivery) -> int:
    """Returns the exit code."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    language = listing.language
    tell_what_was_skipped(source, language)
    kept = listing.tallied(results, how.only_problems)
    if how.out:
        own = OwnColumns(source, language)

        def lines() -> Iterator[Line]:
            for result in kept:
                if how.as_json:
                    print_records([listing.record(result)])
                yield own.before(listing.line(result), result)

        title = listing.title.say(language, name=Path(source.name).name)
        header = own.header + listing.header()
        write_report(Report(title, language, header, lines(), listing.summary), how.out)
    elif how.as_json:
        print_records(map(listing.record, kept))
    else:
        for result in kept:
            say(listing.text(result))
        say()
    written = [wording.WRITTEN.say(language, path=how.out)] if how.out else []
    if not how.as_json:
        say("\n".join(listing.summary() + written))
    elif sys.stderr.isatty():
        warn("\n".join(listing.summary() + written))
    return 1 if listing.flawed else 0


class OwnColumns:
    """The row number and the user's columns, which a report keeps."""

    def __init__(self, source: WordList, language: Language) -> None:
        layout = source.layout
        used = {*layout.words, *(at for at, text in enumerate(layout.header) if text)}
        for _, cells in source.rows():
            if len(cells) > len(used):
                used.update(at for at, text in enumerate(cells) if text)
        self._columns = sorted(used)
        names = {at: wording.COLUMN.say(language, letter=letter(at)) for at in self._columns}
        for at, suffix in zip(layout.words, (" A", " B"), strict=False):
            names[at] = wording.WORD.say(language) + suffix * (len(layout.words) > 1)
        names |= {at: text for at, text in enumerate(layout.header) if text}
        self.header = [wording.ROW.say(language), *names.values()]

    def before(self, line: Line, result: Result) -> Line:
        cells = result.cells
        own = [cells[at] if at < len(cells) else "" for at in self._columns]
        return Line([result.row, *own, *line.cells], line.tone)


def tell_what_was_skipped(source: WordList, language: Language) -> None:
    """Whatever the reader decided by itself is said, on standard error."""
    if source.other_sheets:
        warn(wording.SHEET_READ.say(language, sheet=quoted(source.sheet.name, language)))
    layout = source.layout
    skipped = [(wording.LEFT_OUT_TITLE, *row) for row in source.titles()]
    if layout.header and not all(
        role_of(layout.header[at]) for at in layout.words if at < len(layout.header)
    ):
        skipped.append((wording.LEFT_OUT_HEADER, layout.header_row, layout.header))
    if layout.units:
        skipped.append((wording.LEFT_OUT_UNITS, *layout.units))
    for phrase, row, cells in skipped:
        warn(phrase.say(language, row=row, text=quoted(" ".join(cells), language)))
    for habit in source.habits:
        warn(wording.HABITS[habit].say(language))
    if source.footer:
        warn(wording.LEFT_OUT_FOOTER.say(language, text=quoted(" ".join(source.footer), language)))


def progress_for(how: Delivery, language: Language) -> Progress | None:
    """A line on standard error every tenth, once the work proves long."""
    if sys.stdout.isatty() and not how.out:
        return None  # the rows that scroll by are the progress
    quiet_until = time.monotonic() + QUIET_SECONDS
    shown = 0

    def report(done: int, total: int) -> None:
        nonlocal shown
        tenth = 10 * done // total
        if shown < tenth < 10 and time.monotonic() > quiet_until:
            shown = tenth
            warn(wording.PROGRESS.say(language, percent=100 * done // total))

    return report


def headline(read: Message, rows: int, flawed: int, language: Language) -> str:
    phrase = wording.SOME_FLAWED if flawed else wording.ALL_WELL
    return phrase.say(language, read=read.with_fields(count=rows), count=flawed)


def row_text(row: int, head: str, details: Sequence[str]) -> str:
    """A numbered row for the terminal, and what is said of it underneath."""
    return "\n        ".join((f"{row:>6}  {head}".rstrip(), *details))
