"""Options that several commands share."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

import typer

from qamoki_cli.system_language import system_language
from qamoki_nlp.language import Language, first_spoken
from qamoki_nlp.terms import Strictness

LanguageOption = Annotated[
    Language | None,
    typer.Option("--lang", case_sensitive=False, help="Default: the system's language."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON record per line.")]
StrictSoundsOption = Annotated[
    bool, typer.Option("--strict", help="Keep close vowels apart: é and è, open and closed o...")
]
FinalEOption = Annotated[
    bool, typer.Option("--final-e", help="A final mute e makes a syllable, as at school: to-ma-te.")
]
StrictnessOption = Annotated[
    Strictness,
    typer.Option("--strictness", case_sensitive=False, help="How far-fetched an idea may be."),
]


def spoken_language(chosen: Language | None) -> Language:
    return chosen or system_language()


def language_in(arguments: Sequence[str]) -> Language:
    """The language of a command line, which may be too faulty to parse."""
    words = [part for argument in arguments for part in argument.split("=", 1)]
    given = [value for name, value in pairwise(words) if name == "--lang"]
    return spoken_language(first_spoken(reversed(given)))
