"""A report, whatever file it ends in."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from qamoki_nlp.language import Language

Cell = str | float


class Tone(StrEnum):
    FINE = "fine"
    REMARK = "remark"
    PROBLEM = "problem"


class Line(NamedTuple):
    cells: Sequence[Cell]
    tone: Tone = Tone.FINE


class Bar(NamedTuple):
    label: str
    value: int
    tone: Tone = Tone.FINE


class Chart(NamedTuple):
    title: str
    caption: str
    bars: Sequence[Bar]


class Report(NamedTuple):
    title: str
    language: Language
    header: Sequence[str]
    lines: Iterable[Line]  # read once, so a long list never sits in memory
    summary: Callable[[], Sequence[str]] = tuple  # called after the last line
    charts: Sequence[Chart] = ()
