"""The one reader: any list, as its author saved it, becomes numbered rows of words."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import filterfalse, islice
from pathlib import Path
from typing import NamedTuple

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import LONGEST, tidy
from qamoki_nlp.lists.files import limits, text_files
from qamoki_nlp.lists.files.habits import Habit, habits_of, without
from qamoki_nlp.lists.files.headings import Role, names_words
from qamoki_nlp.lists.files.layout import (
    Choices,
    Layout,
    column_of,
    find_layout,
    is_footer,
    is_section_title,
)
from qamoki_nlp.lists.files.text_files import Row
from qamoki_nlp.lists.typed_pairs import split_pair

tr = Catalogue("lists")


STANDARD_INPUT = Path("-")
NO_CHOICES = Choices()
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
ROWS_SAMPLED = 200
_BULLET = re.compile(r"^(?:[-–•*]|\d{1,4}[.)]|[a-z]\)) (?=\w)")


class Sheet(NamedTuple):
    name: str  # empty for a text file
    rows: Callable[[], Iterable[Row]]
    height: int
    last: list[str]  # the cells of the last row


class WordList(NamedTuple):
    name: str
    sheet: Sheet
    layout: Layout
    other_sheets: tuple[str, ...]  # that hold something, and were left out
    footer: list[str] | None  # a last row that is left out
    habits: tuple[Habit, ...]
    word_in: Callable[[str], str]  # a cell's word, tidy and rid of the habits

    def rows(self) -> Iterator[Row]:
        """Each row that holds something, with tidy words and every column of the layout."""
        header, start = self.layout.header, self.layout.start
        words, roles = self.layout.words, self.layout.roles
        width = max((*words, *roles.values())) + 1
        first = words[0]
        # Files joined end to end repeat their header. Alone in its row, "mot" is a word.
        repeated = header[first] if len(header) > max(first, 1) else None
        remembered = lru_cache(1 << 16)(self.word_in)
        for number, cells in self.sheet.rows():
            if number < start or cells == self.footer or is_section_title(cells):
                continue
            if len(cells) < width:
                cells += [""] * (width - len(cells))
            for column in words:
                text = cells[column]
                cells[column] = remembered(text) if len(text) <= LONGEST else _clean(text)
            word = cells[first]
            if not word and not any(map(tidy, cells)):
                continue
            if word != repeated or list(map(tidy, cells)) != header:
                yield number, cells

    def titles(self) -> Iterator[Row]:
        """The rows left out as titles: above the list, then within it."""
        yield from self.layout.titles
        for number, cells in self.sheet.rows():
            if number >= self.layout.start and is_section_title(cells):
                yield number, [tidy(" ".join(cells))]

    def cell(self, cells: list[str], role: Role) -> str:
        """The cell of a row under a heading; empty if the list has no such column."""
        column = self.layout.roles.get(role)
        return "" if column is None else cells[column]


def read_list(
    path: Path, lexicon: Lexicon, words_a_row: int = 1, choices: Choices = NO_CHOICES
) -> WordList:
    """Read text, CSV, TSV, xlsx, xls or ods, told apart by content. "-" is standard input."""
    name = "standard input" if path == STANDARD_INPUT else str(path)
    if choices.columns and len(choices.columns) != words_a_row:
        times = tr("once") if words_a_row == 1 else tr("twice, once for each word")
        raise QamokiError(
            tr.coded("column_count", "Give --column {times}."),
            times=times,
        )
    try:
        sheets = _sheets(_bytes_of(path), choices.sheet)
        if words_a_row == 2:
            sheets = list(map(_in_two_columns, sheets))
        return _choose(name, sheets, words_a_row, choices, lexicon)
    except QamokiError as error:
        raise QamokiError(
            tr.coded("unusable_list", "Cannot use {name}: {cause}"),
            name=tr("standard input") if path == STANDARD_INPUT else name,
            cause=error.message,
        ) from None


def _bytes_of(path: Path) -> bytes:
    if path == STANDARD_INPUT:
        data = sys.stdin.buffer.read(limits.LARGEST_FILE + 1)
    else:
        with path.open("rb") as file:
            data = file.read(limits.LARGEST_FILE + 1)
    if len(data) > limits.LARGEST_FILE:
        raise QamokiError(
            tr.coded("file_too_large", "it is larger than {megabytes} MB."),
            megabytes=limits.LARGEST_FILE // limits.MEGABYTE,
        )
    return data


def _sheets(data: bytes, wanted: str | None) -> list[Sheet]:
    if data.startswith(WORKBOOK_SIGNATURES):
        from qamoki_nlp.lists.files.workbooks import sheets_of

        return [
            Sheet(name, rows.__iter__, *rows[-1])
            for name, rows in sheets_of(data, wanted).items()
            if rows
        ]
    if wanted:
        raise QamokiError(
            tr.coded("no_sheets", "it is not a workbook, so it has no sheets. Leave out --sheet.")
        )
    lines = text_files.lines_of(data)
    separator = text_files.take_separator(lines, names_words)
    text_files.check_sizes(lines, separator)
    rows = partial(text_files.rows_of, lines, separator)
    return [Sheet("", rows, len(lines), lines[-1].split(separator))]


def _head(sheet: Sheet) -> list[Row]:
    filled = (row for row in sheet.rows() if any(map(tidy, row[1])))
    return [(number, list(map(_clean, cells))) for number, cells in islice(filled, ROWS_SAMPLED)]


def _in_two_columns(sheet: Sheet) -> Sheet:
    """The sheet itself, unless its pairs were typed in a single column."""
    head = [cells for _, cells in _head(sheet) if not is_section_title(cells)]
    paired = sum(len(split_pair(cells[0])) == 2 for cells in head)
    if any(len(cells) > 1 for cells in head) or 2 * paired <= len(head):
        return sheet

    def rows() -> Iterator[Row]:
        for number, (text, *others) in sheet.rows():
            parts = [text] if is_section_title([text]) else split_pair(_clean(text))
            yield number, parts + others

    return sheet._replace(rows=rows)


def _choose(
    name: str, sheets: list[Sheet], count: int, choices: Choices, lexicon: Lexicon
) -> WordList:
    heads = {sheet.name: head for sheet in sheets if (head := _head(sheet))}
    if not heads:
        raise QamokiError(tr.coded("empty_list", "it is empty."))
    headed = [
        sheet
        for sheet, head in heads.items()
        if any(names_words(cell) for _, cells in head[:5] for cell in cells)
    ]
    chosen, *rivals = headed or heads
    if rivals:
        raise QamokiError(
            tr.coded(
                "several_sheets",
                'several sheets could hold the list: {sheets}. Choose with --sheet "{chosen}".',
            ),
            sheets=", ".join(heads),
            chosen=chosen,
        )
    layout = find_layout(heads[chosen], count, choices, lexicon)
    if heads[chosen][-1][0] < layout.start:
        raise QamokiError(
            tr.coded(
                "only_header",
                "it holds a header and no word. If that row is words, add --no-header.",
            )
        )
    sheet = next(sheet for sheet in sheets if sheet.name == chosen)
    footer = sheet.last if is_footer(list(map(tidy, sheet.last))) else None
    others = tuple(it for it in heads if it != chosen)
    body = [cells for number, cells in heads[chosen] if number >= layout.start]
    body = list(filterfalse(is_section_title, body))
    if not body:
        raise QamokiError(
            tr.coded("only_titles", "it holds only titles, which end in a colon or start with #.")
        )
    habits = habits_of([text for at in layout.words for text in column_of(body, at)], lexicon)
    word_in = (lambda text: without(habits, lexicon, _clean(text))) if habits else _clean
    return WordList(name, sheet, layout, others, footer, habits, word_in)


def _clean(text: str) -> str:
    return _BULLET.sub("", tidy(text))
