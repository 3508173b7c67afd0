"""The cards laid in one turn, as plain words."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec import Struct

from qamoki_nlp.games.qamoki import events
from qamoki_nlp.games.qamoki.state import State
from qamoki_nlp.games.qamoki.table import Zone
from qamoki_nlp.terms import Link


class Step(Struct, frozen=True):
    card: str
    target: str
    link: Link
    via: str | None = None  # the word announced with an expert joker


class Chain(Struct, frozen=True):
    seat: int
    turn: int
    steps: tuple[Step, ...]


def chains(states: Iterable[State]) -> Iterator[Chain]:
    """Of each turn in which a card was shed. In real time, a run of cards by one player."""
    laid = ((state, seat, step) for state in states for seat, step in _laid(state))
    for _, run in groupby(laid, lambda entry: _turn(*entry[:2])):
        states_then, seats, steps = zip(*run, strict=True)
        yield Chain(seats[0], states_then[0].turn, steps)


def _turn(state: State, seat: int) -> tuple[int, int, int]:
    return state.deal, seat, 0 if state.setup.options.real_time else state.turn


def _laid(state: State) -> Iterator[tuple[int, Step]]:
    box = state.setup.cards
    for event in state.events:
        match event:
            case events.Covered(seat, card, target, source, _, heard) if source is not Zone.CENTRE:
                via = heard.word if heard else None
                yield seat, Step(box[card].word, target.face.word, Link.SYLLABLE, via)
            case events.PasmokiLaid(seat, card, target):
                yield seat, Step(box[card].word, target.face.word, Link.IDEA)
            case events.Stood(claim):
                for card, (under, face) in zip(claim.cards, claim.links, strict=True):
                    via = face.word if box[card].joker else None
                    yield claim.seat, Step(box[card].word, under.word, Link.IDEA, via)
