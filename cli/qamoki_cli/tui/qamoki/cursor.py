"""The card that is held, and the pile that it is aimed at.

Both name cards, not places, so a table that changes never redirects a move.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

Grid = Sequence[Sequence[int | None]]


@dataclass
class Cursor:
    at: int | None = None
    held: int | None = None
    beside: int | None = None  # the pile of an expert Pasmoki, while its cover is being chosen

    def clear(self) -> None:
        self.at = self.held = self.beside = None

    def put_back(self) -> None:
        self.at, self.held, self.beside = self.held, None, None

    def keep_only(self, present: Collection[int]) -> None:
        if self.held not in present:
            self.held = self.beside = None
        if self.at not in present:
            self.at = None

    def step(self, cards: Sequence[int], step: int) -> None:
        """Along these cards, and round again."""
        if self.at in cards:
            self.at = cards[(cards.index(self.at) + step) % len(cards)]
        elif cards:
            self.at = cards[0]

    def climb(self, grid: Grid, step: int) -> None:
        """To the nearest card of the line above or below."""
        lines = [{card: x for x, card in enumerate(line) if card is not None} for line in grid]
        lines = [line for line in lines if line]
        for y, line in enumerate(lines):
            if self.at in line:
                column, goal = line[self.at], lines[(y + step) % len(lines)]
                self.at = min(goal, key=lambda card: abs(goal[card] - column))
                return
