"""Words that would give a lonely card the partners that it lacks."""

from collections import Counter

import numpy as np

from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.lists.balance.audit import Audit, Lack
from qamoki_nlp.lists.balance.standards import Partnership
from qamoki_nlp.lists.balance.stock import Stock, new_to
from qamoki_nlp.referee.ideas import BARS
from qamoki_nlp.referee.referee import Referee

FEWEST_OFFERED = 3


def mends(audit: Audit, referee: Referee) -> dict[Lack, list[str]]:
    """For each lack, enough words to fill it if the stock has them, the most useful first."""
    lacks = audit.lacks
    if not lacks:
        return {}
    spare = list(new_to(audit.cards, Stock(referee).everything))
    helpers = {lack: _partners(lack, spare, referee) for lack in lacks}
    uses = Counter(word for words in helpers.values() for word in words)
    for lack, words in helpers.items():
        if lack.kind is not Partnership.IDEA:
            words.sort(key=lambda word: -uses[word])
        del words[max(FEWEST_OFFERED, lack.needed - lack.partners) :]
    return helpers


def _partners(lack: Lack, spare: list[Card], referee: Referee) -> list[str]:
    if lack.kind is Partnership.IDEA:
        scores = referee.idea_scores([lack.card.word], [card.word for card in spare])[0]
        accepted = np.flatnonzero(scores >= BARS[referee.strictness].accepted).tolist()
        return [spare[number].word for number in sorted(accepted, key=lambda at: -scores[at])]
    return [
        card.word
        for card in spare
        if not card.sounds.isdisjoint(lack.card.sounds)
        and (card.junior or lack.kind is Partnership.SYLLABLE)
    ]
