"""Formulas that a program wrote into an xlsx file without their result.

The workbook reader sees them as empty cells, so their words would vanish.
"""

import re
from collections.abc import Iterator
from xml.etree import ElementTree
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_NO_RESULT = re.compile(rb"</f>\s*(?:<v\s*/>|<v></v>)?\s*</c>")


def unsolved_formulas(archive: ZipFile, sheet: str) -> Iterator[tuple[int, int, str]]:
    """The row (from 1), column (from 0) and text of each."""
    if "xl/workbook.xml" not in archive.namelist():
        return
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    wanted = {it.get(_RELATION) for it in sheets if it.get("name") == sheet}
    for relation in ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels")):
        if relation.get("Id") in wanted:
            target = relation.attrib["Target"]
            yield from _in_sheet(archive.read(target[1:] if target[0] == "/" else f"xl/{target}"))


def _in_sheet(xml: bytes) -> Iterator[tuple[int, int, str]]:
    if not _NO_RESULT.search(xml):
        return
    for cell in ElementTree.fromstring(xml).iterfind(".//{*}c[@r]"):
        formula = cell.findtext("{*}f")
        # Of the type "str", an empty value is a result: the empty text.
        if formula is not None and not cell.findtext("{*}v") and cell.get("t") != "str":
            row, column = xl_cell_to_rowcol(cell.attrib["r"])
            yield row + 1, column, f"={formula}"
