"""What the host promises every screen, for each game and variant of `tests/games/*/contract.py`.

Every seat is a person's, kept warm by a bot, so that each gets prompts and offers.
"""

import re
import runpy
from pathlib import Path
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import ONLOOKER, IllegalMoveError
from qamoki_nlp.engine.saves import dump_save, parse_save
from qamoki_nlp.host.boards import Board
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.replay import Replay
from qamoki_nlp.host.scene import Ask, Scene
from qamoki_nlp.host.tables import GAMES, open_save
from qamoki_nlp.language import Language
from tests.games.qamoki.made_up import random_knowledge
from tests.host.hosts import with_people

CONTRACTS = {
    path.parent.name: SimpleNamespace(**runpy.run_path(str(path)))
    for path in sorted(Path(__file__).parents[1].glob("games/*/contract.py"))
}
CASES = [(game, case) for game, contract in CONTRACTS.items() for case in contract.CASES]
SAMPLES = 12
LARGEST_SCENE = 5000  # bytes


def host_of(match):
    game = GAMES[match.rules.name](match)
    if match.rules.name == "qamoki":
        game.knowledge = random_knowledge(len(match.rules.setup.deck))
    return Host(game)


@pytest.fixture(scope="module", params=CASES, ids="-".join)
def played(request):
    contract = CONTRACTS[request.param[0]]
    runner = contract.CASES[request.param[1]](1)
    host = host_of(with_people(runner.match.rules))
    for seat in host.people:
        host.set_away(seat, away=True)
    while host.step():
        pass
    match = host.game.match
    if not match.log:  # no bot plays a puzzle in a person's place
        runner.finish()
        match = runner.match
    assert match.outcome
    return SimpleNamespace(contract=contract, match=match, seats=(*host.people, ONLOOKER))


def test_every_game_has_a_contract():
    assert CONTRACTS.keys() == GAMES.keys()


def moments(match):
    """A host at moments spread over the match, the first and the last among them."""
    again = Match(match.rules)
    host, stride = host_of(again), len(match.log) // SAMPLES + 1
    for number, move in enumerate(match.log):
        if number % stride == 0:
            yield host
        again.play(move)
    yield host


def test_scenes_survive_json_and_are_small(played):
    for host in moments(played.match):
        for seat, language in zip(played.seats, [*Language] * 5, strict=False):
            scene = host.scene(seat, language)
            sent = msgspec.json.encode(scene)
            assert msgspec.json.encode(msgspec.json.decode(sent, type=Scene[Board])) == sent
            assert msgspec.json.decode(sent, type=Scene[Board]) == scene
            assert len(sent) < LARGEST_SCENE
            assert scene.prompt.text
            assert (scene.prompt.ask is Ask.OVER) == host.over


def test_a_scene_does_not_change_with_the_secrets_of_others(played):
    if played.contract.with_secrets_changed is None:
        pytest.skip("nobody has a secret")
    random = Random(0)
    for host in moments(played.match):
        match, state = host.game.match, host.game.match.state
        for seat in played.seats if not host.over else ():
            seen = host.scene(seat, Language.FR), host.game.tell(match.view(seat), Language.FR)
            match.state = played.contract.with_secrets_changed(match.rules, state, seat, random)
            other = host.scene(seat, Language.FR), host.game.tell(match.view(seat), Language.FR)
            match.state = state
            assert other == seen


def test_what_is_offered_is_taken(played):
    random, taken = Random(0), 0
    for host in moments(played.match):
        for seat in host.awaited[:2]:
            offer = random.choice(host.scene(seat, Language.EN).offers)
            action = offer.action | {name: random.choice(v) for name, v in offer.choices.items()}
            copy = Match(host.game.match.rules)
            copy.state, copy.log = host.game.match.state, list(host.game.match.log)
            trial = host_of(copy)
            trial.advance(2000 * (copy.rules.name == "kems" and "gesture" in action))
            try:
                trial.submit(
                    seat, {key: value for key, value in action.items() if key != "answers"}
                )
            except IllegalMoveError as error:
                # Screens must not find syllables for the player; the rest are matters of timing.
                assert error.code in ("no_syllable", "discussing", "hands_busy", "not_now")
            else:
                taken += 1
    assert taken


def test_a_match_comes_back_from_its_save_and_replays(played):
    game = open_save(parse_save(dump_save(played.match), Path("match.jsonl")))
    assert game.match.log == played.match.log
    replay = Replay(game, Language.FR)
    assert replay.scene(0).story
    assert not any(re.search(r"[{}|]", line.text) for line in replay.story)
    assert replay.scene(-1).prompt.text == replay.story[-1].text
