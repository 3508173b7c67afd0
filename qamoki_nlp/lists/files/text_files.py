"""Text, CSV and TSV files as rows of cells."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from charset_normalizer import from_bytes

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lists.files import limits
from qamoki_nlp.lists.files.cells import GLOSS

tr = Catalogue("lists")


Row = tuple[int, list[str]]  # the number that a spreadsheet would show, and the cells

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
SEPARATORS = "\t;,|"
ONE_COLUMN = "\n"  # no line holds it, so it parts nothing
LINES_SAMPLED = 1_000
MANY_ON_A_LINE = 10  # words of an enumeration, rather than columns
_DECLARED = re.compile(r'"?sep=([\t;,|])"?\s*', re.IGNORECASE)  # Excel's own convention
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# What the accents of an old Mac become in cp1252: cafŽ, g‰teau, h™tel, ƒcole, ma”tre, cÏur.
_GARBLED = re.compile("[a-z][Ž‰ˆÏ]|[Ž‰ƒ][a-z]|[a-z][™”•ž][a-z]")
_DOCUMENT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)


def lines_of(data: bytes) -> list[str]:
    # A list of words is no prose: however odd it looks, it must not be turned down as noise.
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=100)
    # Valid UTF-8 is never an accident, though "BÉBÉ" may be rated likelier as cp1252.
    best = max(readings, key=lambda it: "utf_8" in it.could_be_from_charset, default=None)
    text = "" if best is None else str(best)
    if b"\0" not in data and (
        best is None or (best.encoding == "cp1252" and _GARBLED.search(text))
    ):
        raise QamokiError(
            tr.coded(
                "unknown_encoding",
                "its accents cannot be read. Save it again as UTF-8 (in Excel, “CSV UTF-8”).",
            )
        )
    start = text[:4096]
    if best is None or len(_CONTROLS.findall(start)) > len(start) / 20 or _DOCUMENT.match(start):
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

    if len(sample) == 1 and sample[0].count(", ") >= MANY_ON_A_LINE:
        return ONE_COLUMN

    def merit(separator: str) -> tuple[bool, float]:
        rows = [cells for _, cells in rows_of(sample, separator)]
        # In "Fruits : pomme, poire", the comma parts no columns.
        parted = [
            cells
            for cells in rows
            if len(cells) > 1 and not (separator in ",;" and GLOSS.search(cells[0]))
        ]
        headed = any(is_heading(cell) for cells in parted[:5] for cell in cells)
        return headed and len(parted) > 1, len(parted) / max(len(rows), 1)

    best = max(SEPARATORS, key=merit)
    headed, share = merit(best)
    # A sign that parts only a few rows is left in their cells, which then hold several words.
    return best if headed or share >= (1 / 3 if best == "\t" else 1 / 2) else ONE_COLUMN


def check_sizes(lines: Sequence[str], separator: str) -> None:
    if max(map(len, lines)) >= limits.MOST_COLUMNS:
        for number, cells in rows_of(lines, separator):
            limits.check_row(number, cells)


def rows_of(lines: Sequence[str], separator: str) -> Iterator[Row]:
    place = number = 0
    unclosed_until = 0  # no cell spans the lines before this one: trying again would be quadratic
    while place < len(lines):
        line, taken = lines[place], 1
        if '"' not in line:
            cells = line.split(separator)
        else:
            end = len(lines) if place >= unclosed_until else place + 1
            quoted, taken = _quoted(map(lines.__getitem__, range(place, end)), separator)
            if quoted is None:
                # A stray quotation mark spoils its own row, and must not swallow the next ones.
                unclosed_until, taken = max(unclosed_until, place + taken - 1), 1
            cells = quoted or [_unquoted(cell) for cell in line.split(separator)]
            limits.check_row(number + 1, cells)
        place += taken
        number += 1
        yield number, cells


def _quoted(lines: Iterator[str], separator: str) -> tuple[list[str] | None, int]:
    """The cells of the first row, unless its quotation marks are wrong, and the lines read."""
    delimiter = "\0" if separator == ONE_COLUMN else separator
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None, reader.line_num


def _unquoted(cell: str) -> str:
    text = cell.strip()
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else cell
