import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

import pytest
from playwright.sync_api import sync_playwright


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


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        names = (
            playwright.chromium.executable_path,
            "chromium",
            "chromium-browser",
            "google-chrome",
        )
        program = next(filter(None, map(shutil.which, names)), None)
        if not program:
            reason = "no Chromium: install it, or run `playwright install chromium`"
            (pytest.fail if os.environ.get("QAMOKI_REQUIRE_BROWSER") else pytest.skip)(reason)
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()
