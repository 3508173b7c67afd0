"""Laying a whole hand. Cards are numbers, and a set of cards is the bits of one integer."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from qamoki_nlp.terms import Link

CERTAIN = 10**6  # chances are whole numbers, which every machine rounds alike


class Step(NamedTuple):
    card: int
    target: int
    link: Link


class Position(NamedTuple):
    hand: int
    tops: int

    def after(self, step: Step) -> "Position":
        covered = 1 << step.target if step.link is Link.SYLLABLE else 0
        return Position(self.hand & ~(1 << step.card), self.tops & ~covered | 1 << step.card)


def as_bits(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def members(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Solver:
    """Takes, for each card, the set of those that share a syllable with it, and an idea."""

    def __init__(self, syllables: Sequence[int], ideas: Sequence[int]) -> None:
        self.links = {Link.SYLLABLE: syllables, Link.IDEA: ideas}
        self._chances: dict[tuple[int, int], int] = {}

    @property
    def positions_seen(self) -> int:
        return len(self._chances)

    def steps(self, position: Position) -> list[Step]:
        return [
            Step(card, target, link)
            for card in members(position.hand)
            for link, partners in self.links.items()
            for target in members(partners[card] & position.tops)
        ]

    def chance(self, position: Position) -> int:
        """Of laying the whole hand by playing at random. It is 0 only if nothing can."""
        return self._chance(*position)

    def _chance(self, hand: int, tops: int) -> int:
        # The same walk as `steps` and `after`, on bare integers: puzzles are built from it.
        if not hand:
            return CERTAIN
        if (hand, tops) not in self._chances:
            (syllables, ideas), total, count = self.links.values(), 0, 0
            for card in members(hand):
                rest, more = hand ^ 1 << card, tops | 1 << card
                for target in members(syllables[card] & tops):
                    total += self._chance(rest, more ^ 1 << target)
                    count += 1
                if piles := (ideas[card] & tops).bit_count():
                    total += piles * self._chance(rest, more)
                    count += piles
            self._chances[hand, tops] = -(-total // max(1, count))
        return self._chances[hand, tops]

    def solve(self, position: Position) -> tuple[Step, ...] | None:
        if not self.chance(position):
            return None
        solution = []
        while position.hand:
            step = next(s for s in self.steps(position) if self.chance(position.after(s)))
            solution.append(step)
            position = position.after(step)
        return tuple(solution)
