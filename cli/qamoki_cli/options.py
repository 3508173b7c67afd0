"""Options that several commands share."""

import locale
import os
from typing import Annotated

import typer

from qamoki_nlp.language import Language
from qamoki_nlp.terms import Strictness

LanguageOption = Annotated[
    Language | None,
    typer.Option("--lang", case_sensitive=False, help="Default: the system's language."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON record per line.")]
StrictSoundsOption = Annotated[
    bool, typer.Option("--strict", help="Keep close vowels apart: é and è, open and closed o...")
]
StrictnessOption = Annotated[
    Strictness,
    typer.Option("--strictness", case_sensitive=False, help="How far-fetched an idea may be."),
]


def spoken_language(chosen: Language | None) -> Language:
    if chosen:
        return chosen
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    system = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return Language.FR if system.lower().startswith("fr") else Language.EN
