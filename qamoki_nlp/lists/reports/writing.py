"""Writing a report whole or not at all, and never over the list that it is about."""

import csv
import os
import re
import sys
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

from qamoki_nlp.atomic import replacing
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lists.files.reading import STANDARD_INPUT
from qamoki_nlp.lists.reports.report import Cell, Report

tr = Catalogue("lists")


TABLE_FORMATS = (".csv", ".tsv", ".txt", ".xlsx")
REPORT_FORMATS = (*TABLE_FORMATS, ".html")
CELLS_REMEMBERED = 1 << 14
_FORMULA = re.compile(r"\s*[=+@-]")
_NUMBER = re.compile(r"[+-]?\d+(?:[.,]\d+)?")


def check_destination(
    out: Path, source: Path | None, formats: Collection[str] = REPORT_FORMATS
) -> None:
    """Refuse before the work is done."""
    if out.suffix.lower() not in formats:
        raise QamokiError(
            tr.coded("out_format", "Cannot write {out}: its name must end in {formats}."),
            out=out,
            formats=", ".join(formats),
        )
    folder = out.resolve().parent
    if not folder.is_dir():
        raise QamokiError(
            tr.coded(
                "out_folder_missing", "Cannot write {out}: the folder {folder} does not exist."
            ),
            out=out,
            folder=folder,
        )
    if out.is_dir():
        raise QamokiError(
            tr.coded("out_is_folder", "Cannot write {out}: it is a folder."),
            out=out,
        )
    if not os.access(folder, os.W_OK) or (out.exists() and not os.access(out, os.W_OK)):
        raise QamokiError(
            tr.coded("out_forbidden", "Cannot write {out}: permission denied."),
            out=out,
        )
    if source and out.exists():
        read = os.fstat(sys.stdin.fileno()) if source == STANDARD_INPUT else source.stat()
        if os.path.samestat(read, out.stat()):
            raise QamokiError(
                tr.coded(
                    "out_is_list", "Cannot write {out}: it is the list itself. Choose another name."
                ),
                out=out,
            )


def write_report(report: Report, out: Path) -> None:
    """The format is that of the file's name, one of REPORT_FORMATS."""
    with replacing(out) as draft:
        match out.suffix.lower():
            case ".xlsx":
                from qamoki_nlp.lists.reports.workbook import write_workbook

                write_workbook(report, draft)
            case ".html":
                from qamoki_nlp.lists.reports.page import write_page

                write_page(report, draft)
            case ".csv":
                # French Excel wants semicolons, and takes UTF-8 only after a byte-order mark.
                _write_text(report, draft, "utf-8-sig", ";", "\r\n")
            case _:
                _write_text(report, draft, "utf-8", "\t", "\n")


def _write_text(report: Report, path: Path, encoding: str, separator: str, newline: str) -> None:
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.writer(file, delimiter=separator, lineterminator=newline)
        writer.writerow(map(_as_text, report.header))
        writer.writerows(map(_as_text, line.cells) for line in report.lines)


@lru_cache(CELLS_REMEMBERED, typed=True)
def _as_text(cell: Cell) -> str:
    """A spreadsheet would run a formula, unless an apostrophe comes first."""
    if not isinstance(cell, str):
        return str(cell).replace(".", ",")
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
