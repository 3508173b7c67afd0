"""Everything that is fixed before the deal."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property
from typing import Literal

from msgspec import Struct

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.qamoki.cards import JOKER_CARDS, Card
from qamoki_nlp.games.qamoki.variants import Variant as Variant
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Strictness

tr = Catalogue("rules")


FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
HAND = 6
FACE_UP = 4
TALLEST_RESERVE_PILE = 2  # without a limit, players bury each other and the match drags
SMALLEST_STOCK = 8
DRAWN_PER_CARD_SET_ASIDE = 2
FEWEST_FOR_A_MAJORITY = 3
TURNS_WITHOUT_JOKERS = 2  # in a match of several deals, so that no deal ends before them
TURNS_PER_JOKER = 5  # there too: after so many each, everyone gets another
USUAL_ROUNDS, MOST_ROUNDS = 3, 24


class Jokers(StrEnum):
    EASY = "easy"
    EXPERT = "expert"


class Contests(StrEnum):
    REFEREE = "referee"
    VOTE = "vote"


class Options(Struct, frozen=True):
    variant: Variant = Variant.CLASSIC
    jokers: Jokers = Jokers.EASY
    contests: Contests | None = None  # None: a vote among three people or more
    contest_penalty: bool = False
    turn_time: int = 0  # seconds; 0 is no limit
    strictness: Strictness = Strictness.NORMAL
    strict_sounds: bool = False
    final_e: bool = False
    rounds: int = 1  # deals
    refusal_penalty: bool | None = None  # None: only in a match of several deals
    opening_race: bool = False  # for people who each see their own hand
    edition: Literal[1, 2] = 2  # of the house rulings: a saved match keeps those it began with

    @property
    def real_time(self) -> bool:
        return self.variant.rules.real_time

    @property
    def expert(self) -> bool:
        return self.jokers is Jokers.EXPERT

    @property
    def argued(self) -> bool:
        """Whether a contest has a plea, and an appeal to the people."""
        return self.edition > 1

    @property
    def penalizes_refusals(self) -> bool:
        return self.rounds > 1 if self.refusal_penalty is None else self.refusal_penalty

    def majority_decides(self, players: Sequence[Player]) -> bool:
        """Whether every contest goes to a vote, on which the referee only advises."""
        if self.contests is None:
            return sum(not player.level for player in players) >= FEWEST_FOR_A_MAJORITY
        return self.contests is Contests.VOTE

    def check(self) -> None:
        rules = self.variant.rules
        if not 1 <= self.rounds <= MOST_ROUNDS:
            raise QamokiError(
                tr.coded("bad_rounds", "A match has 1 to {most} deals, not {rounds}."),
                most=MOST_ROUNDS,
                rounds=self.rounds,
            )
        if self.expert and rules.jokers and not rules.expert_jokers:
            raise QamokiError(
                tr.coded(
                    "kid_expert_jokers",
                    "QAMOKID is for children, and has only easy Surmokis: no expert jokers.",
                )
            )
        if self.expert and not rules.jokers:
            raise QamokiError(
                tr.coded(
                    "proko_expert_jokers",
                    "QAMOKI-PROKO is played without jokers, so they cannot be expert.",
                )
            )
        if self.turn_time and self.real_time:
            raise QamokiError(
                tr.coded("proko_turn_time", "QAMOKI-PROKO has no turns, so it has no turn time.")
            )


class Setup(Struct, frozen=True, dict=True):
    seed: int
    players: tuple[Player, ...]
    options: Options
    deck: tuple[Card, ...]  # word cards only

    @cached_property
    def words(self) -> tuple[Card, ...]:
        if self.options.variant.rules.junior_only:
            return tuple(card for card in self.deck if card.junior)
        return self.deck

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The cards of this match. Everywhere else, a card is its index here."""
        rules = self.options.variant.rules
        shared = len(self.players) * rules.jokers_each * (self.options.rounds > 1)
        of_each_kind = max(1, len(self.words) // rules.words_per_joker, shared)
        return self.words + tuple(JOKER_CARDS[kind] for kind in rules.jokers) * of_each_kind

    @cached_property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if not player.level)

    def check(self) -> None:
        self.options.check()
        count, rules = len(self.players), self.options.variant.rules
        check_player_count(count)
        each = HAND + rules.reserve
        needed = count * each + FACE_UP + SMALLEST_STOCK
        if len(self.words) < needed:
            kind = tr("junior words") if rules.junior_only else tr("words")
            raise QamokiError(
                tr.coded(
                    "deck_too_small",
                    "{count} players need at least {needed} {kind}; the deck has {size}.",
                ),
                count=count,
                needed=needed,
                kind=kind,
                size=len(self.words),
            )


def check_player_count(count: int) -> None:
    if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
        raise QamokiError(
            tr.coded("bad_player_count", "Qamoki is for {fewest} to {most} players, not {count}."),
            fewest=FEWEST_PLAYERS,
            most=MOST_PLAYERS,
            count=count,
        )
