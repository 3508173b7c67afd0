"""One day's puzzle. It carries its own links, so the rules need no referee."""

import datetime
from functools import cached_property
from typing import Any

from msgspec import Struct

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.puzzle.solver import Position, Solver, Step, as_bits
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Catalogue, Phrase

tr = Catalogue("rules")

MOST_CARDS = 14  # solving takes a time that doubles with each card


class Idea(Struct, frozen=True):
    """Two cards whose idea the referee does not refuse."""

    cards: tuple[int, int]  # the lower first
    accepted: bool
    reason: Phrase | None = None


class Setup(Struct, frozen=True, dict=True):
    date: datetime.date
    players: tuple[Player]
    table: tuple[Card, ...]
    hand: tuple[Card, ...]
    ideas: tuple[Idea, ...]
    solution: tuple[Step, ...]

    @property
    def seed(self) -> int:
        return self.date.toordinal()

    @property
    def difficulty(self) -> int:
        """From 1 on Monday to 7 on Sunday."""
        return self.date.isoweekday()

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Everywhere else, a card is its index here."""
        return self.table + self.hand

    @property
    def start(self) -> Position:
        numbers = range(len(self.cards))
        return Position(as_bits(numbers[len(self.table) :]), as_bits(numbers[: len(self.table)]))

    @cached_property
    def solver(self) -> Solver:
        numbers, cards = range(len(self.cards)), self.cards
        accepted = {idea.cards for idea in self.ideas if idea.accepted}
        return Solver(
            [as_bits(b for b in numbers if cards[a].shares_syllable(cards[b])) for a in numbers],
            [as_bits(b for b in numbers if (min(a, b), max(a, b)) in accepted) for a in numbers],
        )

    def idea(self, a: int, b: int) -> Idea | None:
        return next((idea for idea in self.ideas if set(idea.cards) == {a, b}), None)

    def check(self) -> None:
        if not (self.hand and len(self.cards) <= MOST_CARDS and self._is_solved()):
            raise QamokiError(tr.coded("bad_puzzle", "This puzzle does not match its solution."))

    def record(self) -> dict[str, Any]:
        """The JSON record of `puzzle --json`."""
        words = [card.word for card in self.cards]
        return {
            "date": self.date.isoformat(),
            "table": words[: len(self.table)],
            "hand": words[len(self.table) :],
            "solution": [
                {"card": words[card], "target": words[target], "link": link.value}
                for card, target, link in self.solution
            ],
            "difficulty": self.difficulty,
        }

    def _is_solved(self) -> bool:
        position = self.start
        for step in self.solution:
            if step not in self.solver.steps(position):
                return False
            position = position.after(step)
        return not position.hand
