"""The one reader: any list, as its author saved it, becomes numbered rows of words."""

import re
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache, partial
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import LONGEST, bare, tidy
from qamoki_nlp.lists.files import limits, text_files
from qamoki_nlp.lists.files.cells import DASH, GLOSS, filled, without_number, words_in
from qamoki_nlp.lists.files.frenchness import is_entry
from qamoki_nlp.lists.files.headings import FLAGS, Role, names_words
from qamoki_nlp.lists.files.layout import Choices, Table, find_tables
from qamoki_nlp.lists.files.survey import Column, survey
from qamoki_nlp.lists.files.text_files import Row
from qamoki_nlp.lists.files.top_rows import find_top, is_about_a_list, is_rule, is_section_title
from qamoki_nlp.lists.typed_pairs import split_pair

tr = Catalogue("lists")

STANDARD_INPUT = Path("-")
NO_CHOICES = Choices()
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
HEAD_ROWS = 200  # where titles and the header are sought
CELLS_REMEMBERED = 1 << 16
_FOOTER = re.compile(r"(?i:total|totaux)\b[ :=]*\d[\d .,]*(?:mots|words)?")
_COUNT = re.compile(r"(?<=[^\W\d]) (?=\d[\d.,]*$)")  # as in a frequency list

ONLY_HEADER = tr.coded(
    "only_header", "it holds a header and no word. If that row is words, add --no-header."
)
ONLY_TITLES = tr.coded("only_titles", "it holds only titles, which end in a colon or start with #.")


class Sheet(NamedTuple):
    name: str  # empty for a text file
    rows: Callable[[], Iterable[Row]]
    height: int
    last: list[str]  # the cells of the last row


class Skip(Enum):
    """Why a row is no entry."""

    TITLE = auto()
    HEADER = auto()
    UNITS = auto()
    RULE = auto()
    TOTAL = auto()


class Entry(NamedTuple):
    """A word, or a pair. A row gives several if its author put several in it."""

    row: int
    cells: list[str]  # the whole row, as typed
    table: Table
    words: tuple[str, ...]

    @property
    def typed(self) -> list[str]:
        """The cells that the words come from."""
        return [self.cells[at] for at in self.table.words]

    def cell(self, role: Role) -> str:
        """Empty if the list has no such column."""
        column = self.table.roles.get(role)
        return "" if column is None else self.cells[column]


class WordList(NamedTuple):
    name: str
    sheet: Sheet
    columns: list[Column]
    tables: list[Table]
    skipped: dict[int, tuple[Skip, list[str]]]  # by row
    other_sheets: tuple[str, ...]  # that hold something, and were left out

    @property
    def word_columns(self) -> list[Column]:
        return [self.columns[at] for table in self.tables for at in table.words]

    @property
    def unread_columns(self) -> list[Column]:
        read = {at for table in self.tables for at in (*table.words, *table.roles.values())}
        return [column for column in self.columns if column.filled and column.place not in read]

    def has(self, *roles: Role) -> bool:
        return any(role in table.roles for table in self.tables for role in roles)

    def entries(self) -> Iterator[Entry]:
        read = partial(words_in, numbered=any(column.numbered for column in self.word_columns))
        remembered = lru_cache(CELLS_REMEMBERED)(read)
        width, skipped, tables = len(self.columns), self.skipped, self.tables
        for number, cells in self.sheet.rows():
            if number in skipped:
                continue
            if len(cells) < width:
                cells = cells + [""] * (width - len(cells))
            for table in tables:
                found = [
                    remembered(text) if len(text := cells[at]) <= LONGEST else _long(text, table)
                    for at in table.words
                ]
                if not all(found):
                    if not any(found) and (len(tables) > 1 or _is_blank(cells, table)):
                        continue
                    found = [words or ("",) for words in found]
                for words in product(*found):
                    yield Entry(number, cells, table, words)


def read_list(
    path: Path, lexicon: Lexicon, words_a_row: int = 1, choices: Choices = NO_CHOICES
) -> WordList:
    """Read text, CSV, TSV, xlsx, xls or ods, told apart by content. "-" is standard input."""
    name = "standard input" if path == STANDARD_INPUT else str(path)
    if len(choices.columns) % words_a_row:
        raise QamokiError(tr.coded("column_count", "Give --column twice, once for each word."))
    try:
        sheets = _sheets(_bytes_of(path), choices.sheet)
        sheets = [_in_columns(sheet, words_a_row) for sheet in sheets if _head(sheet)]
        sheet = _the_list(sheets, lexicon)
        others = tuple(other.name for other in sheets if other is not sheet)
        return WordList(name, sheet, *_laid_out(sheet, words_a_row, choices, lexicon), others)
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
    # A cell over several lines makes rows fewer than lines, and the last one must have its number.
    spanning = any('"' in line for line in lines)
    (last,) = deque(rows(), 1) if spanning else [(len(lines), lines[-1].split(separator))]
    return [Sheet("", rows, *last)]


