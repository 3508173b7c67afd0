"""Words that would give a lonely card the partners that it lacks."""

from collections import Counter

from qamoki_nlp.lists.balance.audit import Audit, Lack
from qamoki_nlp.lists.balance.links import partners_among
from qamoki_nlp.lists.balance.standards import Partnership
from qamoki_nlp.lists.balance.stock import Stock, new_to
from qamoki_nlp.referee.referee import Referee

FEWEST_OFFERED = 3


def mends(audit: Audit, referee: Referee) -> dict[Lack, list[str]]:
    """For each lack, enough words to fill it if the stock has them, the most useful first."""
    lacks = audit.lacks
    if not lacks:
        return {}
    spare = list(new_to(audit.cards, Stock(referee).everything))
    helpers = {}
    for kind in Partnership:
        alike = [lack for lack in lacks if lack.kind is kind]
        found = partners_among([lack.card for lack in alike], spare, kind, referee)
        for lack, partners in zip(alike, found, strict=True):
            helpers[lack] = [card.word for card in partners]
    uses = Counter(word for words in helpers.values() for word in words)
    for lack, words in helpers.items():
        if lack.kind is not Partnership.IDEA:
            words.sort(key=lambda word: -uses[word])
        del words[max(FEWEST_OFFERED, lack.needed - lack.partners) :]
    return helpers
