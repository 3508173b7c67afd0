"""Options that the commands of the games share."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated

import typer

from qamoki_nlp.engine.chance import LARGEST_SEED
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.wording.voice import LEVELS

tr = Catalogue("matches")

SLOWEST = 0.25
BAD_SPEED = tr.coded("bad_speed", "--speed goes from {slowest:g} to {fastest:g}.")

BAD_LEVEL = tr.coded("unknown_level", "There is no bot level '{level}'. Choose from: {levels}.")

PlainOption = Annotated[
    bool, typer.Option("--plain", help="Line by line. The default without a terminal.")
]
SeedOption = Annotated[
    int | None, typer.Option("--seed", min=0, max=LARGEST_SEED, help="Fix the shuffle.")
]
SaveOption = Annotated[
    Path | None,
    typer.Option("--save", metavar="FILE", help="A new file. Default: one in the saves folder."),
]
GuideOption = Annotated[
    bool | None,
    typer.Option(
        help="Start with a minute of practice. Default: the first time on the full screen."
    ),
]


def read_levels(text: str, known: Collection[str]) -> tuple[str, ...]:
    """Levels with commas between them, named as the screens of any language name them."""
    levels = {bare(LEVELS[level].say(language)): level for level in known for language in Language}
    names = [name.strip() for name in text.split(",")]
    for name in names:
        if bare(name) not in levels:
            raise QamokiError(BAD_LEVEL, level=name, levels=", ".join(known))
    return tuple(levels[bare(name)] for name in names)


def check_speed(speed: float, fastest: float) -> None:
    if not SLOWEST <= speed <= fastest:  # a range check by Typer would let "nan" through
        raise QamokiError(BAD_SPEED, slowest=SLOWEST, fastest=fastest)
