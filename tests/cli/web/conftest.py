import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

import pytest


class Served(NamedTuple):
    address: str  # on loopback, with the key if there is one
    output: str
    process: subprocess.Popen


@contextmanager
def serving(home, *options):
    """The real `serve`, on a free port."""
    command = [sys.executable, "-m", "qamoki_cli", "serve", "--port", "0", *options]
    env = os.environ | {"QAMOKI_HOME": str(home), "LC_ALL": "C.UTF-8"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as process:
        try:
            output = ""
            while "Ctrl+C" not in output:
                line = process.stdout.readline()
                assert line, f"The server stopped: {output}"
                output += line
            yield Served(re.search(r"http://127\.0\.0\.1\S+", output)[0], output, process)
        finally:
            process.send_signal(signal.SIGTERM)


@pytest.fixture
def serve(home):
    return lambda *options: serving(home, *options)


@pytest.fixture(scope="session")
def table_server(tmp_path_factory):
    """A server whose table finds one pair debatable, whatever the tables say of it."""
    from qamoki_nlp.referee.house import House, Ruling
    from qamoki_nlp.terms import Link, Verdict

    home = tmp_path_factory.mktemp("table")
    ruling = Ruling("kimono", "pyjama", Link.IDEA, Verdict.DEBATABLE)
    House.update(lambda house: house.with_ruling(ruling), home / "house.json")
    with serving(home) as served:
        yield served
