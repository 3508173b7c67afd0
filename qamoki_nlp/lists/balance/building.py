"""A balanced deck from the user's words, around a theme, or for juniors."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.bots.qamoki.knowledge import Grade
from qamoki_nlp.engine.chance import shuffled, source
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.lists.balance.audit import Audit, counted, played
from qamoki_nlp.lists.balance.links import Grid, Links, links_between, partners_among
from qamoki_nlp.lists.balance.selection import Aim, Goal, Quota, select
from qamoki_nlp.lists.balance.standards import (
    BOX_JUNIORS,
    BOX_WORDS,
    RATES,
    SMALLEST_DECK,
    Partnership,
    Range,
    partners_needed,
)
from qamoki_nlp.lists.balance.stock import Stock, new_to
from qamoki_nlp.lists.word_checks import as_typed
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Strictness

tr = Catalogue("decks")


LARGEST_BUILT = 1_000
POOL_PER_CARD = 2
SHARES = {Kind.NAME: 0.15, Kind.ADJECTIVE: 0.10}
JUNIOR_QUOTA_WEIGHT, KIND_QUOTA_WEIGHT = 25.0, 4.0
OWN_PRICE, THEME_PRICE, LAST_CANDIDATE_PRICE, PLAIN_PRICE = -26.0, -10.0, 3.0, 4.0
FAVOURITES, FAVOURITE_PRICE = 90, -24.0  # the first candidates, which children love most
CHANCE_PRICE = 2.0  # at most, so that another seed gives another deck
FEWEST_ON_THEME, CLOSEST_TO_THEME = 5, 20
SPARE_COMPANIONS = 2
AMPLE_TURNS = 14  # a deck that barely passes would fail after the least change
# The fewer the links, the longer the game: the second aims are for when the first fail.
AIMS = (
    {
        Partnership.SYLLABLE: Aim(ideal=Range(5.2, 5.7), bounds=Range(4.7, 6.3)),
        Partnership.IDEA: Aim(ideal=Range(2.0, 2.3), bounds=Range(1.7, 2.6)),
    },
    {
        Partnership.SYLLABLE: Aim(ideal=Range(4.7, 4.9), bounds=Range(4.6, 5.2)),
        Partnership.IDEA: Aim(ideal=Range(1.7, 1.9), bounds=Range(1.6, 2.9)),
    },
)


class Request(NamedTuple):
    size: int = BOX_WORDS
    own: Sequence[Card] = ()  # all kept if they fit, otherwise chosen from
    themes: Sequence[str] = ()
    junior: bool = False  # every card, rather than the box's share
    seed: int = 0


class Built(NamedTuple):
    audit: Audit
    own: int  # how many cards are the user's words
    on_theme: int


def build_deck(request: Request, referee: Referee) -> Built:
    """The best deck found. Its audit tells whether it plays well: own words may forbid it."""
    check_size(request.size)
    random = source(request.seed, "deck")
    stock = Stock(referee)
    own = _own_cards(request, random)
    themed = _on_theme(request, stock, referee)
    pool, base_prices = _pool(request, own, themed, stock, referee)
    prices = np.array([price + CHANCE_PRICE * random.random() for price in base_prices])
    junior = np.array([card.junior for card in pool])
    knowledge = DeckKnowledge(referee, pool)
    links = links_between(pool, knowledge)
    arguable = np.isin(knowledge.grade_all(), (Grade.WEAK, Grade.DEBATABLE))
    kept = len(own) if len(own) <= request.size else 0
    goal = _goal(request, pool, len(own), referee)
    audits = []
    for attempt in (goal, goal._replace(aims=AIMS[1], spare=0, arguable=arguable)):
        chosen = select(links, junior, prices, kept, attempt, random)
        audit = audit_of(chosen, pool, links)
        audits.append(audit if audit.faults else played(audit, referee))
        if (audits[-1].plays_well and _turns(audits[-1]) >= AMPLE_TURNS) or kept == request.size:
            break
    best = played(min(reversed(audits), key=lambda audit: (audit.faults, -_turns(audit))), referee)
    cards = set(best.cards)
    return Built(best, len(cards.intersection(own)), len(cards.intersection(themed)))


def check_size(size: int) -> None:
    if not SMALLEST_DECK <= size <= LARGEST_BUILT:
        raise QamokiError(
            tr.coded(
                "bad_deck_size",
                "The size must be from {smallest}, the fewest words for four players, to "
                "{largest:,}.",
            ),
            smallest=SMALLEST_DECK,
            largest=LARGEST_BUILT,
        )


def audit_of(chosen: Grid, pool: Sequence[Card], links: Links) -> Audit:
    """The chosen cards in alphabetical order, counted but not played."""
    numbers = sorted(np.flatnonzero(chosen).tolist(), key=lambda at: bare(pool[at].word))
    among = {kind: grid[np.ix_(numbers, numbers)] for kind, grid in links.items()}
    return counted([pool[at] for at in numbers], among)


def _turns(audit: Audit) -> float:
    return audit.games.median_turns if audit.games else 0


def _own_cards(request: Request, random: Random) -> list[Card]:
    own = request.own
    if len(own) > (most := POOL_PER_CARD * max(request.size, BOX_WORDS)):
        own = shuffled(own, random)[:most]
    return [replace(card, junior=True) if request.junior else card for card in own]


def _on_theme(request: Request, stock: Stock, referee: Referee) -> dict[Card, float]:
    """The cards that share an idea with a theme, and how closely, from 0 to 1."""
    themed: dict[Card, float] = {}
    strict = referee.with_settings(strictness=Strictness.STRICT)
    candidates = set(stock.candidates)
    for theme in request.themes:
        cards = _juniors(stock) if request.junior else stock.everything
        if not referee.ideas.meanings(referee.lexicon.look_up(theme)).concepts:
            close = ", ".join(referee.lexicon.suggestions(theme))
            advice = (
                tr("Did you mean {words}?").with_fields(words=close)
                if close
                else tr("Give one French noun, such as cuisine.")
            )
            raise QamokiError(
                tr.coded(
                    "unknown_theme", "The referee knows nothing about the theme “{theme}”. {advice}"
                ),
                theme=theme[:80],
                advice=advice,
            )
        (found,) = partners_among([Card(theme)], cards, Partnership.IDEA, strict)
        if len(found) < FEWEST_ON_THEME:
            raise QamokiError(
                tr.coded(
                    "narrow_theme",
                    "Too few familiar three-syllable words go with “{theme}” ({found}). Try a "
                    "broader theme, or give your own words in a file.",
                ),
                theme=theme,
                found=len(found),
            )
        # Words that nobody picked for a family game are trusted only when they are very close.
        found = [it for rank, it in enumerate(found) if rank < CLOSEST_TO_THEME or it in candidates]
        for rank, card in enumerate(found):
            themed[card] = max(themed.get(card, 0), 1 / (1 + rank / CLOSEST_TO_THEME))
    return themed


def _juniors(stock: Stock) -> list[Card]:
    return [card for card in stock.candidates if card.junior]


def _pool(
    request: Request, own: list[Card], themed: dict[Card, float], stock: Stock, referee: Referee
) -> tuple[list[Card], list[float]]:
    """The cards to choose from, the user's first, and their prices."""
    prices = {
        card: LAST_CANDIDATE_PRICE * place / len(stock.candidates)
        + FAVOURITE_PRICE * max(1 - place / FAVOURITES, 0) * (request.size >= BOX_WORDS)
        for place, card in enumerate(stock.candidates)
        if card.junior or not request.junior
    }
    prices |= {card: THEME_PRICE * closeness for card, closeness in themed.items()}
    if not request.junior and 0 < len(own) < request.size:
        prices = dict.fromkeys(_companions(own, request.size, stock, referee), PLAIN_PRICE) | prices
    if not request.junior and (missing := POOL_PER_CARD * request.size - len(prices)) > 0:
        plain = [card for card in stock.everything if card not in prices]
        prices |= dict.fromkeys(plain[:missing], PLAIN_PRICE)
    others = list(new_to(own, prices))
    if len(own) + len(others) < request.size:
        raise QamokiError(
            tr.coded(
                "too_few_words",
                "Only {found} words are known to suit this deck, not {size}. Lower --size, or "
                "give more words in a file.",
            ),
            found=len(own) + len(others),
            size=request.size,
        )
    return own + others, [OWN_PRICE] * len(own) + [prices[card] for card in others]


