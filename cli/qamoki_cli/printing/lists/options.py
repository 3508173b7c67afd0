"""Options of the commands that read a list."""

from pathlib import Path
from typing import Annotated

import typer

FileArgument = Annotated[
    Path, typer.Argument(help="Text, CSV, TSV, xlsx, xls or ods; - is standard input.")
]
ColumnOption = Annotated[
    list[str] | None,
    typer.Option(
        "--column", help="A column of words: its heading, letter or number. May be repeated."
    ),
]
SheetOption = Annotated[
    str | None, typer.Option("--sheet", help="The sheet of a workbook: its name or number.")
]
HeaderOption = Annotated[
    bool | None,
    typer.Option("--header/--no-header", help="Whether a row of headings comes first."),
]
ReportOption = Annotated[
    Path | None, typer.Option("--out", help="Write a report: .csv, .tsv, .xlsx or .html.")
]
ProblemsOption = Annotated[
    bool, typer.Option("--only-problems", help="Leave out the rows that have no problem.")
]
