"""Taking cards from the draw pile."""

from msgspec.structs import replace

from qamoki_nlp.engine.chance import shuffled, source
from qamoki_nlp.games.qamoki.events import Drew, JokersShared, Reshuffled, TurnedUp
from qamoki_nlp.games.qamoki.state import State, put
from qamoki_nlp.games.qamoki.table import Pile
from qamoki_nlp.terms import Joker

CROWDED = 20  # piles; beyond, the cards turned up in PROKO cover the oldest


def drawable(state: State) -> int:
    return len(state.stock) + len(state.aside) + sum([len(pile.cards) - 1 for pile in state.centre])


def draw(state: State, seat: int, count: int = 1, *, penalty: bool = False) -> State:
    """Draw up to `count` cards: there may be fewer, or none."""
    if len(state.stock) < count:
        state = _refill(state)
    cards = state.stock[:count]
    if not cards:
        return state
    return state.after(
        Drew(seat, len(cards), penalty),
        stock=state.stock[count:],
        hands=put(state.hands, seat, state.hands[seat] + cards),
    )


def joker_kind(state: State, number: int) -> Joker:
    """Of the deal's jokers of that number, from 0. The kinds take turns."""
    kinds = state.setup.options.variant.rules.jokers
    first = int(source(state.setup.seed, "jokers").random() * len(kinds))
    return kinds[(first + state.deal + number) % len(kinds)]


def with_jokers(state: State, kind: Joker, each: int) -> State:
    """Give everyone the same jokers from the box, if it still has enough."""
    piles = (pile.cards for pile in state.centre)
    out = {card for cards in (state.stock, *state.hands, *piles) for card in cards}
    boxed = tuple(
        n for n, card in enumerate(state.setup.cards) if card.joker is kind and n not in out
    )
    if len(boxed) < each * len(state.hands):
        return state
    hands = (hand + boxed[each * s : each * (s + 1)] for s, hand in enumerate(state.hands))
    return replace(state, hands=tuple(hands))


def share_jokers(state: State, number: int) -> State:
    kind = joker_kind(state, number)
    shared = with_jokers(state, kind, 1)
    return state if shared is state else shared.after(JokersShared(kind))


def take_words(state: State, count: int) -> tuple[State, tuple[int, ...]]:
    """Take up to `count` word cards. A joker met on the way goes under the draw pile."""
    cards = state.setup.cards
    if sum(not cards[card].joker for card in state.stock) < count:
        state = _refill(state)
    words: list[int] = []
    jokers: list[int] = []
    for card in state.stock:
        if len(words) == count:
            break
        (jokers if cards[card].joker else words).append(card)
    stock = state.stock[len(words) + len(jokers) :] + tuple(jokers)
    return replace(state, stock=stock), tuple(words)


def turn_up(state: State, count: int) -> State:
    state, words = take_words(state, count)
    for card in words:
        if state.setup.options.real_time and len(state.centre) >= CROWDED:
            index = state.turned_up % len(state.centre)
            centre = put(state.centre, index, state.centre[index].under(state.pile_of(card)))
            state = replace(state, centre=centre, turned_up=state.turned_up + 1)
        else:
            state = replace(state, centre=(*state.centre, state.pile_of(card)))
    return state.after(TurnedUp(words)) if words else state


def _buried(state: State) -> list[int]:
    return [*state.aside, *(card for pile in state.centre for card in pile.cards[:-1])]


def _refill(state: State) -> State:
    buried = _buried(state)
    if not buried:
        return state
    return state.after(
        Reshuffled(),
        stock=state.stock + shuffled(buried, state.chance("refill", state.shuffles)),
        shuffles=state.shuffles + 1,
        centre=tuple(Pile((pile.top,), (pile.face,)) for pile in state.centre),
        aside=(),
    )
