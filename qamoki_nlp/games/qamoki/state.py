"""The whole truth about a match, which only the rules see."""

from random import Random
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from qamoki_nlp.engine.chance import source
from qamoki_nlp.engine.rules import REFEREE, Outcome
from qamoki_nlp.games.qamoki.events import Event
from qamoki_nlp.games.qamoki.scoring import DealResult
from qamoki_nlp.games.qamoki.setup import Setup
from qamoki_nlp.games.qamoki.table import Claim, Pair, Phase, Pile

T = TypeVar("T")


class State(Struct, frozen=True):
    setup: Setup
    stock: tuple[int, ...] = ()
    hands: tuple[tuple[int, ...], ...] = ()
    reserves: tuple[tuple[Pile, ...], ...] = ()
    centre: tuple[Pile, ...] = ()
    aside: tuple[int, ...] = ()
    shuffles: int = 0
    turned_up: int = 0  # in PROKO, since the table became crowded

    deal: int = 1
    results: tuple[DealResult, ...] = ()
    barred: frozenset[Pair] = frozenset()
    upheld: frozenset[Pair] = frozenset()  # ideas that the people kept against the referee

    phase: Phase = Phase.PLAY
    turn: int = 0  # in PROKO, the cards played so far
    turns_by_seat: tuple[int, ...] = ()
    seat: int = 0
    opener: int | None = None
    opening: bool = False  # the first card of the deal is still to be played
    moved: tuple[int, ...] = ()  # this turn
    fresh: tuple[int, ...] = ()  # the latest cards to reach the table
    centre_card_moved: bool = False
    drew: bool = False
    passed: tuple[int, ...] = ()  # in a row with nothing to draw or, in PROKO, stuck

    claim: Claim | None = None
    waiting: tuple[int, ...] = ()  # seats that have yet to answer it, to race or to be ready
    against: tuple[int, ...] = ()

    now: int = 0
    stopped: int = 0  # time spent on claims, during which the clock of the match stands still
    since: int = 0  # on that clock, when the turn began or the PROKO table last changed
    window_opened: int = 0

    events: tuple[Event, ...] = ()  # of the last action
    outcome: Outcome | None = None

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def awaited(self) -> tuple[int, ...]:
        if self.phase is Phase.PLAY:
            return tuple(self.seats) if self.setup.options.real_time else (self.seat,)
        return (REFEREE,) if self.phase in (Phase.HEARING, Phase.RULING) else self.waiting

    def chance(self, *purpose: object) -> Random:
        """A stream for this purpose in this deal."""
        return source(self.setup.seed, *purpose, *(("in deal", self.deal) if self.deal > 1 else ()))

    def cards_left(self, seat: int) -> int:
        return len(self.hands[seat]) + sum(len(pile.cards) for pile in self.reserves[seat])

    def after(self, event: Event, /, **changes: Any) -> "State":
        return replace(self, events=(*self.events, event), **changes)

    def pile_of(self, card: int) -> Pile:
        return Pile((card,), (self.setup.cards[card],))


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[int, ...], *unwanted: int) -> tuple[int, ...]:
    return tuple(item for item in items if item not in unwanted)
