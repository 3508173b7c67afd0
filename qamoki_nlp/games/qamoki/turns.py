"""The deal, whose turn it is, and the end."""

from msgspec.structs import replace

from qamoki_nlp.engine.chance import pick, shuffled, source
from qamoki_nlp.engine.rules import Outcome
from qamoki_nlp.games.qamoki.events import Ended, Passed, TimedOut, TurnBegan
from qamoki_nlp.games.qamoki.setup import FACE_UP, HAND, RESERVE, Setup, Variant
from qamoki_nlp.games.qamoki.state import State, put
from qamoki_nlp.games.qamoki.stock import draw, take_words, turn_up
from qamoki_nlp.games.qamoki.table import Phase

WENT_OUT = "went out"
FEWEST_CARDS = "fewest cards"


def deal(setup: Setup) -> State:
    cards = shuffled(range(len(setup.cards)), source(setup.seed, "deal"))
    count = len(setup.players)
    hands = tuple(cards[seat * HAND : (seat + 1) * HAND] for seat in range(count))
    state = State(setup, cards[count * HAND :], hands, ((),) * count)
    if setup.options.variant is Variant.VIV:
        for seat in state.seats:
            state, words = take_words(state, RESERVE)
            reserve = tuple(state.pile_of(card) for card in words)
            state = replace(state, reserves=put(state.reserves, seat, reserve))
    state = turn_up(state, FACE_UP)
    return state if setup.options.real_time else _find_opener(state)


def after_play(state: State, seat: int, *cards: int) -> State:
    """Go on once these cards are down for good."""
    state = replace(state, phase=Phase.PLAY, claim=None, passed=(), fresh=cards)
    if state.setup.options.real_time:
        state = replace(state, turn=state.turn + 1, since=state.now - state.stopped)
    else:
        state = replace(state, moved=state.moved + cards)
    if not state.cards_left(seat):
        return _end(state, (seat,), WENT_OUT)
    return _draw_for_turn(state) if state.opening else state


def end_turn(state: State, *, timed_out: bool = False) -> State:
    seat = state.seat
    state = state.after(TimedOut(seat) if timed_out else Passed(seat, bool(state.moved)))
    if state.opening:
        state = _draw_for_turn(state)
    state = replace(state, passed=() if state.moved or state.drew else (*state.passed, seat))
    if len(state.passed) == len(state.seats):
        return _end_on_fewest_cards(state)
    return _draw_for_turn(_begin_turn(state, (seat + 1) % len(state.seats), opening=False))


def admit_stuck(state: State, seat: int) -> State:
    state = state.after(Passed(seat, played=False), passed=(*state.passed, seat))
    return unblock(state) if len(state.passed) == len(state.seats) else state


def unblock(state: State) -> State:
    """Give a stuck PROKO table new cards."""
    renewed = turn_up(state, FACE_UP)
    # Covering piles feeds the draw pile, so without a limit this could go on for ever.
    if renewed.centre == state.centre or renewed.shuffles > 1:
        return _end_on_fewest_cards(state)
    fresh = tuple(pile.top for pile in renewed.centre if pile not in state.centre)
    return replace(renewed, passed=(), fresh=fresh, since=state.now - state.stopped)


def _find_opener(state: State) -> State:
    cards = state.setup.cards
    while True:
        sounds = frozenset().union(*(pile.face.sounds for pile in state.centre))
        able = [s for s in state.seats if any(cards[c].sounds & sounds for c in state.hands[s])]
        if able:
            return _begin_turn(state, pick(able, source(state.setup.seed, "opener")), opening=True)
        before, state = state, turn_up(state, 1)
        if state.centre == before.centre:
            seat = pick(state.seats, source(state.setup.seed, "opener"))
            return _draw_for_turn(_begin_turn(state, seat, opening=False))


def _begin_turn(state: State, seat: int, *, opening: bool) -> State:
    return state.after(
        TurnBegan(seat, opening),
        seat=seat,
        turn=state.turn + 1,
        opening=opening,
        moved=(),
        centre_card_moved=False,
        since=state.now - state.stopped,
    )


def _draw_for_turn(state: State) -> State:
    drawn = draw(state, state.seat)
    return replace(drawn, opening=False, drew=drawn.hands != state.hands)


def _end_on_fewest_cards(state: State) -> State:
    fewest = min(map(state.cards_left, state.seats))
    winners = tuple(seat for seat in state.seats if state.cards_left(seat) == fewest)
    return _end(state, winners, FEWEST_CARDS)


def _end(state: State, winners: tuple[int, ...], cause: str) -> State:
    outcome = Outcome(winners, cause, state.turn)
    return state.after(Ended(outcome), phase=Phase.OVER, outcome=outcome)
