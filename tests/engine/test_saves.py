import errno
import json
from codecs import BOM_UTF8

import pytest

from qamoki_nlp.bots.qamoki.simulation import bot_match
from qamoki_nlp.engine.match import Move
from qamoki_nlp.engine.rules import CLOCK, IllegalMoveError
from qamoki_nlp.engine.saves import create_save, newest_first, read_save, recording
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.qamoki.actions import Pass, TimeUp
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.games.qamoki.setup import Options, Variant
from tests.games.qamoki.made_up import random_knowledge


def begun(moves=10, variant=Variant.CLASSIC):
    knowledge = random_knowledge(60)
    runner = bot_match(knowledge.deck, knowledge, ["easy", "easy"], 4, Options(variant))
    for _ in range(moves):
        runner.step()
    return runner


def test_each_move_is_in_the_file_as_soon_as_it_is_made():
    runner = begun(0)
    save = create_save(runner.match)
    with recording(runner.match, save):
        for _ in range(5):
            runner.step()
            assert read_save(save.path).match(QamokiRules).state == runner.match.state


def test_a_line_cut_short_anywhere_loses_only_its_move(tmp_path):
    match = begun().match
    path = create_save(match).path
    whole = path.read_bytes()
    for cut in range(1, len(whole.splitlines()[-1]) + 1):
        path.write_bytes(whole[:-cut])
        assert read_save(path).match(QamokiRules).log == match.log[:-1]
    path.write_bytes(whole[:-5])
    resumed = (save := read_save(path)).match(QamokiRules)
    with recording(resumed, save):
        resumed.play(match.log[-1])
    assert path.read_bytes() == whole


@pytest.mark.parametrize(
    ("before", "after"), [(BOM_UTF8, b""), (b"", b"\n"), (BOM_UTF8, b" \r\n\n")]
)
def test_a_save_opens_and_goes_on_as_an_editor_left_it(before, after):
    match = begun().match
    last = match.log.pop()
    path = create_save(match).path
    path.write_bytes(before + path.read_bytes() + after)
    resumed = (save := read_save(path)).match(QamokiRules)
    with recording(resumed, save):
        resumed.play(last)
    assert read_save(path).match(QamokiRules).log == [*match.log, last]


def test_a_full_disk_leaves_no_empty_save(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        create_save(begun().match, tmp_path / "match.jsonl")
    assert list(tmp_path.iterdir()) == []


def test_a_new_match_never_replaces_a_file(tmp_path):
    match = begun().match
    made = {create_save(match).path for _ in range(4)}
    assert len(made) == 4
    assert set(newest_first()) == made
    taken = tmp_path / "notes.txt"
    taken.write_text("mine")
    with pytest.raises(QamokiError, match="already exists"):
        create_save(match, taken)
    assert taken.read_text() == "mine"


def test_one_save_is_played_in_one_place_at_a_time():
    runner = begun()
    save = create_save(runner.match)
    other = save.match(QamokiRules)
    with recording(runner.match, save):
        with pytest.raises(QamokiError, match="another window"), recording(other, save):
            pass
        runner.step()
    with pytest.raises(QamokiError, match="another window"), recording(other, save):
        pass
    assert read_save(save.path).match(QamokiRules).log == runner.match.log


def with_header(**changes):
    return lambda lines: [json.dumps(json.loads(lines[0]) | changes).encode(), *lines[1:]]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda lines: [], "not a saved match"),
        (lambda lines: [b"word,junior", b"kimono,yes"], "not a saved match"),
        (lambda lines: [bytes(range(256))], "not a saved match"),
        (lambda lines: [b"[" * 100_000], "not a saved match"),
        (with_header(format="other"), "not a saved match"),
        (with_header(version=3, game=None), "newer version"),
        (with_header(setup={"seed": "x"}), "damaged at line 1"),
        (lambda lines: [lines[0][:300], *lines[1:]], "damaged at line 1"),
        (lambda lines: [*lines[:3], b"\xff\x00", *lines[4:]], "damaged at line 4"),
        (lambda lines: [*lines[:2], b'{"at":0,"actor":9,"action":{"do":"pass"}}'], "line 3"),
        (lambda lines: [lines[0], *lines[:0:-1]], "damaged at line"),
    ],
)
def test_a_bad_file_gets_a_clear_message_and_is_left_alone(spoil, message):
    path = create_save(begun().match).path
    spoiled = b"".join(line + b"\n" for line in spoil(path.read_bytes().splitlines()))
    path.write_bytes(spoiled)
    with pytest.raises(QamokiError, match=message):
        read_save(path).match(QamokiRules)
    assert path.read_bytes() == spoiled


def test_time_does_not_run_backwards_and_the_clock_does_not_ring_early():
    match = begun(3, Variant.PROKO).match
    for move in (Move(match.time - 1, 0, Pass()), Move(match.time, CLOCK, TimeUp())):
        with pytest.raises(IllegalMoveError, match="clock"):
            match.play(move)


def test_a_match_is_the_same_in_one_run_or_in_small_steps_of_the_clock():
    at_once, in_steps = begun(0, Variant.PROKO), begun(0, Variant.PROKO)
    at_once.finish()
    while not in_steps.match.outcome:
        in_steps.advance(137)
    assert in_steps.match.log == at_once.match.log
