"""Qamoki as the engine sees it."""

from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import CLOCK, SECOND, IllegalMoveError, Outcome, Plan
from qamoki_nlp.games.qamoki import actions, claims, dealing, legal, plays, refusals, turns
from qamoki_nlp.games.qamoki.actions import Action, TimeUp
from qamoki_nlp.games.qamoki.setup import Setup
from qamoki_nlp.games.qamoki.state import State
from qamoki_nlp.games.qamoki.table import Claim, Phase
from qamoki_nlp.games.qamoki.view import View, view_of

QamokiMatch = Match[State, Action, View]

PROKO_WINDOW = 4 * SECOND  # to contest a card
# By edition. Without a card played for so long, the table counts as stuck.
PROKO_PATIENCE = {1: 30 * SECOND, 2: 8 * SECOND}
RACE_PATIENCE = 20 * SECOND  # before one more card is turned up


class QamokiRules:
    name: ClassVar[str] = "qamoki"
    action_type: ClassVar[Any] = Action

    def __init__(self, setup: Setup) -> None:
        setup.check()
        self.setup = setup

    @staticmethod
    def read_setup(saved: object, version: int) -> Setup:
        setup = msgspec.convert(saved, Setup)
        return replace(setup, options=replace(setup.options, edition=1)) if version == 1 else setup

    def start(self) -> State:
        return dealing.first_deal(self.setup)

    def awaited(self, state: State) -> tuple[int, ...]:
        return state.awaited

    def legal_actions(self, state: State, seat: int, now: int) -> list[Action]:
        return legal.legal_actions(view_of(state, seat))

    def default_action(self, state: State, seat: int) -> Action | None:
        return legal.default_action(view_of(state, seat))

    def alarm(self, state: State) -> Plan[Action] | None:
        options, since = self.setup.options, state.since + state.stopped
        if state.phase is Phase.WINDOW and options.real_time:
            return Plan(state.window_opened + PROKO_WINDOW, TimeUp())
        if state.phase is Phase.RACE:
            return Plan(since + RACE_PATIENCE, TimeUp())
        if state.phase is not Phase.PLAY:
            return None
        if options.real_time:
            return Plan(since + PROKO_PATIENCE[options.edition], TimeUp())
        # Bots take their time only so that people can read their moves.
        if options.turn_time and not self.setup.players[state.seat].level:
            return Plan(since + options.turn_time * SECOND, TimeUp())
        return None

    def apply(self, state: State, actor: int, action: Action, at: int) -> State:
        if isinstance(action, TimeUp) and actor != CLOCK:
            raise IllegalMoveError(refusals.NOT_NOW)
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
    if isinstance(action, actions.Play | actions.SetAside) and state.phase is not Phase.BETWEEN:
        return plays.play(state, actor, action)
    match state.phase, action:
        case Phase.BETWEEN, actions.Ready():
            return dealing.ready(state, actor)
        case Phase.RACE, actions.Pass():
            return dealing.give_up_race(state, actor)
        case Phase.RACE, TimeUp():
            return dealing.prolong_race(state)
        case Phase.PLAY, actions.Pass() if real_time and actor in state.passed:
            raise IllegalMoveError(refusals.STUCK_ALREADY)
        case Phase.PLAY, actions.Pass():
            return turns.admit_stuck(state, actor) if real_time else turns.end_turn(state)
        case Phase.PLAY, TimeUp():
            return turns.unblock(state) if real_time else turns.end_turn(state, timed_out=True)
    raise IllegalMoveError(refusals.NOT_NOW)


def _answer(state: State, claim: Claim, actor: int, action: Action) -> State:
    match state.phase, action:
        case Phase.WINDOW, actions.Allow():
            return claims.allow(state, claim, actor)
        case Phase.WINDOW, TimeUp():
            return claims.allow(state, claim, *state.waiting)
        case Phase.WINDOW, actions.Contest():
            return claims.contest(state, claim, actor)
        case Phase.PLEA, actions.Plead(text=text):
            return claims.plead(state, claim, text)
        case Phase.HEARING, actions.Hear() as hearing:
            return claims.hear(state, claim, hearing)
        case Phase.RULING, actions.Rule() as ruling:
            return claims.rule(state, claim, ruling)
        case Phase.VOTE | Phase.WORD_VOTE | Phase.APPEAL_VOTE, actions.Vote(keep=keep):
            return claims.vote(state, claim, actor, keep=keep)
        case Phase.APPEAL, actions.Concede():
            return claims.settle(state, claim)
        case Phase.APPEAL, actions.Appeal():
            return claims.appeal(state, claim, actor)
    raise IllegalMoveError(refusals.NOT_NOW)
