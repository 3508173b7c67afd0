"""Kem's in line mode."""

import io

import pytest

from qamoki_cli.plain.dialogue import InputEndedError
from qamoki_cli.plain.kems import KemsDialogue
from qamoki_nlp.engine.rules import IllegalMoveError, Plan
from qamoki_nlp.games.kems.actions import Contre, DoubleKems, Gesture, Kems, Make, Swap
from qamoki_nlp.host.host import Host
from qamoki_nlp.language import Language
from tests.games.kems.tables import hunting, ranks
from tests.host.hosts import Puppets, kems_host


def read(line, **table):
    dialogue = KemsDialogue(host := kems_host(**table), Language.FR)
    return host.game.read(dialogue.read_move(line, dialogue.scene()))


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("Kem’s !", Kems()),
        ("k", Kems()),
        ("double kem's", DoubleKems()),
        ("Contre Kem's p3", Contre(3)),
        ("c P1", Contre(1)),
        ("BAILLE", Make(Gesture.YAWN)),
        ("oeil", Make(Gesture.WINK)),
        ("yawn", Make(Gesture.YAWN)),
        ("t", Make(Gesture.COUGH)),
        ("1 5", Swap(0, 32)),
        ("51", Swap(0, 32)),
    ],
)
def test_typed_moves(line, action):
    assert read(line, top="T") == action


@pytest.mark.parametrize("line", ["1 2", "1 9", "c", "c p", "contre p2", "kemz", "!", "١ ٥"])
def test_a_doubtful_line_is_no_move(line):
    with pytest.raises(IllegalMoveError):
        read(line)


@pytest.mark.parametrize("language", Language)
def test_each_gesture_has_a_letter_of_its_own(language):
    letters = {each.letter for each in kems_host().scene(0, language).board.gestures}
    assert len(letters - set("kdcpqr")) == len(Gesture)


class Once:
    def __init__(self, at, action):
        self.once = Plan(at, action)

    def plan(self, view, now):
        return self.once if now < self.once.at else None


def typed(runner, lines, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    with pytest.raises(InputEndedError):
        KemsDialogue(Host(Puppets(runner)), Language.EN).run()


def test_a_typed_swap_can_lose_its_race(monkeypatch, capsys):
    runner = hunting(top="TJQK")
    state = runner.match.state
    runner.bots[1] = Once(runner.now + 500, Swap(state.hands[1][0], state.table.centre[0]))
    typed(runner, "1 5\n1 6\n", monkeypatch)
    assert "Too late" in capsys.readouterr().out
    assert ranks(runner.match.state.hands[0]) == "J345"


def test_the_prompt_comes_back_in_time_to_answer_a_sign(monkeypatch):
    runner = hunting({2: "AAAA"})
    runner.bots[2] = Once(runner.now + 500, Make(Gesture.EAR))
    runner.bots[1] = Once(runner.now + 1200, Contre(2))
    typed(runner, "\nkems\n", monkeypatch)
    assert runner.match.state.table.scores == (1, 0)
