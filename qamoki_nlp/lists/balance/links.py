"""Which cards can be played on or beside which."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.bots.qamoki.deck_knowledge import ROWS_AT_ONCE, DeckKnowledge
from qamoki_nlp.bots.qamoki.knowledge import Grade
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.lists.balance.standards import Partnership
from qamoki_nlp.lists.batches import Progress
from qamoki_nlp.referee.ideas import BARS
from qamoki_nlp.referee.referee import Referee

Grid = NDArray[np.bool_]
Links = dict[Partnership, Grid]


def links_between(
    cards: Sequence[Card], knowledge: DeckKnowledge, progress: Progress | None = None
) -> Links:
    """Symmetric grids, in which no card is its own partner. `knowledge` is that of `cards`."""
    idea = knowledge.grade_all(progress) >= Grade.ACCEPTED
    np.fill_diagonal(idea, False)
    syllable = _shared_syllables(cards)
    junior = np.array([card.junior for card in cards], dtype=bool)
    return {
        Partnership.SYLLABLE: syllable,
        Partnership.IDEA: idea,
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
