import subprocess
import sys
import time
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


@pytest.mark.posix
def test_a_terminated_command_leaves_no_draft(tmp_path):
    folder = tmp_path / "out"
    folder.mkdir()
    (tmp_path / "list.txt").write_text("chat\n" * 500_000)
    command = ["check", "words", tmp_path / "list.txt", "--out", folder / "report.csv"]
    with subprocess.Popen([sys.executable, "-m", "qamoki_cli", *command]) as process:
        for _ in range(3000):
            if any(folder.iterdir()):
                break
            time.sleep(0.02)
        process.terminate()
    assert (process.returncode, list(folder.iterdir())) == (143, [])
