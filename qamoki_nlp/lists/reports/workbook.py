"""A report as an Excel workbook."""

import math
import re
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError, XlsxFileError
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lists.reports.report import Cell, Report, Tone

tr = Catalogue("lists")


LIST = tr("List")
SUMMARY = tr("Summary")
MOST_LINES = 1_048_575  # Excel's limit, under the header
LINES_MEASURED = 500
WIDEST_COLUMN, DEEPEST_ROW = 50, 10  # in characters, and in lines
LINE_POINTS = 15
HEADER = {"bold": True, "font_color": "#FFFFFF", "bg_color": "#1F4E5F"}
FILLS = {
    Tone.FINE: {},
    Tone.REMARK: {"bg_color": "#FFF4CC"},
    Tone.PROBLEM: {"bg_color": "#FBDDD9"},
}
# Only what a number would show unchanged: "007" and "1.50" stay text.
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,9}|-?(?:0|[1-9][0-9]{0,7})\.[0-9]{0,5}[1-9]")


def write_workbook(report: Report, path: Path) -> None:
    # Zipped in memory: on a full disk, a half-written archive fails again when it is collected.
    packed = BytesIO()
    try:
        with (
            TemporaryDirectory() as scratch,
            Workbook(packed, {"constant_memory": True, "tmpdir": scratch}) as workbook,
        ):
            _write_lines(workbook, report)
            if summary := report.summary():
                sheet = workbook.add_worksheet(SUMMARY.say(report.language))
                sheet.set_column(0, 0, 2 * WIDEST_COLUMN)
                styles = workbook.add_format(HEADER), workbook.add_format({"text_wrap": True})
                for row, text in enumerate((report.title, *summary)):
                    _write(sheet, row, 0, text, styles[row > 0])
    except FileCreateError as error:
        raise error.args[0] from None  # the OSError that it wraps
    except XlsxFileError as error:
        raise QamokiError(
            tr.coded("workbook_not_written", "Cannot write the workbook: {cause}"),
            cause=error,
        ) from None
    path.write_bytes(packed.getbuffer())


def _write_lines(workbook: Workbook, report: Report) -> None:
    sheet = workbook.add_worksheet(LIST.say(report.language))
    styles = {
        tone: workbook.add_format({"valign": "top", "align": "left", "text_wrap": True} | fill)
        for tone, fill in FILLS.items()
    }
    lines = iter(report.lines)
    first = list(islice(lines, LINES_MEASURED))
    header = workbook.add_format(HEADER)
    widths = []  # in characters
    for column, heading in enumerate(report.header):
        lengths = sorted(filter(None, (len(str(line.cells[column])) for line in first))) or [0]
        # The longest tenth may wrap, so that one odd cell does not stretch the page.
        usual = min(lengths[int(0.9 * (len(lengths) - 1))], WIDEST_COLUMN)
        widths.append(max(len(heading) + 2, usual))
        sheet.set_column(column, column, 1.15 * widths[-1] + 2)
        _write(sheet, 0, column, heading, header)
    row = 0
    for row, (cells, tone) in enumerate(chain(first, lines), 1):
        if row > MOST_LINES:
            raise QamokiError(
                tr.coded(
                    "workbook_too_long",
                    "A workbook holds at most {most:,} rows. Write a .csv file.",
                ),
                most=MOST_LINES,
            )
        # LibreOffice does not make room for wrapped text by itself.
        if (depth := max(map(_depth, cells, widths))) > 1:
            sheet.set_row(row, LINE_POINTS * min(depth, DEEPEST_ROW))
        for column, cell in enumerate(cells):
            _write(sheet, row, column, cell, styles[tone])
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, row, len(report.header) - 1)
    sheet.set_paper(9)  # A4
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)


def _depth(cell: Cell, width: int) -> int:
    text = str(cell)
    return math.ceil(len(text) / width) + text.count("\n")


def _write(sheet: Worksheet, row: int, column: int, cell: Cell, style: Format) -> None:
    if not isinstance(cell, str) or _NUMBER.fullmatch(cell):
        sheet.write_number(row, column, float(cell), style)
    elif not cell:
        sheet.write_blank(row, column, None, style)
    else:
        sheet.write_string(row, column, cell, style)
