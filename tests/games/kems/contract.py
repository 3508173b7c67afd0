"""Kem's part in the engine's contract test."""

from functools import partial

from msgspec.structs import replace

from qamoki_nlp.bots.kems.simulation import bot_match
from qamoki_nlp.engine.chance import shuffled
from qamoki_nlp.games.kems import actions
from qamoki_nlp.games.kems.setup import Options

CASES = {
    "kems": partial(bot_match, ["hard", "easy"]),
    "kems-32": partial(bot_match, ["medium", "medium"], options=Options(target=3, cards=32)),
    "kems-six": partial(bot_match, ["easy", "medium", "hard"], options=Options(target=3)),
    "kems-eight": partial(bot_match, ["hard"] * 4, options=Options(target=2)),
}


def cards(rules, state):
    groups = [state.stock, state.aside, state.table.centre, *state.hands]
    found = [card for group in groups for card in group]
    assert len(set(found)) == rules.setup.options.cards
    assert all(len(hand) == (4 if state.table.round else 0) for hand in state.hands)
    return found


def with_secrets_changed(rules, state, seat, random):
    """Other hands and the stock are dealt anew, and every rival team has another sign."""
    held = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    hidden = [*state.stock, *held]
    swap = dict(zip(hidden, shuffled(hidden, random), strict=True))
    own = state.table.team_of(seat) if seat >= 0 else None
    return replace(
        state,
        stock=tuple(swap[card] for card in state.stock),
        hands=tuple(tuple(swap.get(card, card) for card in hand) for hand in state.hands),
        signs=tuple(
            sign if team == own else random.choice([g for g in actions.GESTURES if g != sign])
            for team, sign in enumerate(state.signs)
        ),
    )


def wild_action(rules, state, random):
    give, take = random.choices([*state.hands[0], *state.table.centre, -1, 10**6], k=2)
    gesture = random.choice(actions.GESTURES)
    return random.choice(
        [
            actions.Agree(gesture),
            actions.Swap(give, take),
            actions.Ready(),
            actions.Make(gesture),
            actions.Kems(),
            actions.DoubleKems(),
            actions.Contre(random.randrange(-3, 10)),
            actions.TimeUp(),
        ]
    )
