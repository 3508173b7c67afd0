import json
import os
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("posix") and os.name != "posix":
        pytest.skip("needs a POSIX system")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty user folder and an English locale."""
    monkeypatch.setenv("QAMOKI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("LANGUAGE", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def referee():
    from qamoki_nlp.referee.referee import Referee

    return Referee()


@pytest.fixture(scope="session")
def lexicon():
    from qamoki_nlp.lexicon.lexicon import Lexicon

    return Lexicon()


class Run(subprocess.CompletedProcess):
    @property
    def records(self):
        return [json.loads(line) for line in self.stdout.splitlines()]


@pytest.fixture
def qamoki():
    """Run the real command in its own process."""

    def run(*arguments, stdin="", env=None):
        done = subprocess.run(
            [sys.executable, "-m", "qamoki_cli", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=os.environ | (env or {}),
            check=False,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return Run(done.args, done.returncode, done.stdout, done.stderr)

    return run
