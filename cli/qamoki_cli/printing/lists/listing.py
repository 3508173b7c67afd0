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
from qamoki_nlp.lists.files.reading import Entry, WordList
from qamoki_nlp.lists.reports.report import Line, Report
from qamoki_nlp.lists.reports.writing import write_report
from qamoki_nlp.wording import lists as wording
from qamoki_nlp.wording.left_out import left_out

QUIET_SECONDS = 2.0
# Rows make many short-lived objects and no cycles, which the collector would scan for nothing.
OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


class Result(Protocol):
    @property
    def entry(self) -> Entry: ...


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
                yield own.before(listing.line(result), result.entry)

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
        names = {
            it.place: wording.COLUMN.say(language, letter=it.letter)
            for it in source.columns
            if it.filled or it.heading
        }
        if len(source.tables) == 1:
            (words, _), *_ = source.tables
            for at, suffix in zip(words, (" A", " B"), strict=False):
                names[at] = wording.WORD.say(language) + suffix * (len(words) > 1)
        names |= {it.place: it.heading for it in source.columns if it.heading}
        self._columns = sorted(names)
        self.header = [wording.ROW.say(language), *map(names.__getitem__, self._columns)]

    def before(self, line: Line, entry: Entry) -> Line:
        cells = entry.cells
        return Line([entry.row, *[cells[at] for at in self._columns], *line.cells], line.tone)


def tell_what_was_skipped(source: WordList, language: Language) -> None:
    """Whatever the reader decided by itself is said, on standard error."""
    for sentence in left_out(source, language):
        warn(sentence)


def progress_for(how: Delivery, language: Language) -> Progress | None:
    if sys.stdout.isatty() and not how.out:
        return None  # the rows that scroll by are the progress
    return progress_in(wording.PROGRESS, language)


def progress_in(message: Message, language: Language) -> Progress:
    """A line on standard error every tenth, once the work proves long."""
    quiet_until = time.monotonic() + QUIET_SECONDS
    shown = 0

    def report(done: int, total: int) -> None:
        nonlocal shown
        tenth = 10 * done // total
        if shown < tenth < 10 and time.monotonic() > quiet_until:
            shown = tenth
            warn(message.say(language, percent=100 * done // total))

    return report


def headline(read: Message, rows: int, flawed: int, language: Language) -> str:
    phrase = wording.SOME_FLAWED if flawed else wording.ALL_WELL
    return phrase.say(language, read=read.with_fields(count=rows), count=flawed)


def row_text(row: int, head: str, details: Sequence[str]) -> str:
    """A numbered row for the terminal, and what is said of it underneath."""
    return "\n        ".join((f"{row:>6}  {head}".rstrip(), *details))
