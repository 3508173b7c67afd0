"""Dealing the cards, and finding who opens."""

from msgspec.structs import replace

from qamoki_nlp.engine.chance import pick, shuffled
from qamoki_nlp.games.qamoki.events import DealBegan, Passed, RaceBegan
from qamoki_nlp.games.qamoki.setup import FACE_UP, HAND, Setup
from qamoki_nlp.games.qamoki.state import State, put, without
from qamoki_nlp.games.qamoki.stock import joker_kind, take_words, turn_up, with_jokers
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.games.qamoki.turns import begin_turn, draw_for_turn

LONGEST_RACE = 10  # piles; if nobody has opened by then, the opener is drawn by lot


def first_deal(setup: Setup) -> State:
    return _deal(State(setup))


def ready(state: State, seat: int) -> State:
    """Deal again once every seat has seen the last deal's result."""
    if waiting := without(state.waiting, seat):
        return replace(state, waiting=waiting)
    return _deal(
        State(
            state.setup,
            deal=state.deal + 1,
            results=state.results,
            barred=state.barred,
            upheld=state.upheld,
            now=state.now,
            since=state.now,
        )
    )


def give_up_race(state: State, seat: int) -> State:
    state = state.after(Passed(seat, played=False), waiting=without(state.waiting, seat))
    return state if state.waiting else prolong_race(state)


def prolong_race(state: State) -> State:
    """Nobody has found a syllable: one more card is turned up."""
    renewed = turn_up(state, 1)
    if renewed.centre == state.centre or len(renewed.centre) > LONGEST_RACE:
        return _open_without_syllable(state)
    return replace(renewed, waiting=_may_open(state), since=state.now)


def _deal(state: State) -> State:
    options, count = state.setup.options, len(state.setup.players)
    state = replace(state, reserves=((),) * count, turns_by_seat=(0,) * count)
    if options.rounds > 1:
        state = _hand_out_fairly(state.after(DealBegan(state.deal, options.rounds)))
    else:
        state = _hand_out(state, len(state.setup.cards))
    for seat in state.seats if options.variant.rules.reserve else ():
        state, words = take_words(state, options.variant.rules.reserve)
        reserve = tuple(state.pile_of(card) for card in words)
        state = replace(state, reserves=put(state.reserves, seat, reserve))
    state = turn_up(state, FACE_UP)
    if options.real_time:
        return state
    if options.opening_race:
        racers = _may_open(state)
        return state.after(RaceBegan(racers), phase=Phase.RACE, waiting=racers, opening=True)
    return _draw_opener(state)


def _hand_out(state: State, among: int) -> State:
    """Shuffle the first cards of the box, which has its words before its jokers."""
    cards, count = shuffled(range(among), state.chance("deal")), len(state.setup.players)
    hands = tuple(cards[seat * HAND : (seat + 1) * HAND] for seat in range(count))
    return replace(state, hands=hands, stock=cards[count * HAND :])


def _hand_out_fairly(state: State) -> State:
    """Everyone gets the same jokers on top of their words, and the others stay in the box."""
    setup, rules = state.setup, state.setup.options.variant.rules
    state = _hand_out(state, len(setup.words))
    return with_jokers(state, joker_kind(state, 0), rules.jokers_each) if rules.jokers else state


def _may_open(state: State) -> tuple[int, ...]:
    """The seats that have opened least in this match."""
    opened = [sum(result.opener == seat for result in state.results) for seat in state.seats]
    return tuple(seat for seat in state.seats if opened[seat] == min(opened))


def _draw_opener(state: State) -> State:
    cards = state.setup.cards
    while True:
        able = [
            seat
            for seat in _may_open(state)
            if any(
                cards[c].shares_syllable(p.face) for c in state.hands[seat] for p in state.centre
            )
        ]
        if able:
            return begin_turn(state, pick(able, state.chance("opener")), opening=True)
        before, state = state, turn_up(state, 1)
        if state.centre == before.centre:
            return _open_without_syllable(state)


def _open_without_syllable(state: State) -> State:
    seat = pick(_may_open(state), state.chance("opener"))
    return draw_for_turn(begin_turn(state, seat, opening=False))
