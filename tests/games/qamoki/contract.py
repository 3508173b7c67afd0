"""Qamoki's part in the engine's contract test."""

from functools import partial

from msgspec.structs import replace

from qamoki_nlp.bots.qamoki.simulation import bot_match
from qamoki_nlp.engine.chance import shuffled
from qamoki_nlp.games.qamoki import actions
from qamoki_nlp.games.qamoki.setup import Contests, Jokers, Options, Variant
from qamoki_nlp.terms import Verdict
from tests.games.qamoki.made_up import random_knowledge

MIXED = ("medium", "hard", "easy")


def table(levels, options, size, seed):
    knowledge = random_knowledge(size)
    return bot_match(knowledge.deck, knowledge, levels, seed, options)


CASES = {
    "classic": partial(table, MIXED, Options(), 440),
    "expert": partial(table, MIXED, Options(jokers=Jokers.EXPERT, contests=Contests.VOTE), 440),
    "eight": partial(table, ("easy", "greedy") * 4, Options(contest_penalty=True), 440),
    "deals": partial(table, (*MIXED, "blind"), Options(rounds=3), 440),
    "race": partial(table, MIXED, Options(jokers=Jokers.EXPERT, rounds=2, opening_race=True), 440),
    "kid-deals": partial(table, ("easy",) * 8, Options(Variant.KID, rounds=2), 200),
    "proko-deals": partial(table, ("medium", "blind"), Options(Variant.PROKO, rounds=2), 440),
    "short-deck": partial(table, ("easy", "easy"), Options(), 30),
    "kid": partial(table, MIXED, Options(Variant.KID), 440),
    "proko": partial(table, MIXED, Options(Variant.PROKO), 440),
    "short-proko": partial(table, MIXED, Options(Variant.PROKO), 50),
    "viv": partial(table, MIXED, Options(Variant.VIV), 440),
    "expert-viv": partial(table, ("medium", "easy"), Options(Variant.VIV, Jokers.EXPERT), 440),
}


def cards(rules, state):
    piles = [*state.centre, *(pile for reserve in state.reserves for pile in reserve)]
    groups = [state.stock, state.aside, *state.hands, *(pile.cards for pile in piles)]
    found = [card for group in groups for card in group]
    if rules.setup.options.rounds > 1:  # the jokers that nobody was dealt stay in the box
        found += set(range(len(rules.setup.words), len(rules.setup.cards))).difference(found)
    assert len(found) == len(rules.setup.cards)
    return found


def with_secrets_changed(rules, state, seat, random):
    shown = state.claim.cards if state.claim else ()
    held = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    hidden = [card for card in (*state.stock, *held) if card not in shown]
    swap = dict(zip(hidden, shuffled(hidden, random), strict=True))
    return replace(
        state,
        setup=replace(state.setup, seed=state.setup.seed + 1),
        stock=tuple(swap[card] for card in state.stock),
        hands=tuple(tuple(swap.get(card, card) for card in hand) for hand in state.hands),
        against=() if state.against else (0,),
    )


def wild_action(rules, state, random):
    tops = [pile.top for piles in (state.centre, *state.reserves) for pile in piles]
    card, target, cover = random.choices([*state.hands[state.seat], *tops, -1, 10**6], k=3)
    opinions = (actions.Opinion(random.choice(list(Verdict))),) * random.randrange(4)
    return random.choice(
        [
            actions.Cover(card, target),
            actions.Beside(card, target),
            actions.Announce(card, target, "mot", random.choice([None, cover])),
            actions.SetAside(card),
            actions.Pass(),
            actions.Allow(),
            actions.Contest(),
            actions.Plead("x" * random.choice([0, 5, 500])),
            actions.Appeal(),
            actions.Concede(),
            actions.Ready(),
            actions.Vote(keep=False),
            actions.Hear(random.choice([None, *rules.setup.deck[:2]])),
            actions.Rule(opinions),
            actions.TimeUp(),
        ]
    )
