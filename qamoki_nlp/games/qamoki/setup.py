"""Everything that is fixed before the deal."""

from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.qamoki.cards import PASMOKI, SURMOKI, Card
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Strictness

tr = Catalogue("rules")


FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
HAND = 6
FACE_UP = 4
RESERVE = 3
TALLEST_RESERVE_PILE = 2  # without a limit, players bury each other and the match drags
SMALLEST_STOCK = 8
WORDS_PER_JOKER = 22  # of each kind, as in the box: 440 words for 20
JUNIOR_WORDS_PER_JOKER = 8


class Variant(StrEnum):
    CLASSIC = "classic"
    KID = "kid"
    PROKO = "proko"
    VIV = "viv"


class Jokers(StrEnum):
    EASY = "easy"
    EXPERT = "expert"


class Contests(StrEnum):
    REFEREE = "referee"
    VOTE = "vote"


class Options(Struct, frozen=True):
    variant: Variant = Variant.CLASSIC
    jokers: Jokers = Jokers.EASY
    contests: Contests = Contests.REFEREE
    contest_penalty: bool = False
    turn_time: int = 0  # seconds; 0 is no limit
    strictness: Strictness = Strictness.NORMAL
    strict_sounds: bool = False

    @property
    def real_time(self) -> bool:
        return self.variant is Variant.PROKO

    @property
    def expert(self) -> bool:
        return self.jokers is Jokers.EXPERT

    def check(self) -> None:
        if self.expert and self.variant is Variant.KID:
            raise QamokiError(
                tr.coded(
                    "kid_expert_jokers",
                    "QAMOKID is for children, and has only easy Surmokis: no expert jokers.",
                )
            )
        if self.expert and self.real_time:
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
        if self.options.variant is Variant.KID:
            return tuple(card for card in self.deck if card.junior)
        return self.deck

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The cards of this match. Everywhere else, a card is its index here."""
        if self.options.real_time:
            return self.words
        if self.options.variant is Variant.KID:
            return self.words + (SURMOKI,) * (len(self.words) // JUNIOR_WORDS_PER_JOKER)
        return self.words + (SURMOKI, PASMOKI) * max(1, len(self.words) // WORDS_PER_JOKER)

    def check(self) -> None:
        self.options.check()
        count, variant = len(self.players), self.options.variant
        check_player_count(count)
        each = HAND + RESERVE * (variant is Variant.VIV)
        needed = count * each + FACE_UP + SMALLEST_STOCK
        if len(self.words) < needed:
            kind = tr("junior words") if variant is Variant.KID else tr("words")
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
