"""The process that turns a workbook on standard input into JSON: its sheets, or a refusal.

On a damaged workbook it simply fails.
"""

import io
import sys
import zipfile
from collections.abc import Sequence

import msgspec
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lists.files import limits
from qamoki_nlp.lists.files.formulas import unsolved_formulas

tr = Catalogue("lists")


def read_sheets(data: bytes, wanted: str) -> dict[str, list[tuple[int, list[str]]]]:
    archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
    if archive and sum(it.file_size for it in archive.infolist()) > limits.LARGEST_UNPACKED:
        raise QamokiError(
            tr.coded(
                "unpacks_too_large", "it unpacks to more than {megabytes} MB. Save the list as CSV."
            ),
            megabytes=limits.LARGEST_UNPACKED // limits.MEGABYTE,
        )
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if wanted:
        names = [_sheet_named(wanted, [sheet.name for sheet in sheets])]
    else:
        names = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    found = {name: dict(_rows(workbook.get_sheet_by_name(name))) for name in names}
    for name, rows in found.items():
        for row, column, formula in unsolved_formulas(archive, name) if archive else ():
            cells = rows.setdefault(row, [])
            cells += [""] * (column + 1 - len(cells))
            cells[column] = formula
            limits.check_row(row, cells)
    return {name: sorted(rows.items()) for name, rows in found.items()}


def _sheet_named(wanted: str, names: list[str]) -> str:
    known = {str(number): name for number, name in enumerate(names, 1)}
    known |= {name.strip().casefold(): name for name in names}
    if (key := wanted.strip().casefold()) not in known:
        raise QamokiError(
            tr.coded("no_such_sheet", "it has no sheet “{wanted}”. Its sheets are: {sheets}."),
            wanted=wanted,
            sheets=", ".join(names),
        )
    return known[key]


def _rows(sheet: CalamineSheet) -> list[tuple[int, list[str]]]:
    if not sheet.start or not sheet.end:
        return []
    limits.check_height(sheet.end[0] + 1)
    limits.check_row(sheet.end[0] + 1, [""] * (sheet.end[1] + 1))
    top, left = sheet.start
    rows = []
    grid: Sequence[Sequence[object]] = sheet.to_python(preserve_errors=True)
    for number, values in enumerate(grid, top + 1):
        if values.count("") < len(values):
            cells = [""] * left + list(map(_text, values))
            limits.check_row(number, cells)
            rows.append((number, cells))
    return rows


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        # A French spreadsheet turns these two words into booleans as they are typed.
        return "VRAI" if value else "FAUX"
    if isinstance(value, float):
        return f"{value:.15g}"
    return value.value if isinstance(value, CellError) else str(value)


def main() -> None:
    sheets, refusal = {}, None
    try:
        sheets = read_sheets(sys.stdin.buffer.read(), sys.argv[1])
    except QamokiError as error:
        refusal = error.message
    except PasswordError:
        refusal = tr.coded("password", "it is protected by a password. Save a copy without one.")
    except CalamineError as error:
        if "limit exceeded" not in str(error):
            raise
        refusal = limits.TOO_VAST
    sys.stdout.buffer.write(msgspec.json.encode((sheets, refusal)))


if __name__ == "__main__":
    main()
