"""The state of a match, split into what everyone sees and what is secret."""

from enum import StrEnum, auto

from msgspec import Struct

from qamoki_nlp.engine.rules import Tagged
from qamoki_nlp.games.kems.actions import Call, Gesture
from qamoki_nlp.games.kems.cards import Cards

GESTURE_TIME = 1600


class Phase(StrEnum):
    HUDDLE = auto()  # between rounds, while the teams agree on their signs
    CHANGE = auto()  # the centre is bare, and new cards are coming
    HUNT = auto()
    LAST_CALL = auto()
    OVER = auto()


class TurnedUp(Tagged, frozen=True):
    cards: Cards


class SetAside(Tagged, frozen=True):
    cards: Cards


class Dealt(Tagged, frozen=True):
    redeals: int


class Swapped(Tagged, frozen=True):
    at: int
    seat: int
    give: int
    take: int


class Gestured(Tagged, frozen=True):
    at: int
    seat: int
    gesture: Gesture

    @property
    def until(self) -> int:
        return self.at + GESTURE_TIME


class Result(Tagged, frozen=True):
    """How a round ended. Every hand is then shown."""

    at: int
    duration: int
    caller: int | None  # None, like the call, when the round is void
    call: Call | None
    right: bool
    points: tuple[int, ...]  # by team
    hands: tuple[Cards, ...]


Event = Dealt | TurnedUp | SetAside | Swapped | Gestured | Result


class Table(Struct, frozen=True):
    """All that is public."""

    target: int
    scores: tuple[int, ...]  # by team
    gestures: tuple[Gestured | None, ...]  # each seat's latest in this round
    swaps: tuple[Swapped | None, ...]  # likewise
    choosers: tuple[int, ...]  # of signs: a team's people, or else its first seat
    phase: Phase = Phase.HUDDLE
    round: int = 0
    began: int = 0  # when this round was dealt
    deadline: int = 0  # when the clock will end this phase
    centre: Cards = ()
    stock: int = 0
    ready: tuple[int, ...] = ()  # seats; in a huddle, those who have agreed on a sign
    results: tuple[Result, ...] = ()
    moves: int = 0
    event: Event | None = None  # what the last move did

    @property
    def teams(self) -> int:
        return len(self.scores)

    @property
    def seats(self) -> range:
        return range(len(self.gestures))

    @property
    def playing(self) -> bool:
        return self.phase not in (Phase.HUDDLE, Phase.OVER)

    @property
    def awaited(self) -> tuple[int, ...]:
        if self.phase is Phase.HUDDLE:
            return tuple(seat for seat in self.choosers if seat not in self.ready)
        return tuple(self.seats) if self.playing else ()

    def team_of(self, seat: int) -> int:
        return seat % len(self.scores)

    def members(self, team: int) -> tuple[int, int]:
        return team, team + self.teams

    def partner_of(self, seat: int) -> int:
        return (seat + self.teams) % len(self.gestures)

    def rivals_of(self, seat: int) -> list[int]:
        return [other for other in self.seats if self.team_of(other) != self.team_of(seat)]

    def free_at(self, seat: int) -> int:
        """When that player's hands are free again to swap or to gesture."""
        gesture = self.gestures[seat]
        return gesture.until if gesture else 0


class State(Struct, frozen=True):
    table: Table
    hands: tuple[Cards, ...]
    stock: Cards
    aside: Cards
    signs: tuple[Gesture | None, ...]  # by team


class View(Struct, frozen=True):
    me: int
    hand: Cards
    sign: Gesture | None  # in a huddle, the team's latest proposal
    table: Table
