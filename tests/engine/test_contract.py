"""What every game and variant promises the engine.

A game joins by adding `tests/games/<game>/contract.py`, which defines:

    CASES                                  {name: function of a seed -> Runner with bots only}
    cards(rules, state)                    every card in play, wherever it lies
    with_secrets_changed(rules, state, seat, random)   the same state for all that seat can know
    wild_action(rules, state, random)      any well-typed action, legal or not
"""

import runpy
from collections import Counter
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from qamoki_nlp.engine.match import Match, Move
from qamoki_nlp.engine.rules import CLOCK, ONLOOKER, REFEREE, IllegalMoveError
from qamoki_nlp.engine.saves import create_save

GAMES = [
    SimpleNamespace(**runpy.run_path(str(path)))
    for path in sorted(Path(__file__).parents[1].glob("games/*/contract.py"))
]
CASES = {f"{name}-{seed}": (g, name, seed) for g in GAMES for name in g.CASES for seed in (1, 2, 3)}
SAMPLES = 40


@pytest.fixture(scope="module", params=CASES)
def played(request):
    game, name, seed = CASES[request.param]
    runner = game.CASES[name](seed)
    runner.finish()
    match = runner.match
    return SimpleNamespace(
        game=game,
        match=match,
        rules=match.rules,
        states=list(match.history()),
        again=lambda: game.CASES[name](seed),
    )


def seats(rules):
    return range(len(rules.setup.players))


def test_it_ends_by_the_rules(played):
    assert played.match.outcome
    assert set(played.match.outcome.winners) <= set(seats(played.rules))
    assert played.match.awaited == ()
    assert played.rules.alarm(played.match.state) is None
    assert not any(map(played.rules.outcome, played.states[:-1]))


def test_cards_are_conserved(played):
    first, *later = (Counter(played.game.cards(played.rules, state)) for state in played.states)
    assert first
    assert all(cards == first for cards in later)


def test_the_same_seed_plays_the_same_match(played):
    runner = played.again()
    runner.finish()
    assert runner.match.log == played.match.log


def test_a_replay_from_a_save_is_equal(played, tmp_path):
    replayed = create_save(played.match, tmp_path / "match.jsonl").match(type(played.rules))
    assert replayed.log == played.match.log
    assert list(replayed.history()) == played.states


def test_a_refused_action_changes_nothing(played):
    random, match, refused = Random(0), Match(played.rules), 0
    stride = len(played.states) // SAMPLES + 1
    for index, move in enumerate(played.match.log):
        for _ in range(0 if index % stride else 8):
            actor = random.choice([*match.awaited * 4, *seats(played.rules), REFEREE, CLOCK])
            action = played.game.wild_action(played.rules, match.state, random)
            try:
                match.play(Move(move.at, actor, action))
            except IllegalMoveError:
                refused += 1
                assert (match.state, len(match.log)) == (played.states[index], index)
            else:
                match.state = played.states[index]
                match.log.pop()
        match.play(move)
    assert refused
    assert list(played.match.history()) == played.states


def test_secrets_do_not_reach_a_view(played):
    random, rules, changed = Random(0), played.rules, 0
    for state in played.states[: -1 : len(played.states) // SAMPLES + 1]:
        for seat in (*seats(rules), ONLOOKER):
            other = played.game.with_secrets_changed(rules, state, seat, random)
            changed += other != state
            assert rules.view(other, seat) == rules.view(state, seat)
    assert changed
