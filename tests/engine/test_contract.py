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

import msgspec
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


def sampled(played):
    """Some states, each with the move that followed it."""
    steps = list(zip(played.states, played.match.log, strict=False))
    return steps[:: len(steps) // SAMPLES + 1]


def accepts(rules, state, move):
    match = Match(rules)
    match.state = state
    try:
        match.play(move)
    except IllegalMoveError:
        return False
    return True


def blanked(action):
    """Without its free text."""
    blanks = {"word": "", "text": "", "reasons": ()}
    fields = {name: blank for name, blank in blanks.items() if hasattr(action, name)}
    return msgspec.structs.replace(action, **fields)


def test_the_legal_actions_are_exactly_those_that_the_rules_accept(played):
    random, rules = Random(0), played.rules
    for state, move in sampled(played):
        seat = move.actor if move.actor >= 0 else random.choice(seats(rules))
        legal = rules.legal_actions(state, seat, move.at)
        wild = [blanked(played.game.wild_action(rules, state, random)) for _ in range(10)]
        for action in (*random.sample(legal, min(5, len(legal))), *wild, blanked(move.action)):
            assert accepts(rules, state, Move(move.at, seat, action)) == (action in legal)


def test_time_outs_alone_lead_on_from_any_state(played):
    rules = played.rules
    for state, move in sampled(played):
        for seat in seats(rules):
            default = rules.default_action(state, seat)
            if default:
                assert default in rules.legal_actions(state, seat, move.at)
            else:
                alone = len(seats(rules)) == 1
                assert alone or seat not in rules.awaited(state) or rules.alarm(state)


def test_a_view_survives_json(played):
    for state, move in [*sampled(played), (played.states[-1], played.match.log[-1])]:
        view = played.rules.view(state, max(0, move.actor))
        assert msgspec.json.decode(msgspec.json.encode(view), type=type(view)) == view


def test_secrets_do_not_reach_a_view(played):
    if not played.game.with_secrets_changed:
        pytest.skip("its state holds no secret")
    random, rules, changed = Random(0), played.rules, 0
    for state in played.states[: -1 : len(played.states) // SAMPLES + 1]:
        for seat in (*seats(rules), ONLOOKER):
            other = played.game.with_secrets_changed(rules, state, seat, random)
            changed += other != state
            assert rules.view(other, seat) == rules.view(state, seat)
    assert changed
