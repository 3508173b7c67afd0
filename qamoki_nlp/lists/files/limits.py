"""How large a list may be."""

from qamoki_nlp.errors import QamokiError

MEGABYTE = 1_000_000
MOST_ROWS = 2_000_000
MOST_COLUMNS = 1_000
LONGEST_CELL = 32_767  # as in Excel
LONGEST_LINE = 100_000
LARGEST_FILE = 100 * MEGABYTE
LARGEST_UNPACKED = 400 * MEGABYTE
WORKBOOK_MEMORY = 1_000 * MEGABYTE
WORKBOOK_SECONDS = 120
TOO_VAST = (
    f"reading it takes more than {WORKBOOK_MEMORY // MEGABYTE:,} MB of memory or "
    f"{WORKBOOK_SECONDS} seconds. Look for stray cells far from the list, or save it as CSV."
)


def check_height(rows: int) -> None:
    if rows > MOST_ROWS:
        raise QamokiError(f"it has more than {MOST_ROWS:,} rows. Split it into several files.")


def check_row(number: int, cells: list[str]) -> None:
    if len(cells) > MOST_COLUMNS:
        raise QamokiError(f"row {number} has more than {MOST_COLUMNS:,} columns.")
    if max(map(len, cells), default=0) > LONGEST_CELL:
        raise QamokiError(f"row {number} has a cell of more than {LONGEST_CELL:,} characters.")
