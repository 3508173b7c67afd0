"""Saves of every version open whole, and go on under the rules that they began with."""

import shutil
from pathlib import Path

import pytest

from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.bots.qamoki.seating import bot_for, seat_bots
from qamoki_nlp.engine.saves import read_save, recording
from qamoki_nlp.games.kems.rules import KemsRules
from qamoki_nlp.games.puzzle.rules import PuzzleRules
from qamoki_nlp.games.qamoki.actions import Plead
from qamoki_nlp.games.qamoki.rules import QamokiRules

RULES = {rules.name: rules for rules in (QamokiRules, KemsRules, PuzzleRules)}
SAMPLES = sorted(Path(__file__).parent.rglob("*.jsonl"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_every_move_of_a_sample_is_still_legal(path):
    save = read_save(path)
    assert len(save.match(RULES[save.game]).log) == len(path.read_bytes().splitlines()) - 1


@pytest.mark.parametrize("name", ["classic-v1", "expert-v1", "proko-v1", "deals-v2"])
def test_a_match_left_early_goes_on_to_its_end(name, tmp_path, referee):
    (sample,) = (path for path in SAMPLES if path.stem == name)
    path = Path(shutil.copy(sample, tmp_path))
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:12]))
    match = (save := read_save(path)).match(QamokiRules)
    setup = match.rules.setup
    knowledge = DeckKnowledge(referee, setup.words)
    runner = seat_bots(match, knowledge)
    for seat in setup.people:
        runner.seat(seat, bot_for(setup, seat, "medium", knowledge))
    with recording(match, save):
        assert runner.finish()
    assert read_save(path).match(QamokiRules).state == match.state
    if save.version == 1:
        assert len(match.state.results) == 1
        assert not setup.options.penalizes_refusals
        assert not any(isinstance(move.action, Plead) for move in match.log)
