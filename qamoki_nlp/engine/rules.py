"""What the engine asks of a game. Time is counted in whole milliseconds of a virtual clock."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from qamoki_nlp.errors import QamokiError

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT_co = TypeVar("ViewT_co", covariant=True)

# Seats count from 0. These two act like players, so the log alone can replay a match.
REFEREE = -1
CLOCK = -2
ONLOOKER = -3  # never acts, and sees only what is public
SECOND = 1000


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name).lower()


class Tagged(Struct, frozen=True, tag_field="event", tag=_snake_case):
    """The base of events, so that two of the same shape stay apart in JSON."""


class Player(Struct, frozen=True):
    name: str
    level: str | None = None  # a bot's level; None for a person


class Plan(Struct, Generic[ActionT], frozen=True):
    """An action to take at a given time. With no action: think again then."""

    at: int
    action: ActionT | None


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]  # seats
    cause: str
    turns: int


class IllegalMoveError(QamokiError):
    """The rules refuse this action. Nothing has changed."""


class Rules(Protocol[StateT, ActionT, ViewT_co]):
    """Pure functions over immutable states, given everything that is fixed at the start."""

    name: ClassVar[str]
    action_type: ClassVar[Any]  # a union of tagged Structs

    def __init__(self, setup: Any) -> None:
        """Raise QamokiError if no match can be played so."""

    @staticmethod
    def read_setup(saved: object, version: int) -> Any:
        """The setup, a Struct with `seed` and `players`, from a save of that version."""

    @property
    def setup(self) -> Any: ...

    def start(self) -> StateT: ...

    def awaited(self, state: StateT) -> tuple[int, ...]:
        """Who may act now: one seat, several, or the referee. Nobody once it is over."""

    def legal_actions(self, state: StateT, seat: int, now: int) -> Sequence[ActionT]:
        """What that seat may do, with any free text left blank. Nothing if it is not awaited."""

    def default_action(self, state: StateT, seat: int) -> ActionT | None:
        """What a time-out plays for that seat. None where the match does not wait for it."""

    def alarm(self, state: StateT) -> Plan[ActionT] | None:
        """What the clock will do, and when, unless someone acts first."""

    def apply(self, state: StateT, actor: int, action: ActionT, at: int) -> StateT:
        """The next state, or IllegalMoveError. The actor is awaited, or is the ringing clock."""

    def view(self, state: StateT, seat: int) -> ViewT_co:
        """What that seat, the referee or an onlooker may know."""

    def outcome(self, state: StateT) -> Outcome | None: ...
