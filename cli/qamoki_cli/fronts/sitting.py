"""One sitting at a match, whichever the game: it is saved as it goes, and says so at the end."""

import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from qamoki_cli.plain.console import LeftError
from qamoki_cli.printing.output import say
from qamoki_nlp.engine.chance import LARGEST_SEED
from qamoki_nlp.engine.saves import AnyMatch, Save, recording
from qamoki_nlp.language import Language
from qamoki_nlp.wording import matches as wording

EXIT_UNFINISHED = 1
EXIT_INTERRUPTED = 130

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


def full_screen(plain: bool) -> bool:
    terminal = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return terminal and not plain


@contextmanager
def sitting(match: AnyMatch, save: Save, language: Language) -> Iterator[None]:
    """Record the moves made within the block, then say how to come back to the match."""
    exit_code = 0
    with recording(match, save):
        try:
            yield
        except LeftError:
            exit_code = EXIT_UNFINISHED
        except KeyboardInterrupt:
            say()
            exit_code = EXIT_INTERRUPTED
    say_farewell(match, save, language)
    if exit_code:
        raise typer.Exit(exit_code)


def say_farewell(match: AnyMatch, save: Save, language: Language) -> None:
    phrase = wording.TO_REPLAY if match.outcome else wording.SAVED
    say(phrase.say(language, path=shlex.quote(str(save.path))))
