"""Writing to the terminal, where users' text must stay text."""

import re
import sys
from collections.abc import Iterable

import orjson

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
    write = sys.stdout.buffer.write
    for record in records:
        write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
    sys.stdout.buffer.flush()
