"""What happens in a puzzle, and its result."""

import datetime

from msgspec import Struct

from qamoki_nlp.engine.rules import Tagged
from qamoki_nlp.games.puzzle.solver import Step
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Link

STARS = 3
MISSES_PER_STAR = 3
LAID, MISSED, UNDONE, HINTED = "🟩", "🟥", "🔙", "💡"
MOST_MARKS = 30


class Result(Struct, frozen=True):
    date: datetime.date
    difficulty: int
    solved: bool
    stars: int
    hints: int
    misses: int
    undos: int
    marks: str  # one for each move, which tells neither its card nor its link

    def share(self) -> str:
        """The same text in every language, with nothing of the solution."""
        stars = "★" * self.stars + "☆" * (STARS - self.stars) if self.solved else "✗"
        marks = self.marks[:MOST_MARKS] + "…" * (len(self.marks) > MOST_MARKS)
        return f"Qamoki {self.date.isoformat()} {stars}\n{marks}".strip()


class Laid(Tagged, frozen=True):
    card: int
    target: int
    link: Link
    shared: tuple[str, str] | None = None  # the syllable's letters on the card, and on the target
    reason: Phrase | None = None


class Missed(Tagged, frozen=True):
    card: int
    target: int
    link: Link
    close: bool = False  # a debatable idea: not enough here, but no miss is counted


class Undone(Tagged, frozen=True):
    card: int


class Hinted(Tagged, frozen=True):
    undo: int  # cards to take back first
    card: int
    target: int | None = None
    link: Link | None = None


class Ended(Tagged, frozen=True):
    result: Result
    solution: tuple[Step, ...]  # the player's own or, after giving up, the puzzle's


Event = Laid | Missed | Undone | Hinted | Ended
