"""What bots and the referee's seat need to know about words."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Protocol

from qamoki_nlp.games.qamoki.actions import Finding, Hear
from qamoki_nlp.games.qamoki.cards import Card


class Grade(IntEnum):
    """How well two words share an idea."""

    NONE = 0
    FAR = 1  # refused, but worth a bluff
    UNKNOWN = 2
    DEBATABLE = 3
    ACCEPTED = 4
    OBVIOUS = 5


class Knowledge(Protocol):
    def partners(self, word: str) -> Mapping[str, Grade]:
        """The deck's words that have any grade with this one."""

    def grade(self, a: str, b: str) -> Grade: ...

    def finding(self, a: str, b: str) -> Finding:
        """The referee's verdict on an idea, with its best evidence."""

    def hear(self, text: str) -> Hear: ...

    def sound_bridge(self, target: Card, cover: Card | None, vocabulary: int) -> str | None:
        """A word to announce with a Surmoki, among the best known for each syllable."""

    def idea_bridge(self, target: Card, cover: Card | None, vocabulary: int) -> str | None:
        """A word to announce with a Pasmoki, among the closest to each card."""
