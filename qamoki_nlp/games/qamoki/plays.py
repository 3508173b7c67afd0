"""Putting a card down."""

from msgspec.structs import replace

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.qamoki import refusals
from qamoki_nlp.games.qamoki.actions import Announce, Beside, Cover
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.claims import open_window
from qamoki_nlp.games.qamoki.events import Covered, PasmokiLaid, WasSetAside, Zone
from qamoki_nlp.games.qamoki.setup import FACE_UP, TALLEST_RESERVE_PILE, Variant
from qamoki_nlp.games.qamoki.state import State, put, without
from qamoki_nlp.games.qamoki.stock import draw, drawable, turn_up
from qamoki_nlp.games.qamoki.table import Claim, Phase, Pile, pair
from qamoki_nlp.games.qamoki.turns import after_play
from qamoki_nlp.terms import Joker

DRAWN_PER_CARD_SET_ASIDE = 2


def cover(state: State, seat: int, action: Cover) -> State:
    if state.setup.options.real_time:
        raise IllegalMoveError(refusals.IDEAS_ONLY)
    source = _zone(state, seat, action.card)
    victim, target = _find_top(state, action.target)
    card = state.setup.cards[action.card]
    if state.opening and (card.joker or source is not Zone.HAND or victim is not None):
        raise IllegalMoveError(refusals.OPENING)
    if source is not Zone.HAND or victim is not None:
        _check_reserve_move(state, seat, action.card, source, victim, target)
    _check_fit(state, card, target)

    state = _lift(state, seat, action.card, source)
    covered = target.under(state.pile_of(action.card))
    if victim is None:
        state = replace(state, centre=put(state.centre, state.centre.index(target), covered))
    else:
        reserve = put(state.reserves[victim], state.reserves[victim].index(target), covered)
        state = replace(state, reserves=put(state.reserves, victim, reserve))
    state = state.after(Covered(seat, action.card, target, source, victim))
    if source is Zone.CENTRE and len(state.centre) < FACE_UP:
        state = turn_up(state, FACE_UP - len(state.centre))
    return after_play(state, seat, action.card)


def lay_beside(state: State, seat: int, action: Beside) -> State:
    card, target = _from_hand_to_centre(state, seat, action)
    if target.face.joker:
        raise IllegalMoveError(refusals.NOTHING_BESIDE_JOKER)
    if card.joker is Joker.SURMOKI:
        raise IllegalMoveError(refusals.SURMOKI_COVERS)
    if card.joker:
        if state.setup.options.expert:
            raise IllegalMoveError(refusals.MUST_ANNOUNCE)
        state = _lift(state, seat, action.card, Zone.HAND).after(
            PasmokiLaid(seat, action.card, target),
            centre=(*state.centre, state.pile_of(action.card)),
        )
        return after_play(state, seat, action.card)
    if pair(card, target.face) in state.barred:
        raise IllegalMoveError(refusals.BARRED, a=card.label, b=target.face.label)
    _check_not_announced_for_it(state, card, target)
    return open_window(
        state, Claim(seat, (action.card,), target, face=card, reasons=action.reasons)
    )


def announce(state: State, seat: int, action: Announce) -> State:
    card, target = _from_hand_to_centre(state, seat, action)
    if not (card.joker and state.setup.options.expert):
        raise IllegalMoveError(refusals.NOTHING_TO_ANNOUNCE)
    claim = Claim(seat, (action.card,), target, action.word, reasons=action.reasons)
    hand = state.hands[seat]
    if card.joker is Joker.SURMOKI:
        if action.cover is not None:
            raise IllegalMoveError(refusals.COVER_SURMOKI_LATER)
    elif action.cover is not None or len(hand) > 1:
        if (
            action.cover is None
            or action.cover not in hand
            or state.setup.cards[action.cover].joker
        ):
            raise IllegalMoveError(refusals.PASMOKI_NEEDS_COVER)
        claim = replace(
            claim, cards=(action.card, action.cover), face=state.setup.cards[action.cover]
        )
    return replace(state, phase=Phase.HEARING, claim=claim)


