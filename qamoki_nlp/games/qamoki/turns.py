"""Whose turn it is, and the end of a deal."""

from msgspec.structs import replace

from qamoki_nlp.games.qamoki import scoring
from qamoki_nlp.games.qamoki.events import DealEnded, Ended, Passed, TimedOut, TurnBegan
from qamoki_nlp.games.qamoki.setup import FACE_UP, TURNS_PER_JOKER
from qamoki_nlp.games.qamoki.state import State, put
from qamoki_nlp.games.qamoki.stock import draw, share_jokers, turn_up
from qamoki_nlp.games.qamoki.table import Phase


def after_play(state: State, seat: int, *cards: int) -> State:
    """Go on once these cards are down for good."""
    state = replace(state, phase=Phase.PLAY, claim=None, passed=(), fresh=cards)
    if state.setup.options.real_time:
        state = _count_turn(state, seat)
    else:
        state = replace(state, moved=state.moved + cards)
    if not state.cards_left(seat):
        return _end_deal(state, (seat,), scoring.WENT_OUT)
    return draw_for_turn(state) if state.opening else state


def end_turn(state: State, *, timed_out: bool = False) -> State:
    seat = state.seat
    state = state.after(TimedOut(seat) if timed_out else Passed(seat, bool(state.moved)))
    return next_turn(draw_for_turn(state) if state.opening else state)


def next_turn(state: State) -> State:
    seat = state.seat
    state = replace(state, passed=() if state.moved or state.drew else (*state.passed, seat))
    if len(state.passed) == len(state.seats):
        return _end_on_fewest_cards(state)
    # One turn more than whole rounds, so that it is never the same seat that profits first.
    number, since = divmod(state.turn, TURNS_PER_JOKER * len(state.seats) + 1)
    if state.setup.options.rounds > 1 and not since:
        state = share_jokers(state, number)
    return draw_for_turn(begin_turn(state, (seat + 1) % len(state.seats), opening=False))


def begin_turn(state: State, seat: int, *, opening: bool) -> State:
    return _count_turn(state, seat).after(
        TurnBegan(seat, opening),
        phase=Phase.PLAY,
        waiting=(),
        seat=seat,
        opener=state.opener if state.turn else seat,
        opening=opening,
        moved=(),
        centre_card_moved=False,
    )


def draw_for_turn(state: State) -> State:
    drawn = draw(state, state.seat)
    return replace(drawn, opening=False, drew=drawn.hands != state.hands)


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


def _count_turn(state: State, seat: int) -> State:
    return replace(
        state,
        turn=state.turn + 1,
        turns_by_seat=put(state.turns_by_seat, seat, state.turns_by_seat[seat] + 1),
        since=state.now - state.stopped,
    )


def _end_on_fewest_cards(state: State) -> State:
    fewest = min(map(state.cards_left, state.seats))
    winners = tuple(seat for seat in state.seats if state.cards_left(seat) == fewest)
    return _end_deal(state, winners, scoring.FEWEST_CARDS)


def _end_deal(state: State, winners: tuple[int, ...], cause: str) -> State:
    left = tuple(map(state.cards_left, state.seats))
    result = scoring.DealResult(
        winners,
        cause,
        state.turn,
        state.opener,
        left,
        scoring.points(winners, left),
        tuple(tuple(state.setup.cards[card] for card in hand) for hand in state.hands),
        state.turns_by_seat,
    )
    state = state.after(DealEnded(result), results=(*state.results, result))
    if state.deal < state.setup.options.rounds:
        return replace(state, phase=Phase.BETWEEN, waiting=tuple(state.seats))
    outcome = scoring.outcome(state.results)
    return state.after(Ended(outcome), phase=Phase.OVER, waiting=(), outcome=outcome)
