"""A game in progress: its rules, its state and the log that led there."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from qamoki_nlp.engine.rules import CLOCK, ActionT, IllegalMoveError, Outcome, Plan, Rules, StateT
from qamoki_nlp.language import Catalogue

tr = Catalogue("rules")


ViewT = TypeVar("ViewT")

NOT_AWAITED = tr.coded("not_awaited", "It is not your move.")
OUT_OF_TIME = tr.coded("out_of_time", "This move disagrees with the clock.")


class Move(Struct, Generic[ActionT], frozen=True):
    at: int
    actor: int
    action: ActionT


class Match(Generic[StateT, ActionT, ViewT]):
    def __init__(self, rules: Rules[StateT, ActionT, ViewT]) -> None:
        self.rules = rules
        self.state = rules.start()
        self.log: list[Move[ActionT]] = []
        self.listeners: list[Callable[[Move[ActionT]], None]] = []

    @property
    def awaited(self) -> tuple[int, ...]:
        return self.rules.awaited(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    @property
    def time(self) -> int:
        """When the last move was made."""
        return self.log[-1].at if self.log else 0

    def view(self, seat: int) -> ViewT:
        return self.rules.view(self.state, seat)

    def legal_actions(self, seat: int, now: int) -> Sequence[ActionT]:
        return self.rules.legal_actions(self.state, seat, now)

    def default_action(self, seat: int) -> ActionT | None:
        return self.rules.default_action(self.state, seat)

    def play(self, move: Move[ActionT]) -> None:
        """Apply and log a move, then tell the listeners. A refused move changes nothing."""
        if move.at < self.time:
            raise IllegalMoveError(OUT_OF_TIME)
        if move.actor == CLOCK:
            self._check_alarm(move)
        elif move.actor not in self.awaited:
            raise IllegalMoveError(NOT_AWAITED)
        self.state = self.rules.apply(self.state, move.actor, move.action, move.at)
        self.log.append(move)
        for listener in self.listeners:
            listener(move)

    def history(self) -> Iterator[StateT]:
        """Every state so far, the first included."""
        state = self.rules.start()
        yield state
        for move in self.log:
            state = self.rules.apply(state, move.actor, move.action, move.at)
            yield state

    def _check_alarm(self, move: Move[ActionT]) -> None:
        alarm: Plan[ActionT] | None = self.rules.alarm(self.state)
        if alarm is None or alarm.action != move.action or move.at < alarm.at:
            raise IllegalMoveError(OUT_OF_TIME)
