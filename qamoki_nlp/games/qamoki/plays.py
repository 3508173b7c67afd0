"""Putting a card down, once the move is known to be legal."""

from msgspec.structs import replace

from qamoki_nlp.games.qamoki.actions import Announce, Beside, Cover, Play, SetAside
from qamoki_nlp.games.qamoki.claims import open_window
from qamoki_nlp.games.qamoki.events import Covered, PasmokiLaid, WasSetAside
from qamoki_nlp.games.qamoki.legal import check
from qamoki_nlp.games.qamoki.setup import DRAWN_PER_CARD_SET_ASIDE, FACE_UP
from qamoki_nlp.games.qamoki.state import State, put, without
from qamoki_nlp.games.qamoki.stock import draw, turn_up
from qamoki_nlp.games.qamoki.table import Claim, Phase, Pile, Zone
from qamoki_nlp.games.qamoki.turns import after_play, begin_turn
from qamoki_nlp.games.qamoki.view import View, view_of


def play(state: State, seat: int, action: Play | SetAside) -> State:
    view = view_of(state, seat)
    check(view, action)
    if state.phase is Phase.RACE:
        state = begin_turn(state, seat, opening=True)
    if isinstance(action, SetAside):
        return _set_aside(state, seat, action.card)
    if isinstance(action, Cover):
        return _cover(state, view, action)
    target = view.tops[action.target]
    if isinstance(action, Beside):
        return _lay_beside(state, seat, action, target)
    return _announce(state, seat, action, target)


def _cover(state: State, view: View, action: Cover) -> State:
    seat, source = view.me, view.zone_of(action.card)
    assert source
    victim, target = view.owners.get(action.target), view.tops[action.target]
    state = _lift(state, seat, action.card, source)
    covered = target.under(state.pile_of(action.card))
    if victim is None:
        state = replace(state, centre=put(state.centre, state.centre.index(target), covered))
    else:
        reserve = put(state.reserves[victim], state.reserves[victim].index(target), covered)
        state = replace(state, reserves=put(state.reserves, victim, reserve))
    state = state.after(Covered.of(seat, action.card, covered.face, target, source, victim))
    if source is Zone.CENTRE and len(state.centre) < FACE_UP:
        state = turn_up(state, FACE_UP - len(state.centre))
    return after_play(state, seat, action.card)


def _lay_beside(state: State, seat: int, action: Beside, target: Pile) -> State:
    card = state.setup.cards[action.card]
    if not card.joker:
        claim = Claim(seat, (action.card,), target, face=card, reasons=action.reasons)
        return open_window(state, claim)
    state = _lift(state, seat, action.card, Zone.HAND).after(
        PasmokiLaid(seat, action.card, target), centre=(*state.centre, state.pile_of(action.card))
    )
    return after_play(state, seat, action.card)


def _announce(state: State, seat: int, action: Announce, target: Pile) -> State:
    claim = Claim(seat, (action.card,), target, action.word, reasons=action.reasons)
    if (cover := action.cover) is not None:
        claim = replace(claim, cards=(action.card, cover), face=state.setup.cards[cover])
    return replace(state, phase=Phase.HEARING, claim=claim)


def _set_aside(state: State, seat: int, card: int) -> State:
    state = _lift(state, seat, card, Zone.HAND).after(WasSetAside(seat, card))
    state = draw(state, seat, DRAWN_PER_CARD_SET_ASIDE)
    return replace(state, aside=(*state.aside, card), passed=without(state.passed, seat))


def _lift(state: State, seat: int, card: int, source: Zone) -> State:
    if source is Zone.HAND:
        return replace(state, hands=put(state.hands, seat, without(state.hands[seat], card)))
    piles = state.centre if source is Zone.CENTRE else state.reserves[seat]
    left = tuple(
        pile if pile.top != card else pile.uncovered() for pile in piles if pile.cards != (card,)
    )
    if source is Zone.CENTRE:
        return replace(state, centre=left, centre_card_moved=True)
    return replace(state, reserves=put(state.reserves, seat, left))
