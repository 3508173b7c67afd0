"""A report as one web page, which needs no other file and runs no script."""

import shutil
from functools import lru_cache
from html import escape
from pathlib import Path
from tempfile import TemporaryFile

from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.lists.reports.report import Cell, Chart, Line, Report

tr = Catalogue("lists")


FLAGGED = tr("Show only the flagged rows")
CELLS_REMEMBERED = 1 << 14
TALLEST_BAR = 130  # pixels
LONG_CELL = 30  # characters: a sentence, whose column must not be squeezed
TOP = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<h1>{title}</h1>
<ul class="summary">{summary}</ul>
<div class="charts">{charts}</div>
<input type="checkbox" id="flagged"> <label for="flagged">{flagged}</label>
<table>
<thead><tr>{header}</tr></thead>
<tbody>
"""
BOTTOM = "</tbody>\n</table>\n</body>\n</html>\n"


def write_page(report: Report, path: Path) -> None:
    # The summary comes first but is known last, so the rows wait on disk.
    with TemporaryFile("w+", encoding="utf-8") as rows, path.open("w", encoding="utf-8") as page:
        rows.writelines(_row(line, report.language) for line in report.lines)
        page.write(
            TOP.format(
                language=report.language,
                title=escape(report.title),
                style=Path(__file__).with_suffix(".css").read_text(encoding="utf-8"),
                summary="".join(f"<li>{escape(text)}</li>" for text in report.summary()),
                charts="\n".join(map(_figure, report.charts)),
                flagged=FLAGGED.say(report.language),
                header="".join(f'<th scope="col">{escape(text)}</th>' for text in report.header),
            )
        )
        rows.seek(0)
        shutil.copyfileobj(rows, page)
        page.write(BOTTOM)


def _row(line: Line, language: Language) -> str:
    cells = "".join([_cell(cell, language) for cell in line.cells])
    return f'<tr class="{line.tone}">{cells}</tr>\n'


@lru_cache(CELLS_REMEMBERED, typed=True)
def _cell(cell: Cell, language: Language) -> str:
    if not isinstance(cell, str):
        cell = str(cell).replace(".", ",") if language == Language.FR else str(cell)
    if len(cell) < LONG_CELL:
        return f"<td>{escape(cell)}</td>"
    unbroken = escape(cell).replace("« ", "«&nbsp;").replace(" »", "&nbsp;»")
    return f'<td class="long">{unbroken}</td>'


def _figure(chart: Chart) -> str:
    scale = TALLEST_BAR / max([1, *(bar.value for bar in chart.bars)])
    bars = "".join(
        f'<li class="{tone}"><b>{escape(label)}</b><span>{value}</span>'
        f'<i style="height:{value * scale:.1f}px"></i></li>'
        for label, value, tone in chart.bars
    )
    return (
        f"<figure><figcaption><h2>{escape(chart.title)}</h2><p>{escape(chart.caption)}</p>"
        f'</figcaption><ol class="bars">{bars}</ol></figure>'
    )
