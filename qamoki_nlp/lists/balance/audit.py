"""A deck measured against what plays well."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.bots.qamoki.simulation import Figures, simulate
from qamoki_nlp.engine.rules import Outcome
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.setup import Options
from qamoki_nlp.lists.balance.links import Links, links_between
from qamoki_nlp.lists.balance.standards import (
    ADULT_LEVEL,
    FEWEST_TURNS,
    PLAYERS,
    RATES,
    SMALLEST_DECK,
    Partnership,
    pairs_among,
    partners_needed,
)
from qamoki_nlp.lists.batches import Progress
from qamoki_nlp.referee.referee import Referee

GAMES, GAMES_AT_ONCE = 200, 40
CLEAR_LEAD = 2.33  # standard deviations: chance gives as much once in a hundred


class Lack(NamedTuple):
    """A card with too few partners of one kind."""

    card: Card
    kind: Partnership
    partners: int
    needed: int


class Audit(NamedTuple):
    cards: tuple[Card, ...]
    partners: dict[Partnership, list[int]]  # of each card
    games: Figures | None  # None when the deck is too small to play

    @property
    def juniors(self) -> int:
        return sum(card.junior for card in self.cards)

    @property
    def needed(self) -> dict[Partnership, int]:
        return partners_needed(len(self.cards), self.juniors)

    def counts(self, kind: Partnership) -> list[int]:
        """The partners of each card that can have some of this kind."""
        both = zip(self.cards, self.partners[kind], strict=True)
        return [count for card, count in both if card.junior or kind is not Partnership.JUNIOR]

    def rate(self, kind: Partnership) -> float:
        """The percentage of pairs of cards that are linked."""
        return round(50 * sum(self.partners[kind]) / max(pairs_among(len(self.cards)), 1), 2)

    @property
    def rates_missed(self) -> list[Partnership]:
        return [kind for kind, (low, high) in RATES.items() if not low <= self.rate(kind) <= high]

    @property
    def lacks(self) -> list[Lack]:
        return [
            Lack(card, kind, partners, needed)
            for kind, needed in self.needed.items()
            for card, partners in zip(self.cards, self.partners[kind], strict=True)
            if partners < needed and (card.junior or kind is not Partnership.JUNIOR)
        ]

    @property
    def too_quick(self) -> bool:
        return self.games is not None and self.games.median_turns < FEWEST_TURNS

    @property
    def faults(self) -> int:
        return len(self.rates_missed) + len(self.lacks) + self.too_quick

    @property
    def plays_well(self) -> bool:
        return self.games is not None and not self.faults


def audit_deck(
    cards: Sequence[Card],
    referee: Referee,
    games: int = GAMES,
    level: str = ADULT_LEVEL,
    progress: Progress | None = None,
) -> Audit:
    deck = _in_order(cards)
    knowledge = DeckKnowledge(referee, deck)
    links = links_between(deck, knowledge, progress)
    places = {card: place for place, card in enumerate(deck)}
    partners = {
        kind: [counts[places[card]] for card in cards]
        for kind, counts in counted(deck, links).partners.items()
    }
    return Audit(tuple(cards), partners, _games(deck, knowledge, referee, games, level))


def counted(cards: Sequence[Card], links: Links) -> Audit:
    """The quick half of an audit: partners and rates, and no games yet."""
    partners = {kind: grid.sum(axis=1).tolist() for kind, grid in links.items()}
    return Audit(tuple(cards), partners, None)


def played(audit: Audit, referee: Referee, games: int = GAMES, level: str = ADULT_LEVEL) -> Audit:
    """The games are seeded, so a deck's figures never vary, whatever the order of its rows."""
    if audit.games:
        return audit
    deck = _in_order(audit.cards)
    return audit._replace(games=_games(deck, DeckKnowledge(referee, deck), referee, games, level))


def _in_order(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.word)


def _games(
    deck: list[Card], knowledge: DeckKnowledge, referee: Referee, games: int, level: str
) -> Figures | None:
    if len(deck) < SMALLEST_DECK:
        return None
    knowledge.grade_all()
    options = Options(
        strictness=referee.strictness, strict_sounds=referee.strict_sounds, final_e=referee.final_e
    )
    return simulate(deck, knowledge, [level] * PLAYERS, games, options=options, enough=_is_settled)


def _is_settled(outcomes: Sequence[Outcome | None]) -> bool:
    """Whether the median is clearly on one side of the standard, by a sign test."""
    games = len(outcomes)
    lead = sum(1 if not end or end.turns >= FEWEST_TURNS else -1 for end in outcomes)
    return games % GAMES_AT_ONCE == 0 and abs(lead) >= CLEAR_LEAD * math.sqrt(games)
