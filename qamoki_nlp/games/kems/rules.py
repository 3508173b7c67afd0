"""Kem's for the engine. During a round every seat is awaited at once."""

from itertools import count
from operator import add
from typing import Any, ClassVar, NamedTuple

import msgspec
from msgspec.structs import replace

from qamoki_nlp.engine.chance import pick, shuffled, source
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import CLOCK, SECOND, IllegalMoveError, Outcome, Plan
from qamoki_nlp.games.kems import calls, legal
from qamoki_nlp.games.kems.actions import (
    GESTURES,
    Action,
    Agree,
    Gesture,
    Make,
    Ready,
    Swap,
    TimeUp,
)
from qamoki_nlp.games.kems.cards import CENTRE, HAND, Cards, most_alike, pack
from qamoki_nlp.games.kems.setup import Setup
from qamoki_nlp.games.kems.table import (
    Dealt,
    Gestured,
    Phase,
    Result,
    SetAside,
    State,
    Swapped,
    Table,
    TurnedUp,
    View,
)

FIRST_LOOK = 3 * SECOND  # at a new hand, before the first hunt
CHANGE_TIME = 1500
LULL = 6 * SECOND  # without a swap, after which the hunt closes
LAST_CALL_TIME = 8 * SECOND
TOO_MANY_ALIKE = 3
TARGET_REACHED = "target"


class Deal(NamedTuple):
    hands: tuple[Cards, ...]
    stock: Cards
    redeals: int = 0


class KemsRules:
    name: ClassVar[str] = "kems"
    action_type: ClassVar[Any] = Action

    def __init__(self, setup: Setup) -> None:
        setup.options.check(len(setup.players))
        self.setup = setup
        self._seats = tuple(range(len(setup.players)))

    @staticmethod
    def read_setup(saved: object, version: int) -> Setup:
        return msgspec.convert(saved, Setup)

    def start(self) -> State:
        players, options = self.setup.players, self.setup.options
        teams, nothing = len(players) // 2, (None,) * len(players)
        people = {seat for seat in self._seats if not players[seat].level}
        choosers = people | {team for team in range(teams) if team + teams not in people}
        table = Table(options.target, (0,) * teams, nothing, nothing, tuple(sorted(choosers)))
        return State(table, ((),) * len(players), pack(options.cards), (), (None,) * teams)

    def awaited(self, state: State) -> tuple[int, ...]:
        return state.table.awaited

    def legal_actions(self, state: State, seat: int, now: int) -> list[Action]:
        return legal.legal_actions(self.view(state, seat), now)

    def default_action(self, state: State, seat: int) -> Action | None:
        """Only a huddle waits: the team's sign so far, or one drawn for it."""
        if state.table.playing or seat not in state.table.awaited:
            return None
        team = state.table.team_of(seat)
        return Agree(state.signs[team] or pick(GESTURES, source(self.setup.seed, "sign", team)))

    def alarm(self, state: State) -> Plan[Action] | None:
        return Plan(state.table.deadline, TimeUp()) if state.table.playing else None

    def view(self, state: State, seat: int) -> View:
        if seat < 0:
            return View(seat, (), None, state.table)
        return View(seat, state.hands[seat], state.signs[state.table.team_of(seat)], state.table)

    def outcome(self, state: State) -> Outcome | None:
        table = state.table
        if table.phase is not Phase.OVER:
            return None
        winners = (s for s in self._seats if table.scores[table.team_of(s)] >= table.target)
        return Outcome(tuple(winners), TARGET_REACHED, table.round)

    def apply(self, state: State, actor: int, action: Action, at: int) -> State:
        if actor != CLOCK and (reason := legal.refusal(self.view(state, actor), action, at)):
            raise IllegalMoveError(reason)
        match action:
            case Agree(sign):
                return self._agree(state, actor, sign, at)
            case Make(gesture):
                return _gesture(state, Gestured(at, actor, gesture))
            case Swap(give, take):
                return _swap(state, Swapped(at, actor, give, take))
            case Ready():
                return _ready(state, actor, at)
            case TimeUp():
                return _time_up(state, at)
        return _end_round(state, calls.settled(state, actor, action, at))

    def deal(self, round_: int) -> Deal:
        """Shuffle again for as long as anyone is dealt three of a kind."""
        random, redeals = source(self.setup.seed, "deal", round_), count()
        while True:
            cards = shuffled(pack(self.setup.options.cards), random)
            hands = tuple(tuple(sorted(cards[HAND * s : HAND * (s + 1)])) for s in self._seats)
            deal = Deal(hands, cards[HAND * len(hands) :], next(redeals))
            if max(map(most_alike, hands)) < TOO_MANY_ALIKE:
                return deal

    def _agree(self, state: State, seat: int, sign: Gesture, at: int) -> State:
        table = state.table
        team, ready = table.team_of(seat), table.ready
        if sign is not state.signs[team]:
            # A partner who named another sign must answer this one.
            ready = tuple(other for other in ready if other != table.partner_of(seat))
        state = replace(state, signs=_with(state.signs, team, sign))
        if len(ready) + 1 < len(table.choosers):
            return _shown(state, ready=(*ready, seat), event=None)
        deal, nothing = self.deal(table.round + 1), (None,) * len(self._seats)
        return _shown(
            replace(state, hands=deal.hands, stock=deal.stock, aside=()),
            phase=Phase.CHANGE,
            round=table.round + 1,
            began=at,
            deadline=at + FIRST_LOOK,
            centre=(),
            stock=len(deal.stock),
            ready=(),
            gestures=nothing,
            swaps=nothing,
            event=Dealt(deal.redeals),
        )


