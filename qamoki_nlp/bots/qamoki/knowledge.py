"""What bots and the referee's seat need to know about words."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple, Protocol

from qamoki_nlp.games.qamoki.actions import Hear, Opinion
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.terms import Verdict


class Grade(IntEnum):
    """How well two words share an idea."""

    NONE = 0
    FAR = 1  # refused, but worth a bluff
    UNKNOWN = 2
    WEAK = 3  # debatable, but a vote would most likely throw it out
    DEBATABLE = 4
    ACCEPTED = 5
    OBVIOUS = 6

    @property
    def verdict(self) -> Verdict:
        if self is Grade.UNKNOWN:
            return Verdict.UNKNOWN
        if self <= Grade.FAR:
            return Verdict.REFUSED
        return Verdict.ACCEPTED if self >= Grade.ACCEPTED else Verdict.DEBATABLE


class Argument(NamedTuple):
    word: str  # one that both cards bring to mind
    plea: str  # the best real reason, in full


class Knowledge(Protocol):
    def partners(self, word: str) -> Mapping[str, Grade]:
        """The deck's words that have any grade with this one."""

    def grade(self, a: str, b: str) -> Grade: ...

    def opinion(self, a: str, b: str, plea: str = "") -> Opinion:
        """The referee's verdict on an idea, with its best evidence."""

    def argument(self, a: str, b: str) -> Argument | None:
        """What can truly be said for this idea. There is always something if it is accepted."""

    def hear(self, text: str) -> Hear: ...

    def sound_bridge(self, target: Card, cover: Card | None, vocabulary: int) -> str | None:
        """A word to announce with a Surmoki, among the best known for each syllable."""

    def idea_bridge(self, target: Card, cover: Card | None, vocabulary: int) -> str | None:
        """A word to announce with a Pasmoki, among the closest to each card."""
