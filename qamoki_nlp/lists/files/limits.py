"""How large a list may be."""

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue

tr = Catalogue("lists")


MEGABYTE = 1_000_000
MOST_ROWS = 2_000_000
MOST_COLUMNS = 1_000
LONGEST_CELL = 32_767  # as in Excel
LONGEST_LINE = 100_000
LARGEST_FILE = 100 * MEGABYTE
LARGEST_UNPACKED = 400 * MEGABYTE
WORKBOOK_MEMORY = 1_000 * MEGABYTE
WORKBOOK_SECONDS = 120
TOO_VAST = tr.coded(
    "workbook_too_vast",
    "reading it takes more than {megabytes:,} MB of memory or {seconds} seconds. "
    "Look for stray cells far from the list, or save it as CSV.",
).with_fields(megabytes=WORKBOOK_MEMORY // MEGABYTE, seconds=WORKBOOK_SECONDS)


def check_height(rows: int) -> None:
    if rows > MOST_ROWS:
        raise QamokiError(
            tr.coded(
                "too_many_rows", "it has more than {most:,} rows. Split it into several files."
            ),
            most=MOST_ROWS,
        )


def check_row(number: int, cells: list[str]) -> None:
    if len(cells) > MOST_COLUMNS:
        raise QamokiError(
            tr.coded("too_many_columns", "row {row} has more than {most:,} columns."),
            row=number,
            most=MOST_COLUMNS,
        )
    if max(map(len, cells), default=0) > LONGEST_CELL:
        raise QamokiError(
            tr.coded("cell_too_long", "row {row} has a cell of more than {most:,} characters."),
            row=number,
            most=LONGEST_CELL,
        )
