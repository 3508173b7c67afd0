"""Qamoki as the engine sees it."""

from typing import Any, ClassVar

from msgspec.structs import replace

from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import CLOCK, REFEREE, SECOND, IllegalMoveError, Outcome, Plan
from qamoki_nlp.games.qamoki import actions, claims, plays, refusals, turns
from qamoki_nlp.games.qamoki.actions import Action, TimeUp
from qamoki_nlp.games.qamoki.setup import Setup
from qamoki_nlp.games.qamoki.state import State
from qamoki_nlp.games.qamoki.table import Claim, Phase
from qamoki_nlp.games.qamoki.view import View, view_of

QamokiMatch = Match[State, Action, View]

PROKO_WINDOW = 4 * SECOND  # to contest a card
PROKO_PATIENCE = 30 * SECOND  # without a card played, the table counts as stuck


class QamokiRules:
    name: ClassVar[str] = "qamoki"
    setup_type: ClassVar[Any] = Setup
    action_type: ClassVar[Any] = Action

    def __init__(self, setup: Setup) -> None:
        setup.check()
        self.setup = setup

    def start(self) -> State:
        return turns.deal(self.setup)

    def awaited(self, state: State) -> tuple[int, ...]:
        if state.phase is Phase.PLAY:
            return tuple(state.seats) if self.setup.options.real_time else (state.seat,)
        if state.phase in (Phase.HEARING, Phase.RULING):
            return (REFEREE,)
        return state.waiting

    def alarm(self, state: State) -> Plan[Action] | None:
        options = self.setup.options
        if state.phase is Phase.WINDOW and options.real_time:
            return Plan(state.window_opened + PROKO_WINDOW, TimeUp())
        if state.phase is not Phase.PLAY:
            return None
        if options.real_time:
            return Plan(state.since + state.stopped + PROKO_PATIENCE, TimeUp())
        # Bots take their time only so that people can read their moves.
        if options.turn_time and not self.setup.players[state.seat].level:
            return Plan(state.since + state.stopped + options.turn_time * SECOND, TimeUp())
        return None

    def apply(self, state: State, actor: int, action: Action, at: int) -> State:
        stopped = state.stopped + (at - state.now if state.claim else 0)
        state = replace(state, events=(), now=at, stopped=stopped)
        if state.claim:
            return _answer(state, state.claim, actor, action)
        return _play(state, actor, action)

    def view(self, state: State, seat: int) -> View:
        return view_of(state, seat)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome


def _play(state: State, actor: int, action: Action) -> State:
    real_time = state.setup.options.real_time
    match action:
        case actions.Cover():
            return plays.cover(state, actor, action)
        case actions.Beside():
            return plays.lay_beside(state, actor, action)
        case actions.Announce():
            return plays.announce(state, actor, action)
        case actions.SetAside():
            return plays.set_aside(state, actor, action.card)
        case actions.Pass() if real_time and actor in state.passed:
            raise IllegalMoveError(refusals.STUCK_ALREADY)
        case actions.Pass():
            return turns.admit_stuck(state, actor) if real_time else turns.end_turn(state)
        case TimeUp() if actor == CLOCK:
            return turns.unblock(state) if real_time else turns.end_turn(state, timed_out=True)
    raise IllegalMoveError(refusals.NOT_NOW)


def _answer(state: State, claim: Claim, actor: int, action: Action) -> State:
    match state.phase, action:
        case Phase.WINDOW, actions.Allow():
            return claims.allow(state, claim, actor)
        case Phase.WINDOW, TimeUp() if actor == CLOCK:
            return claims.allow(state, claim, *state.waiting)
        case Phase.WINDOW, actions.Contest():
            return claims.contest(state, claim, actor)
        case Phase.HEARING, actions.Hear() as hearing:
            return claims.hear(state, claim, hearing)
        case Phase.RULING, actions.Rule() as ruling:
            return claims.rule(state, claim, ruling)
        case Phase.VOTE | Phase.WORD_VOTE, actions.Vote(keep=keep):
            return claims.vote(state, claim, actor, keep=keep)
    raise IllegalMoveError(refusals.NOT_NOW)
