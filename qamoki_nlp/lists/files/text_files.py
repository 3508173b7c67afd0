"""Text, CSV and TSV files as rows of cells."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from charset_normalizer import from_bytes

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lists.files import limits

tr = Catalogue("lists")


Row = tuple[int, list[str]]  # the number that a spreadsheet would show, and the cells

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
SEPARATORS = "\t;,|"
ONE_COLUMN = "\n"  # no line holds it, so it parts nothing
LINES_SAMPLED = 200
_DECLARED = re.compile(r'"?sep=([\t;,|])"?\s*', re.IGNORECASE)  # Excel's own convention
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_DOCUMENT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)


def lines_of(data: bytes) -> list[str]:
    # A list of words is no prose: however odd it looks, it must not be turned down as noise.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=100)
    # Valid UTF-8 is never an accident, though "BÉBÉ" may be rated likelier as cp1252.
    text = str(max(readings, key=lambda it: "utf_8" in it.could_be_from_charset, default="\0"))
    start = text[:4096]
    if data and (len(_CONTROLS.findall(start)) > len(start) / 20 or _DOCUMENT.match(start)):
        raise QamokiError(
            tr.coded(
                "not_a_list", "it is not a list. Save it as text or CSV (UTF-8), xlsx, xls or ods."
            )
        )
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\0", "").rstrip("\x1a\n")
    limits.check_height(text.count("\n") + 1)
    lines = text.split("\n")
    if (longest := max(map(len, lines))) > limits.LONGEST_LINE:
        number = list(map(len, lines)).index(longest) + 1
        raise QamokiError(
            tr.coded("line_too_long", "line {line} has more than {most:,} characters."),
            line=number,
            most=limits.LONGEST_LINE,
        )
    return lines


def take_separator(lines: list[str], is_heading: Callable[[str], bool]) -> str:
    """The sign that parts the cells. A line that declares it is blanked."""
    if declared := _DECLARED.fullmatch(lines[0]):
        lines[0] = ""
        return declared[1]
    sample = list(islice(filter(str.strip, lines), LINES_SAMPLED))

    def merit(separator: str) -> tuple[bool, int]:
        parted = [cells for _, cells in rows_of(sample, separator) if len(cells) > 1]
        headed = any(is_heading(cell) for cells in parted[:5] for cell in cells)
        return headed and len(parted) > 1, len(parted)

    best = max(SEPARATORS, key=merit)
    headed, parted = merit(best)
    # Under a lone heading, a comma is part of the text: "chat, chien" is one bad row.
    alone = bool(sample) and is_heading(sample[0].strip('" ')) and best not in sample[0]
    enough = 2 * parted > len(sample) - 2 * (best == "\t") and parted > 0
    return best if headed or (enough and not alone) else ONE_COLUMN


def check_sizes(lines: Sequence[str], separator: str) -> None:
    if max(map(len, lines)) >= limits.MOST_COLUMNS:
        for number, cells in rows_of(lines, separator):
            limits.check_row(number, cells)


def rows_of(lines: Sequence[str], separator: str) -> Iterator[Row]:
    place = number = 0
    while place < len(lines):
        line = lines[place]
        cells, taken = (
            _quoted(lines, place, separator) if '"' in line else (line.split(separator), 1)
        )
        place += taken
        number += 1
        yield number, cells


def _quoted(lines: Sequence[str], place: int, separator: str) -> tuple[list[str], int]:
    """The cells of a row with quotation marks, and how many lines it takes."""
    following = (lines[index] + "\n" for index in range(place, len(lines)))
    delimiter = "\0" if separator == ONE_COLUMN else separator
    reader = csv.reader(following, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        # A stray quotation mark spoils its own row, and must not swallow the next ones.
        return [_unquoted(cell) for cell in lines[place].split(separator)], 1
    limits.check_row(place + 1, cells)
    return cells, reader.line_num


def _unquoted(cell: str) -> str:
    text = cell.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else cell