KemsMatch = Match[State, Action, View]


def _shown(state: State, **changes: object) -> State:
    """Finish a move by changing what everyone sees."""
    return replace(state, table=replace(state.table, moves=state.table.moves + 1, **changes))


def _with(items: tuple[Any, ...], index: int, item: object) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _gesture(state: State, made: Gestured) -> State:
    return _shown(state, gestures=_with(state.table.gestures, made.seat, made), event=made)


def _swap(state: State, swap: Swapped) -> State:
    table, hand = state.table, state.hands[swap.seat]
    hand = _with(hand, hand.index(swap.give), swap.take)
    return _shown(
        replace(state, hands=_with(state.hands, swap.seat, hand)),
        centre=_with(table.centre, table.centre.index(swap.take), swap.give),
        swaps=_with(table.swaps, swap.seat, swap),
        ready=(),  # the card put down may interest anyone
        deadline=swap.at + LULL,
        event=swap,
    )


def _ready(state: State, seat: int, at: int) -> State:
    table = state.table
    if len(table.ready) + 1 == len(table.seats):
        return _close_hunt(state, at)
    return _shown(state, ready=(*table.ready, seat), event=None)


def _close_hunt(state: State, at: int) -> State:
    centre = state.table.centre
    phase, wait = (Phase.CHANGE, CHANGE_TIME) if state.stock else (Phase.LAST_CALL, LAST_CALL_TIME)
    state = replace(state, aside=state.aside + centre)
    return _shown(
        state, phase=phase, deadline=at + wait, centre=(), ready=(), event=SetAside(centre)
    )


def _time_up(state: State, at: int) -> State:
    if state.table.phase is Phase.HUNT:
        return _close_hunt(state, at)
    if state.table.phase is Phase.LAST_CALL:
        return _end_round(state, calls.void(state, at))
    centre, stock = state.stock[:CENTRE], state.stock[CENTRE:]
    return _shown(
        replace(state, stock=stock),
        phase=Phase.HUNT,
        deadline=at + LULL,
        centre=centre,
        stock=len(stock),
        event=TurnedUp(centre),
    )


def _end_round(state: State, result: Result) -> State:
    table = state.table
    scores = tuple(map(add, table.scores, result.points))
    phase = Phase.OVER if max(scores) >= table.target else Phase.HUDDLE
    results = (*table.results, result)
    return _shown(state, phase=phase, scores=scores, ready=(), results=results, event=result)
