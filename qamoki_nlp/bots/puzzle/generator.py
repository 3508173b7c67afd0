"""The puzzle of a date.

The hand grows along its own solution. Each new card is the one that makes random play succeed as
seldom as the day of the week asks. Chance comes from the date alone, and the search counts its
tries, never its time, so every machine finds the same puzzle.
"""

import datetime
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from operator import itemgetter
from random import Random
from typing import NamedTuple

import numpy as np

from qamoki_nlp.engine.chance import shuffled, source
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.puzzle.setup import Idea, Setup
from qamoki_nlp.games.puzzle.solver import CERTAIN, Position, Solver, Step, as_bits, members
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Catalogue, Language, Phrase
from qamoki_nlp.referee.ideas import BARS
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.referee.syllables import hear
from qamoki_nlp.terms import Link, Verdict

tr = Catalogue("rules")


class Day(NamedTuple):
    table: int
    hand: int
    odds: tuple[int, int]  # random play lays the hand once in so many tries: from, to


WEEK = (
    Day(3, 5, (6, 10)),
    Day(3, 5, (10, 16)),
    Day(4, 6, (16, 25)),
    Day(4, 6, (25, 36)),
    Day(4, 7, (36, 55)),
    Day(4, 7, (55, 85)),
    Day(4, 8, (85, 600)),
)
POOL = 130  # cards of the deck that a day's puzzle is made from
STARTS = 2000
CARDS_WEIGHED, CARDS_FOLLOWED = 14, 2  # for each place in the hand
PATIENCE = 30_000  # positions
LEAST_ODDS = 6
FEWEST_OF_EACH_LINK = 2  # in the solution
ORDERS_TRIED = 12


def daily_puzzle(
    date: datetime.date, deck: Sequence[Card], referee: Referee, name: str = ""
) -> Setup:
    """For everyone to get the same, pass the built-in deck and a referee with no house."""
    random, day = source(date.toordinal(), "puzzle"), WEEK[date.weekday()]
    pool = _Pool([c for c in _cards_of(date, deck) if _has_one_split(c, referee)], referee)
    for solution in pool.solutions(day, random):
        if setup := pool.laid_out(solution, date, Player(name), random):
            return setup
    raise QamokiError(tr.coded("no_puzzle", "This deck has too few links for a puzzle."))


def _cards_of(date: datetime.date, deck: Sequence[Card]) -> tuple[Card, ...]:
    """Each day takes its own stretch of the week's shuffle, so that words seldom come back."""
    cards = shuffled(deck, source(date.toordinal() - date.weekday(), "week"))
    # Stretches overlap their neighbours, which a stride of three keeps days apart.
    start = 3 * date.weekday() % len(WEEK) * len(cards) // len(WEEK)
    return (cards[start:] + cards[:start])[:POOL]


def _has_one_split(card: Card, referee: Referee) -> bool:
    """Otherwise `judge` would accept syllables that the card does not show."""
    return hear(referee.lexicon.look_up(card.word)).meanings == (card.sounds,)


class _Solution(NamedTuple):
    start: Position
    steps: tuple[Step, ...]


