"""Which cards can be played on or beside which."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.lists.balance.standards import Partnership
from qamoki_nlp.lists.batches import Progress
from qamoki_nlp.referee.ideas import BARS
from qamoki_nlp.referee.referee import Referee

Grid = NDArray[np.bool_]
Links = dict[Partnership, Grid]

ROWS_AT_ONCE = 64


def links_between(
    cards: Sequence[Card], referee: Referee, progress: Progress | None = None
) -> Links:
    """Symmetric grids, in which no card is its own partner."""
    syllable = _shared_syllables(cards)
    junior = np.array([card.junior for card in cards], dtype=bool)
    return {
        Partnership.SYLLABLE: syllable,
        Partnership.IDEA: _shared_ideas([card.word for card in cards], referee, progress),
        Partnership.JUNIOR: syllable & junior & junior[:, None],
    }


def partners_among(
    cards: Sequence[Card], others: Sequence[Card], kind: Partnership, referee: Referee
) -> Iterator[list[Card]]:
    """For each card, its partners among the others: by idea the closest first, else in order."""
    if kind is Partnership.IDEA:
        words = [other.word for other in others]
        for start in range(0, len(cards), ROWS_AT_ONCE):
            rows = [card.word for card in cards[start : start + ROWS_AT_ONCE]]
            for scores in referee.idea_scores(rows, words):
                accepted = np.flatnonzero(scores >= BARS[referee.strictness].accepted)
                yield [others[at] for at in accepted[np.argsort(-scores[accepted], kind="stable")]]
        return
    eligible = [other for other in others if other.junior or kind is Partnership.SYLLABLE]
    for card in cards:
        yield [other for other in eligible if not card.sounds.isdisjoint(other.sounds)]


def _shared_syllables(cards: Sequence[Card]) -> Grid:
    holders = defaultdict(list)
    for number, card in enumerate(cards):
        for sound in card.sounds:
            holders[sound].append(number)
    grid = np.zeros((len(cards), len(cards)), dtype=bool)
    for numbers in holders.values():
        grid[np.ix_(numbers, numbers)] = True
    np.fill_diagonal(grid, False)
    return grid


def _shared_ideas(words: Sequence[str], referee: Referee, progress: Progress | None) -> Grid:
    grid = np.zeros((len(words), len(words)), dtype=bool)
    for start in range(0, len(words), ROWS_AT_ONCE):
        scores = referee.idea_scores(words[start : start + ROWS_AT_ONCE], words[start:])
        grid[start : start + ROWS_AT_ONCE, start:] = scores >= BARS[referee.strictness].accepted
        if progress:
            left = max(len(words) - start - ROWS_AT_ONCE, 0)
            progress(len(words) ** 2 - left**2, len(words) ** 2)
    grid |= grid.T
    np.fill_diagonal(grid, False)
    return grid
