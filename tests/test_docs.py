"""The manual's examples are real, and its links lead somewhere."""

import doctest
import os
import re
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
EXAMPLES = [
    example
    for text in TEXTS.values()
    for block in re.findall(r"```console\n(.*?)```", text, re.DOTALL)
    for example in re.findall(r"^\$ qamoki (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE)
]


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_a_command_prints_what_the_manual_shows(qamoki, command, shown):
    assert qamoki(*shlex.split(command)).stdout == shown


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in TEXTS[page]], ids=str)
def test_python_examples(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.skipif(
    not (find_spec("spacy") or os.environ.get("QAMOKI_REQUIRE_NLP")), reason="needs spaCy"
)
def test_the_spacy_recipe_prints_what_the_manual_shows():
    ((recipe, shown),) = re.findall(
        r"```python\n(import spacy\n.*?)```\s+```text\n(.*?)```",
        TEXTS[ROOT / "docs" / "library.md"],
        re.DOTALL,
    )
    assert subprocess.check_output([sys.executable, "-c", recipe], text=True) == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", TEXTS[page])
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", TEXTS[ROOT / "README.md"], re.MULTILINE)
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8").splitlines()
