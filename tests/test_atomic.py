from pathlib import Path

import pytest

from qamoki_nlp.atomic import replacing
from qamoki_nlp.causes import message_of
from qamoki_nlp.language import Language
from qamoki_nlp.lists.reports.report import Report
from qamoki_nlp.lists.reports.writing import REPORT_FORMATS, write_report


@pytest.mark.parametrize("suffix", REPORT_FORMATS)
@pytest.mark.parametrize("folder", ["missing", "file"])
def test_an_error_names_the_file_as_the_user_did(tmp_path, monkeypatch, folder, suffix):
    monkeypatch.chdir(tmp_path)
    Path("file").touch()
    out = Path(folder, f"x{suffix}")
    with pytest.raises((FileNotFoundError, NotADirectoryError)) as raised:
        write_report(Report("Title", Language.EN, ["word"], [], list), out)
    assert message_of(raised.value).say(Language.EN).startswith(f"{out}: ")


def test_an_error_about_another_file_keeps_its_name(tmp_path):
    with pytest.raises(FileNotFoundError, match="other"), replacing(tmp_path / "x") as draft:
        draft.write_text((tmp_path / "other").read_text())


def test_the_longest_name_can_be_written(tmp_path):
    path = tmp_path / ("x" * 255)
    with replacing(path) as draft:
        draft.write_text("whole")
    assert list(tmp_path.iterdir()) == [path]