def _companions(own: list[Card], size: int, stock: Stock, referee: Referee) -> Iterator[Card]:
    """Partners for the user's words, from the whole stock where the candidates have too few."""
    needed = partners_needed(size, 0)
    candidates = set(stock.candidates)
    for kind in RATES:
        wanted = needed[kind] + SPARE_COMPANIONS
        for partners in partners_among(own, stock.everything, kind, referee):
            yield from sorted(partners, key=lambda card: card not in candidates)[:wanted]


def _goal(request: Request, pool: list[Card], own: int, referee: Referee) -> Goal:
    size = request.size
    free = max(size - own, 0)
    junior = np.array([card.junior for card in pool])
    own_juniors = round(junior[:own].sum() * min(size / max(own, 1), 1))
    juniors = size if request.junior else round(size * BOX_JUNIORS / BOX_WORDS)
    juniors = min(max(juniors, own_juniors), own_juniors + free)
    quotas = [Quota(junior, juniors, JUNIOR_QUOTA_WEIGHT)]
    if free and not request.themes:
        lookups = referee.lexicon.look_up_all([card.word for card in pool])
        kinds = np.array([as_typed(lookup).words[0].kind for lookup in lookups])
        for kind, share in SHARES.items():
            count = np.count_nonzero(kinds[:own] == kind) + round(share * free)
            quotas.append(Quota(kinds == kind, int(count), KIND_QUOTA_WEIGHT))
    return Goal(size, partners_needed(size, juniors), AIMS[0], quotas)