def _head(sheet: Sheet) -> list[Row]:
    rows = islice((row for row in sheet.rows() if filled(row[1])), HEAD_ROWS)
    return [(number, list(map(tidy, cells))) for number, cells in rows]


def _in_columns(sheet: Sheet, count: int) -> Sheet:
    """The sheet itself, unless two things were typed in one cell: "chat : cat", "chat souris"."""

    def parted(cells: list[str]) -> list[str]:
        if len(texts := filled(cells)) != 1 or is_section_title(cells) or is_about_a_list(texts[0]):
            return cells
        text = without_number(texts[0])
        if count == 2:
            return split_pair(text) if not re.search("[;,]", text) else re.split("[;,]", text)
        first, *rest = GLOSS.split(text, maxsplit=1)
        return [first, *DASH.split(rest[0])] if rest else _COUNT.split(text)

    head = [cells for _, cells in _head(sheet) if not is_section_title(cells)]
    if 2 * sum(len(filled(cells)) == 1 and len(filled(parted(cells))) > 1 for cells in head) <= len(
        head
    ):
        return sheet
    return sheet._replace(rows=lambda: ((number, parted(cells)) for number, cells in sheet.rows()))


def _the_list(sheets: Sequence[Sheet], lexicon: Lexicon) -> Sheet:
    """The one sheet that holds words. A sheet of notes or sentences is no rival."""
    if not sheets:
        raise QamokiError(tr.coded("empty_list", "it is empty."))

    def holds_words(sheet: Sheet) -> bool:
        texts = [text for _, cells in _head(sheet) for text in filled(cells)]
        return any(map(names_words, texts)) or sum(is_entry(it, lexicon) for it in texts) > 1

    chosen, *rivals = (list(filter(holds_words, sheets)) or sheets) if sheets[1:] else sheets
    if rivals:
        raise QamokiError(
            tr.coded(
                "several_sheets",
                'several sheets could hold the list: {sheets}. Choose with --sheet "{chosen}".',
            ),
            sheets=", ".join(sheet.name for sheet in (chosen, *rivals)),
            chosen=chosen.name,
        )
    return chosen


def _laid_out(
    sheet: Sheet, count: int, choices: Choices, lexicon: Lexicon
) -> tuple[list[Column], list[Table], dict[int, tuple[Skip, list[str]]]]:
    top = find_top(_head(sheet), count, choices.header, choices.columns, lexicon)
    skipped = {
        row: (Skip.RULE if is_rule(cells) else Skip.TITLE, cells) for row, cells in top.titles
    }
    total = (sheet.height, sheet.last) if _FOOTER.fullmatch(" ".join(filled(sheet.last))) else None
    for why, row in ((Skip.HEADER, top.header), (Skip.UNITS, top.units), (Skip.TOTAL, total)):
        if row:
            skipped[row[0]] = (why, row[1])
    body = (row for row in sheet.rows() if row[0] not in skipped)
    columns, titles, headers, rules = survey(
        body, top.header[1] if top.header else [], sheet.height
    )
    for why, rows in ((Skip.TITLE, titles), (Skip.HEADER, headers), (Skip.RULE, rules)):
        skipped |= {number: (why, cells) for number, cells in rows}
    if not any(column.filled for column in columns):
        raise QamokiError(ONLY_HEADER if top.header else ONLY_TITLES)
    return columns, find_tables(columns, count, choices.columns, lexicon), skipped


def _long(text: str, table: Table) -> tuple[str, ...]:
    """A long cell may be a line of words, but no side of a pair: those would multiply."""
    return words_in(text) if len(table.words) == 1 else (tidy(text),)


def _is_blank(cells: list[str], table: Table) -> bool:
    """Whether a row with no word holds only what was filled in ahead: a number, unticked boxes."""
    return all(
        FLAGS.get(bare(text)) is False or (at < table.words[0] and text.strip().isdigit())
        for at, text in enumerate(cells)
    )
