"""The one driver loop. Its clock is virtual: the caller says how far it may run."""

import math
from collections.abc import Mapping
from typing import Generic, Protocol, TypeVar

from qamoki_nlp.engine.match import Match, Move, ViewT
from qamoki_nlp.engine.rules import CLOCK, ActionT, Outcome, Plan, StateT

ViewT_contra = TypeVar("ViewT_contra", contravariant=True)

SAFETY_CAP = 50_000  # moves; far beyond any match that the rules bring to an end


class Bot(Protocol[ViewT_contra, ActionT]):
    def plan(self, view: ViewT_contra, now: int) -> Plan[ActionT] | None:
        """Asked whenever the bot is awaited and something has happened.

        The answer replaces its earlier plan, so a bot that stands by one returns it again.
        """


class Runner(Generic[StateT, ActionT, ViewT]):
    """Plays the bots, the referee and the clock. Any other seat is a person's, who calls `act`."""

    def __init__(
        self, match: Match[StateT, ActionT, ViewT], bots: Mapping[int, Bot[ViewT, ActionT]]
    ) -> None:
        self.match = match
        self.bots = dict(bots)
        self.now = match.time
        self._plans: dict[int, Plan[ActionT] | None] = {}

    @property
    def people_awaited(self) -> list[int]:
        return [seat for seat in self.match.awaited if seat not in self.bots]

    def seat(self, seat: int, bot: Bot[ViewT, ActionT] | None) -> None:
        """Let a bot play this seat from now on or, with None, give it back to a person."""
        self._plans.pop(seat, None)
        self.bots.pop(seat, None)
        if bot:
            self.bots[seat] = bot

    def due(self) -> int | None:
        """When a bot or the clock next means to act, or to think again."""
        earliest = self._earliest()
        return max(self.now, earliest[1].at) if earliest else None

    def act(self, actor: int, action: ActionT) -> None:
        """Make a move at the present time, or raise IllegalMoveError."""
        self._earliest()  # bots see every state, even between two moves of people
        self._play(actor, action)

    def step(self, until: int | None = None) -> Move[ActionT] | None:
        """Make the next planned move. If none is due by `until`, bring the clock there."""
        limit = math.inf if until is None else until
        while (earliest := self._earliest()) and earliest[1].at <= limit:
            actor, plan = earliest
            self.now = max(self.now, plan.at)
            if plan.action is None:
                del self._plans[actor]
            else:
                self._play(actor, plan.action)
                return self.match.log[-1]
        self.now = max(self.now, until or 0)
        return None

    def advance(self, duration: int) -> None:
        """Let that much time pass, with every move that falls within it."""
        until = self.now + duration
        while self.step(until):
            pass

    def finish(self) -> Outcome | None:
        """Play on without waiting. None if the match stalls or reaches the safety cap."""
        while len(self.match.log) < SAFETY_CAP and self.step():
            pass
        return self.match.outcome

    def remind_bots(self) -> None:
        """Show a resumed match's past to bots that remember what they see."""
        rules = self.match.rules
        times = [0, *(move.at for move in self.match.log)]
        for state, at in zip(self.match.history(), times[:-1], strict=False):
            for seat in rules.awaited(state):
                if seat in self.bots:
                    self.bots[seat].plan(rules.view(state, seat), at)

    def _play(self, actor: int, action: ActionT) -> None:
        self.match.play(Move(self.now, actor, action))
        self._plans.clear()

    def _earliest(self) -> tuple[int, Plan[ActionT]] | None:
        match = self.match
        alarm = match.rules.alarm(match.state)
        earliest = (CLOCK, alarm) if alarm else None
        for actor in match.awaited:
            if actor in self.bots and actor not in self._plans:
                self._plans[actor] = self.bots[actor].plan(match.view(actor), self.now)
            plan = self._plans.get(actor)
            if plan and (earliest is None or plan.at < earliest[1].at):
                earliest = actor, plan
        return earliest
