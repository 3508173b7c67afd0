import shutil
import subprocess

import pytest
from xlsxwriter import Workbook

from qamoki_nlp.lists.balance.building import Request, build_deck
from qamoki_nlp.lists.files.layout import Choices
from qamoki_nlp.lists.files.reading import read_list


@pytest.fixture
def saved(tmp_path):
    def save(content, name="list.csv"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def workbook(tmp_path):
    """Sheets are lists of rows, or cells by their address."""

    def save(**sheets):
        with Workbook(tmp_path / "list.xlsx") as book:
            for name, rows in sheets.items():
                sheet = book.add_worksheet(name)
                if isinstance(rows, dict):
                    for address, value in rows.items():
                        sheet.write(address, value)
                else:
                    for number, row in enumerate(rows):
                        sheet.write_row(number, 0, row)
        return tmp_path / "list.xlsx"

    return save


@pytest.fixture
def read(referee, saved):
    """The (row, words...) of a file, or of its content."""

    def rows(file, count=1, **choices):
        path = saved(file) if isinstance(file, str | bytes) else file
        source = read_list(path, referee.lexicon, count, Choices(**choices))
        return [(entry.row, *entry.words) for entry in source.entries()]

    return rows


@pytest.fixture(scope="session")
def small_deck(referee):
    return build_deck(Request(size=100, seed=1), referee).audit


@pytest.fixture
def libreoffice(tmp_path_factory):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    profile = (tmp_path_factory.getbasetemp() / "libreoffice").as_uri()

    def convert(path, target, *options):
        folder = tmp_path_factory.mktemp("converted")
        command = ["soffice", f"-env:UserInstallation={profile}", "--headless", *options]
        command += ["--convert-to", target, "--outdir", folder, path]
        subprocess.run(command, check=True, capture_output=True)
        return next(folder.iterdir())

    return convert
