"""Writing to the terminal, where users' text must stay text."""

import sys
from collections.abc import Iterable
from itertools import islice

from qamoki_nlp.wording.controls import strip_controls

LINES_AT_ONCE = 256


def say(text: str = "") -> None:
    print(strip_controls(text))


def warn(text: str) -> None:
    print(strip_controls(text), file=sys.stderr)


def print_records(records: Iterable[object]) -> None:
    """One UTF-8 JSON record per line."""
    import msgspec

    sys.stdout.flush()
    lines = map(msgspec.json.encode, records)
    while batch := list(islice(lines, LINES_AT_ONCE)):
        sys.stdout.buffer.write(b"\n".join(batch) + b"\n")
    sys.stdout.buffer.flush()
