import zipfile

import pytest

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.lists.decks import LARGEST_DECK, load_deck
from qamoki_nlp.lists.files import limits

ODS = """<?xml version="1.0"?>
<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"><office:body><office:spreadsheet>
<table:table table:name="A"><table:table-row table:number-rows-repeated="{rows}">
<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string"><text:p>chat\
</text:p></table:table-cell></table:table-row></table:table></office:spreadsheet></office:body>
</office:document-content>"""


@pytest.fixture
def repeated_cells(tmp_path):
    def save(rows, columns):
        with zipfile.ZipFile(tmp_path / "list.ods", "w") as archive:
            archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            archive.writestr("META-INF/manifest.xml", "<manifest/>")
            archive.writestr("content.xml", ODS.format(rows=rows, columns=columns))
        return tmp_path / "list.ods"

    return save


def test_too_many_rows(read):
    with pytest.raises(QamokiError, match="more than 2,000,000 rows"):
        read("a\n" * (limits.MOST_ROWS + 1))


def test_the_longest_cell(read):
    assert len(read("chat\n" + "a" * limits.LONGEST_CELL)) == 2
    for length in (limits.LONGEST_CELL + 1, limits.LONGEST_LINE + 1):
        with pytest.raises(QamokiError, match=r" 2 has .*characters"):
            read("chat\n" + "a" * length)


def test_too_many_columns(read):
    with pytest.raises(QamokiError, match="row 2 has more than 1,000 columns"):
        read("mot;note\nchat" + ";" * limits.MOST_COLUMNS)


def test_too_large_a_file(read, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_FILE", limits.MEGABYTE)
    with pytest.raises(QamokiError, match="larger than 1 MB"):
        read("chat\n" * 200_001)


def test_a_workbook_that_unpacks_to_too_much(read, workbook):
    path = workbook(Liste=[["chat"]])
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/padding.xml", "w") as member,
    ):
        for _ in range(limits.LARGEST_UNPACKED // limits.MEGABYTE + 1):
            member.write(bytes(limits.MEGABYTE))
    with pytest.raises(QamokiError, match="unpacks to more than 400 MB"):
        read(path)


def test_a_stray_cell_in_the_far_corner(read, workbook):
    with pytest.raises(QamokiError, match="stray cells"):
        read(workbook(Liste={"A1": "chat", "XFD1048576": "chien"}))


def test_the_memory_of_a_workbook_is_capped(read, repeated_cells, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_MEMORY", 150 * limits.MEGABYTE)
    assert read(repeated_cells(rows=2, columns=1)) == [(1, "chat"), (2, "chat")]
    with pytest.raises(QamokiError, match="memory"):
        read(repeated_cells(rows=100_000, columns=100))


def test_the_time_of_a_workbook_is_capped(read, repeated_cells, monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_SECONDS", 0)
    with pytest.raises(QamokiError, match="seconds"):
        read(repeated_cells(rows=100_000, columns=10))


def test_too_large_a_deck(referee, saved):
    with pytest.raises(QamokiError, match="at most 5,000 rows"):
        load_deck(saved("chat\n" * (LARGEST_DECK + 1)), referee)
