"""No command replaces a file unless its user says so."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.controls import strip_controls

tr = Catalogue("lists")


ForceOption = Annotated[bool, typer.Option("--force", help="Replace the --out file if it exists.")]

REPLACE = tr("{path} already exists. Replace it? [y/N] ")
YES = ("y", "yes", "o", "oui")


def confirm_overwrite(out: Path, force: bool, language: Language) -> None:
    """Ask on a terminal, and refuse elsewhere. Call it before the work is done."""
    if force or not out.exists():
        return
    if sys.stdin.isatty() and sys.stderr.isatty():
        question = strip_controls(REPLACE.say(language, path=out))
        print(question, end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() in YES:
            return
    raise QamokiError(
        tr.coded(
            "out_exists", "{out} already exists. Choose another name, or add --force to replace it."
        ),
        out=out,
    )