class _Pool:
    def __init__(self, cards: Sequence[Card], referee: Referee) -> None:
        self.cards, self.referee = cards, referee
        words = [card.word for card in cards]
        scores = np.nan_to_num(referee.idea_scores(words, words))
        accepted = BARS[referee.strictness].accepted
        syllables = [
            as_bits(number for number, other in enumerate(cards) if card.shares_syllable(other))
            for card in cards
        ]
        self.solver = Solver(syllables, _rows(scores >= accepted))
        # One solution must rest on ideas that are plain to anyone.
        self.plain = Solver(syllables, _rows(scores >= (1 + accepted) / 2))

    def solutions(self, day: Day, random: Random) -> Iterator[_Solution]:
        everything = (1 << len(self.cards)) - 1
        for _ in range(STARTS):
            table = as_bits(shuffled(members(everything), random)[: day.table])
            wanted = shuffled(
                ([*Link] * FEWEST_OF_EACH_LINK + [None] * day.hand)[: day.hand], random
            )
            rest = Position(everything & ~table, table)
            yield from self._grow(_Solution(Position(0, table), ()), rest, wanted, day, random)

    def _grow(
        self,
        so_far: _Solution,
        rest: Position,
        wanted: Sequence[Link | None],
        day: Day,
        random: Random,
    ) -> Iterator[_Solution]:
        """`rest` is the table once `so_far` is laid, with the rest of the pool as a hand."""
        if not wanted:
            yield so_far
            return
        (hand, table), (easiest, hardest) = so_far.start, day.odds
        fitting = (step for step in self.plain.steps(rest) if wanted[0] in (None, step.link))
        weighed = [
            (self.solver.chance(start := Position(hand | 1 << step.card, table)), start, step)
            for step in shuffled(fitting, random)[:CARDS_WEIGHED]
        ]
        not_too_hard = (entry for entry in weighed if entry[0] > CERTAIN // hardest)
        for chance, start, step in sorted(not_too_hard, key=itemgetter(0))[:CARDS_FOLLOWED]:
            # A long search settles for less. Each card to come is expected to halve the chance.
            odds = max(LEAST_ODDS, easiest * PATIENCE // max(PATIENCE, self.solver.positions_seen))
            if chance <= CERTAIN // odds * 2 ** (len(wanted) - 1):
                longer = _Solution(start, (*so_far.steps, step))
                yield from self._grow(longer, rest.after(step), wanted[1:], day, random)

    def laid_out(
        self, solution: _Solution, date: datetime.date, player: Player, random: Random
    ) -> Setup | None:
        """In an order that gives nothing to a player who lays the first card that fits."""
        for _ in range(ORDERS_TRIED):
            hand, table = (shuffled(members(cards), random) for cards in solution.start)
            if not any(_hasty_wins(self.solver, table, hand)):
                return self._judged(date, player, table, hand, solution.steps)
        return None

    def _judged(
        self,
        date: datetime.date,
        player: Player,
        table: Sequence[int],
        hand: Sequence[int],
        steps: Sequence[Step],
    ) -> Setup | None:
        """The puzzle, unless `judge` would disagree with the printed syllables of some pair."""
        chosen = [*table, *hand]
        cards = tuple(self.cards[number] for number in chosen)
        pairs = [(a, b) for a, b in combinations(range(len(cards)), 2) if b >= len(table)]
        judgements = self.referee.judge_all((cards[a].word, cards[b].word) for a, b in pairs)
        ideas = []
        for (a, b), judgement in zip(pairs, judgements, strict=True):
            printed = Verdict.ACCEPTED if cards[a].shares_syllable(cards[b]) else Verdict.REFUSED
            if judgement.syllable.verdict is not printed or cards[a].is_form_of(cards[b]):
                return None
            if judgement.idea.verdict is not Verdict.REFUSED:
                reasons = (Phrase(*map(e.phrase, Language)) for e in judgement.idea.evidence)
                accepted = judgement.idea.verdict is Verdict.ACCEPTED
                ideas.append(Idea((a, b), accepted, next(reasons, None) if accepted else None))
        solution = tuple(Step(chosen.index(c), chosen.index(t), link) for c, t, link in steps)
        size = len(table)
        return Setup(date, (player,), cards[:size], cards[size:], tuple(ideas), solution)


def _rows(linked: np.ndarray) -> list[int]:
    return [as_bits(np.flatnonzero(row).tolist()) for row in linked]


def _hasty_wins(solver: Solver, table: Sequence[int], hand: Sequence[int]) -> Iterator[bool]:
    """Whether laying the first card that fits wins, in each way to read through the cards."""
    for links in permutations(Link):
        for priorities in permutations(range(len(Step._fields))):
            tops, position = list(table), Position(as_bits(hand), as_bits(table))
            while steps := solver.steps(position):
                ranks = [(hand.index(c), tops.index(t), links.index(way)) for c, t, way in steps]
                _, step = min(zip(([r[p] for p in priorities] for r in ranks), steps, strict=True))
                place = tops.index(step.target) if step.link is Link.SYLLABLE else len(tops)
                tops[place : place + 1] = [step.card]
                position = position.after(step)
            yield not position.hand
