"""A deck for a class: all the teacher's words, and junior words that give them partners."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.engine.chance import source
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.lists.balance.audit import Audit, played
from qamoki_nlp.lists.balance.building import CHANCE_PRICE, LARGEST_BUILT, audit_of, check_size
from qamoki_nlp.lists.balance.links import links_between, partners_among
from qamoki_nlp.lists.balance.selection import Aim, Goal, select
from qamoki_nlp.lists.balance.standards import CHILD_LEVEL, RATES, Partnership, Range
from qamoki_nlp.lists.balance.stock import Stock, new_to
from qamoki_nlp.referee.offers import FAMILIAR
from qamoki_nlp.referee.referee import Referee

# Sizes tried in turn, as multiples of the list. Words on one theme need more others around them.
GROWTHS = (1.6, 2.2)
SMALLEST = 60
PARTNERS_OFFERED = 8  # of each kind, for each word
STRANGER_PRICE, NO_NOUN_PRICE, UNFAMILIAR_PRICE, PARTNER_PRICE = 10.0, 4.0, 3.0, -2.0
NEEDED = {Partnership.SYLLABLE: 1, Partnership.IDEA: 1}
# Short words share few syllables, and topping that up would only link the top-ups together.
AIMS = {
    Partnership.SYLLABLE: Aim(ideal=Range(2.0, 3.5), bounds=Range(0, 5)),
    Partnership.IDEA: Aim(ideal=Range(1.5, 3.0), bounds=Range(0, 100)),
}


def class_deck(own: Sequence[Card], size: int | None, seed: int, referee: Referee) -> Audit:
    """Without a size, the smallest deck whose games last. No size drops a word of `own`."""
    if size is None:
        sizes = [
            min(round(growth * max(len(own), SMALLEST / GROWTHS[0])), LARGEST_BUILT)
            for growth in GROWTHS
        ]
    else:
        sizes = [size]
    sizes = sorted({max(size, len(own)) for size in sizes})
    check_size(sizes[0])
    random = source(seed, "deck")
    prices = _top_ups(own, sizes[-1], referee)
    pool = [*own, *prices]
    links = links_between(pool, DeckKnowledge(referee, pool))
    costs = np.array(
        [0.0] * len(own) + [it + CHANCE_PRICE * random.random() for it in prices.values()]
    )
    junior = np.ones(len(pool), dtype=bool)
    for size in sizes:
        chosen = select(links, junior, costs, len(own), Goal(size, NEEDED, AIMS, ()), random)
        audit = played(audit_of(chosen, pool, links), referee, level=CHILD_LEVEL)
        if not audit.too_quick:
            break
    return audit


def _top_ups(own: Sequence[Card], size: int, referee: Referee) -> dict[Card, float]:
    """The junior words to choose from, and their prices: partners of the list are cheap."""
    juniors = list(new_to(own, Stock(referee).juniors))
    served = Counter(
        card
        for kind in RATES
        for partners in partners_among(own, juniors, kind, referee)
        for card in partners[:PARTNERS_OFFERED]
    )
    strangers = [card for card in juniors if card not in served][:size]
    prices = {card: PARTNER_PRICE * min(count, 3) for card, count in served.items()}
    prices |= dict.fromkeys(strangers, STRANGER_PRICE)
    lookups = referee.lexicon.look_up_all([card.word for card in prices])
    for card, lookup in zip(list(prices), lookups, strict=True):
        word = lookup.words[0]
        prices[card] += NO_NOUN_PRICE * (word.kind is not Kind.NOUN)
        prices[card] += UNFAMILIAR_PRICE * (word.familiarity < FAMILIAR)
    return prices
