"""Choosing a balanced deck in a pool of cards, by swapping each for the best one left.

A deck has a cost: for partners that its cards lack, for rates and quotas out of range, and for
each card's own price. One card at a time is taken out and the cheapest is put in, maybe the same.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.engine.chance import shuffled
from qamoki_nlp.lists.balance.links import Grid, Links
from qamoki_nlp.lists.balance.standards import Partnership, Range, pairs_among

Costs = NDArray[np.float64]
Counts = NDArray[np.intp]

MOST_SWEEPS = 30
# What it costs to miss by one partner, one linked pair or one card of a quota.
LACK, NO_SPARE = 30.0, 2.5
OUT_OF_BOUNDS, OFF_AIM, ARGUABLE = 12.0, 0.4, 1.5


class Aim(NamedTuple):
    """A rate of linked pairs, in percent."""

    ideal: Range
    bounds: Range


class Quota(NamedTuple):
    members: Grid
    wanted: int
    weight: float


class Goal(NamedTuple):
    size: int
    needed: dict[Partnership, int]
    aims: dict[Partnership, Aim]
    quotas: Sequence[Quota]
    spare: int = 2  # partners that keep a deck sound when the referee learns, or a card is swapped
    arguable: Grid | None = None  # pairs to avoid: they are not accepted, but may win a vote


def select(
    links: Links, junior: Grid, prices: Costs, kept: int, goal: Goal, random: Random
) -> Grid:
    """Which cards of the pool make the deck. The first `kept` ones always do."""
    draft = _Draft(links, junior, prices, goal)
    by_price = kept + np.argsort(prices[kept:], kind="stable")
    for card in [*range(kept), *by_price.tolist()][: goal.size]:
        draft.set(card, True)
    for _ in range(MOST_SWEEPS):
        before = draft.chosen.copy()
        for card in shuffled((kept + np.flatnonzero(before[kept:])).tolist(), random):
            draft.set(card, False)
            draft.set(int(draft.costs_of_adding().argmin()), True)
        if np.array_equal(before, draft.chosen) and not draft.tax_the_lonely(kept):
            break
    return draft.chosen


class _Draft:
    def __init__(self, links: Links, junior: Grid, prices: Costs, goal: Goal) -> None:
        self._links, self._junior, self._prices, self._goal = links, junior, prices.copy(), goal
        self.chosen = np.zeros(len(prices), dtype=bool)
        self._partners = {kind: np.zeros(len(prices), dtype=np.intp) for kind in links}

    def set(self, card: int, chosen: bool) -> None:
        self.chosen[card] = chosen
        if self._goal.arguable is not None:
            self._prices += (ARGUABLE if chosen else -ARGUABLE) * self._goal.arguable[card]
        for kind, grid in self._links.items():
            self._partners[kind] += (1 if chosen else -1) * grid[card]

    def tax_the_lonely(self, kept: int) -> bool:
        """Cards that prop each other up resist any single swap, until their price goes up."""
        lonely = np.zeros_like(self.chosen)
        for kind, needed in self._goal.needed.items():
            lonely |= (self._partners[kind] < needed) & (
                self._junior | (kind != Partnership.JUNIOR)
            )
        lonely[:kept] = False
        lonely &= self.chosen
        self._prices[lonely] += LACK
        return bool(lonely.any())

    def costs_of_adding(self) -> Costs:
        costs = np.where(self.chosen, np.inf, self._prices)
        for kind, needed in self._goal.needed.items():
            costs += self._loneliness(kind, needed)
        for kind, aim in self._goal.aims.items():
            partners = self._partners[kind]
            pairs = partners[self.chosen].sum() // 2 + partners
            costs += OFF_AIM * self._miss(pairs, aim.ideal)
            costs += OUT_OF_BOUNDS * self._miss(pairs, aim.bounds)
        for members, wanted, weight in self._goal.quotas:
            costs += weight * abs(np.count_nonzero(members & self.chosen) + members - wanted)
        return costs

    def _loneliness(self, kind: Partnership, needed: int) -> Costs:
        """What each card would lack itself, less what it would bring to the chosen ones."""
        partners = self._partners[kind]
        now = _lack_cost(partners, needed, self._goal.spare)
        if kind is Partnership.JUNIOR:
            now *= self._junior
        needy = np.flatnonzero(self.chosen & (now > 0))
        relief = now[needy] - _lack_cost(partners[needy] + 1, needed, self._goal.spare)
        return np.asarray(now - relief @ self._links[kind][needy])

    def _miss(self, pairs: Counts, rates: Range) -> Costs:
        low, high = (rate / 100 * pairs_among(self._goal.size) for rate in rates)
        return np.asarray(np.maximum(np.maximum(low - pairs, pairs - high), 0))


def _lack_cost(partners: Counts, needed: int, spare: int) -> Costs:
    wanted = needed + min(needed, spare)
    lacking, no_spare = np.maximum(needed - partners, 0), np.maximum(wanted - partners, 0)
    return np.asarray(LACK * lacking + NO_SPARE * no_spare)
