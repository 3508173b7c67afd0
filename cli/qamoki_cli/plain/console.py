"""Reading a player's lines."""

import sys

from qamoki_cli.printing.output import say
from qamoki_nlp.wording.controls import strip_controls

LONGEST_LINE = 500


class LeftError(Exception):
    """The player left before the end: the input ran out, or they asked to quit."""


def ask(prompt: str) -> str:
    """The next line, trimmed. Piped lines are echoed, so that the output reads as a dialogue."""
    try:
        line = input(strip_controls(prompt))[:LONGEST_LINE].strip()
    except EOFError:
        say()
        raise LeftError from None
    if not sys.stdin.isatty():
        say(line)
    return line