def set_aside(state: State, seat: int, card: int) -> State:
    if not state.setup.options.real_time:
        raise IllegalMoveError(refusals.ASIDE_IN_PROKO)
    if card not in state.hands[seat]:
        raise IllegalMoveError(refusals.NOT_YOURS)
    if drawable(state) < DRAWN_PER_CARD_SET_ASIDE:
        raise IllegalMoveError(refusals.TOO_FEW_TO_DRAW)
    state = _lift(state, seat, card, Zone.HAND).after(WasSetAside(seat, card))
    state = draw(state, seat, DRAWN_PER_CARD_SET_ASIDE)
    return replace(state, aside=(*state.aside, card), passed=without(state.passed, seat))


def _zone(state: State, seat: int, card: int) -> Zone:
    if card in state.hands[seat]:
        return Zone.HAND
    if any(pile.top == card for pile in state.reserves[seat]):
        return Zone.RESERVE
    if state.setup.options.variant is Variant.VIV and any(p.top == card for p in state.centre):
        return Zone.CENTRE
    raise IllegalMoveError(refusals.NOT_YOURS)


def _find_top(state: State, card: int) -> tuple[int | None, Pile]:
    """The pile that a card tops, and whose reserve it is in."""
    for owner, piles in ((None, state.centre), *enumerate(state.reserves)):
        for pile in piles:
            if pile.top == card:
                return owner, pile
    raise IllegalMoveError(refusals.NOT_A_TOP)


def _from_hand_to_centre(state: State, seat: int, action: Beside | Announce) -> tuple[Card, Pile]:
    source = _zone(state, seat, action.card)
    owner, target = _find_top(state, action.target)
    if state.opening:
        raise IllegalMoveError(refusals.OPENING)
    if source is not Zone.HAND or owner is not None:
        raise IllegalMoveError(refusals.RESERVES_BY_SYLLABLE)
    return state.setup.cards[action.card], target


def _check_reserve_move(
    state: State, seat: int, card: int, source: Zone, victim: int | None, target: Pile
) -> None:
    if victim == seat:
        raise IllegalMoveError(refusals.OWN_RESERVE)
    if state.setup.cards[card].joker or target.face.joker:
        raise IllegalMoveError(refusals.RESERVES_BY_SYLLABLE)
    if victim is not None and len(target.cards) >= TALLEST_RESERVE_PILE:
        raise IllegalMoveError(refusals.RESERVE_PILE_FULL)
    if source is Zone.CENTRE:
        if victim is None:
            raise IllegalMoveError(refusals.CENTRE_TO_RESERVE)
        if card in state.moved:
            raise IllegalMoveError(refusals.MOVED_ALREADY)
        if state.centre_card_moved:
            raise IllegalMoveError(refusals.ONE_CENTRE_CARD)


def _check_fit(state: State, card: Card, target: Pile) -> None:
    if target.face.joker:
        return
    if card.joker and state.setup.options.expert:
        raise IllegalMoveError(refusals.MUST_ANNOUNCE)
    if card.joker is Joker.PASMOKI:
        raise IllegalMoveError(refusals.PASMOKI_GOES_BESIDE)
    if not card.joker and card.sounds.isdisjoint(target.face.sounds):
        raise refusals.NoSharedSyllableError(card, target.face)
    _check_not_announced_for_it(state, card, target)


def _check_not_announced_for_it(state: State, card: Card, target: Pile) -> None:
    """Announcing one's own card would turn an expert joker into an easy one."""
    just_announced = target.top in state.moved and state.setup.cards[target.top].joker
    if just_announced and card.is_form_of(target.face):
        raise IllegalMoveError(refusals.SAME_WORD, a=target.face.label, b=card.label)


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
