"""Words that would give a lonely card the partners that it lacks."""

from collections import Counter
from itertools import product

from qamoki_nlp.lists.balance.audit import Audit, Lack
from qamoki_nlp.lists.balance.links import partners_among
from qamoki_nlp.lists.balance.standards import Partnership
from qamoki_nlp.lists.balance.stock import Stock, new_to
from qamoki_nlp.referee.referee import Referee

FEWEST_OFFERED = 3


def mends(
    audit: Audit, lacks: list[Lack], referee: Referee, for_a_class: bool = False
) -> dict[Lack, list[str]]:
    """For each lack, enough words to fill it if the stock has them, the most useful first.

    For a class, they are junior words of any length.
    """
    if not lacks:
        return {}
    stock = Stock(referee)
    spare = list(new_to(audit.cards, stock.juniors if for_a_class else stock.everything))
    helpers = {}
    for kind, junior in product(Partnership, (True, False)):
        alike = [lack for lack in lacks if lack.kind is kind and lack.card.junior is junior]
        # A junior card's partners are for the same children.
        fit = [card for card in spare if card.junior or not junior]
        found = partners_among([lack.card for lack in alike], fit, kind, referee)
        for lack, partners in zip(alike, found, strict=True):
            helpers[lack] = [card.word for card in partners]
    uses = Counter(word for words in helpers.values() for word in words)
    for lack, words in helpers.items():
        if lack.kind is not Partnership.IDEA:
            words.sort(key=lambda word: -uses[word])
        del words[max(FEWEST_OFFERED, lack.needed - lack.partners) :]
    return {lack: helpers[lack] for lack in lacks}
