"""No command replaces a file unless its user says so."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from qamoki_cli.output import inert
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Language, Phrase

ForceOption = Annotated[bool, typer.Option("--force", help="Replace the --out file if it exists.")]

REPLACE = Phrase(
    fr="{path} existe déjà. Le remplacer ? [o/N] ", en="{path} already exists. Replace it? [y/N] "
)
YES = ("y", "yes", "o", "oui")


def confirm_overwrite(out: Path, force: bool, language: Language) -> None:
    """Ask on a terminal, and refuse elsewhere. Call it before the work is done."""
    if force or not out.exists():
        return
    if sys.stdin.isatty() and sys.stderr.isatty():
        print(inert(REPLACE.say(language, path=out)), end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() in YES:
            return
    raise QamokiError(f"{out} already exists. Choose another name, or add --force to replace it.")
