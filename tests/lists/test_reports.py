import csv
import os
import re

import openpyxl
import pytest

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Language
from qamoki_nlp.lists.reports import workbook as workbooks
from qamoki_nlp.lists.reports.report import Line, Report
from qamoki_nlp.lists.reports.writing import REPORT_FORMATS, check_destination, write_report

RISKY = ["=1+1", "@SUM(A1)", "<b>gras</b>", "<r>a&</r>", "http://example.org", "007", 'a;"b"\nc']


def report(lines):
    return Report("<i>", Language.FR, ["=mot", "note"], lines, lambda: ["<u>bilan"])


@pytest.fixture
def risky(tmp_path):
    def write(suffix):
        write_report(report([Line((text, 2.5)) for text in RISKY]), tmp_path / f"out{suffix}")
        return tmp_path / f"out{suffix}"

    return write


def test_csv_is_for_french_excel(risky):
    path = risky(".csv")
    assert path.read_bytes().startswith("\ufeff'=mot;note\r\n'=1+1;2,5\r\n'@SUM".encode())
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert [row[0] for row in csv.reader(file, delimiter=";")][3:] == RISKY[2:]


def test_a_workbook_holds_text_as_text(risky):
    book = openpyxl.load_workbook(risky(".xlsx"))
    rows = list(book["Liste"].iter_rows(min_row=2))
    assert [(row[0].value, row[0].data_type) for row in rows] == [(text, "s") for text in RISKY]
    assert rows[0][1].value == 2.5
    assert book["Liste"].row_dimensions[len(RISKY) + 1].height == 30
    assert book["Liste"].freeze_panes == "A2"
    assert book["Bilan"]["A2"].value == "<u>bilan"


def test_a_page_is_inert_and_self_contained(risky):
    page = risky(".html").read_text(encoding="utf-8")
    assert "<td>&lt;b&gt;gras&lt;/b&gt;</td>" in page
    assert not re.search(r"<(b|i|u|r|script|link|img)\b|url\(", page)


def test_libreoffice_runs_no_formula(risky, libreoffice):
    converted = libreoffice(risky(".xlsx"), "xlsx")
    assert [row[0] for row in openpyxl.load_workbook(converted).active.values][1:] == RISKY
    french = "--infilter=CSV:59,34,76,1,,1036"
    sheet = openpyxl.load_workbook(libreoffice(risky(".csv"), "xlsx", french)).active
    assert (sheet["A2"].data_type, sheet["B2"].value) == ("s", 2.5)


@pytest.mark.parametrize("suffix", REPORT_FORMATS)
def test_a_failure_leaves_the_old_file(tmp_path, suffix):
    def lines():
        yield Line(("chat", 1))
        raise KeyboardInterrupt

    out = tmp_path / f"out{suffix}"
    out.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_report(report(lines()), out)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_workbook_is_never_cut_short(risky, monkeypatch):
    monkeypatch.setattr(workbooks, "MOST_LINES", 3)
    with pytest.raises(QamokiError, match="at most 3 rows"):
        risky(".xlsx")


@pytest.mark.parametrize("link", [os.link, pytest.param(os.symlink, marks=pytest.mark.posix)])
def test_the_list_is_never_the_destination(saved, tmp_path, link):
    source = saved("chat")
    link(source, tmp_path / "other.csv")
    for out in (source, tmp_path / "other.csv"):
        with pytest.raises(QamokiError, match="the list itself"):
            check_destination(out, source)


@pytest.mark.parametrize(("name", "message"), [("a.doc", "must end in"), ("no/a.csv", "not exist")])
def test_bad_destinations(tmp_path, name, message):
    with pytest.raises(QamokiError, match=message):
        check_destination(tmp_path / name, None)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_report_can_be_checked_again(qamoki, saved, read, tmp_path, suffix):
    out = tmp_path / f"out{suffix}"
    done = qamoki("check", "words", saved("cœur\nchats\nchat"), "--out", out, "--json")
    assert (done.returncode, len(done.records)) == (1, 3)
    assert read(out) == [(2, "cœur"), (3, "chats"), (4, "chat")]


def test_a_report_keeps_the_other_columns(qamoki, saved, tmp_path):
    source = saved("Élève;Mot 1;Mot 2\n\nLéa;1. CALUMET;baraka;bravo\nTom;chat")
    qamoki("check", "pairs", source, "--out", tmp_path / "out.xlsx", "--lang", "fr")
    assert [row[:8] for row in openpyxl.load_workbook(tmp_path / "out.xlsx").active.values] == [
        ("Ligne", "Élève", "Mot 1", "Mot 2", "Colonne D", "Lu comme A", "Lu comme B", "Syllabe"),
        (3, "Léa", "1. CALUMET", "baraka", "bravo", "calumet", "baraka", "acceptée"),
        (4, "Tom", "chat", None, None, "chat", None, "inconnue"),
    ]
