"""Writing to the terminal, where users' text must stay text."""

import re
import sys
from collections.abc import Iterable
from itertools import islice

import orjson

LINES_AT_ONCE = 256
# Escape sequences and direction overrides in a word could redraw or reorder the screen.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def inert(text: str) -> str:
    return _CONTROLS.sub("\ufffd", text)


def say(text: str = "") -> None:
    print(inert(text))


def warn(text: str) -> None:
    print(inert(text), file=sys.stderr)


def print_records(records: Iterable[object]) -> None:
    """One UTF-8 JSON record per line."""
    sys.stdout.flush()
    lines = map(orjson.dumps, records)
    while batch := list(islice(lines, LINES_AT_ONCE)):
        sys.stdout.buffer.write(b"\n".join(batch) + b"\n")
    sys.stdout.buffer.flush()
