"""The command as a whole, whatever its input and output are plugged into."""

import os
import subprocess
import sys
from importlib.metadata import version

import pytest

COMMAND = [sys.executable, "-m", "qamoki_cli"]


@pytest.mark.posix
@pytest.mark.parametrize("call", ["syllables chat", "judge CARIBOU TABOULE --json"])
def test_a_closed_pipe_is_quiet_and_is_no_refusal(call, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        run = subprocess.run(COMMAND + call.split(), stdout=pipe, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr) == (141, b"")


@pytest.mark.posix
@pytest.mark.parametrize(("call", "message"), [("judge", "No words"), ("check words -", "empty")])
def test_a_closed_input_is_an_empty_one(call, message):
    command = ["sh", "-c", '"$@" <&-', "sh", *COMMAND, *call.split()]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 2
    assert message in run.stderr


@pytest.mark.posix
def test_a_closed_output_leaves_the_exit_code():
    command = ["sh", "-c", '"$@" >&-', "sh", *COMMAND, "judge", "CARIBOU", "TABOULE", "--json"]
    run = subprocess.run(command, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")


def test_piped_lines_are_utf8_on_windows_too(qamoki):
    run = qamoki("judge", "--json", stdin="\ufeffété télé", env={"PYTHONIOENCODING": "cp1252"})
    assert run.records[0]["a"] == "été"


def test_the_version_and_the_short_help_option(qamoki):
    assert qamoki("--version").stdout == f"qamoki {version('qamoki-nlp')}\n"
    assert "--related" in qamoki("teach", "add", "-h").stdout
