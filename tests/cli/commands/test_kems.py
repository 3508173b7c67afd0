"""`kems --plain`, its saves, and `simulate kems`."""

import io
from pathlib import Path

import pytest

from qamoki_cli.fronts import kems as front
from qamoki_cli.fronts.kems_host import Host
from qamoki_cli.plain.console import LeftError
from qamoki_cli.plain.kems.dialogue import Dialogue
from qamoki_cli.plain.kems.reading import read_move
from qamoki_nlp.bots.kems.simulation import bot_match
from qamoki_nlp.engine.rules import IllegalMoveError, Plan
from qamoki_nlp.engine.saves import create_save, read_save
from qamoki_nlp.games.kems.actions import Contre, DoubleKems, Gesture, Kems, Make, Swap
from qamoki_nlp.language import Language
from qamoki_nlp.wording.kems import story
from tests.games.kems.tables import hunting, ranks

SAMPLE = Path(__file__).parents[2] / "games" / "kems" / "save-format-1.jsonl"
ENTERS = "\n" * 2000


def test_empty_lines_play_a_match_to_its_debrief(qamoki):
    run = qamoki("kems", "--seed", 1, "--target", 2, stdin=ENTERS)
    assert run.returncode == 0
    assert "what rivals suspected" in run.stdout
    assert "Victory for" in run.stdout


def test_a_match_left_and_resumed_is_the_same_match(qamoki, tmp_path):
    whole, cut = tmp_path / "whole.jsonl", tmp_path / "cut.jsonl"
    start = ("kems", "--seed", 2, "--target", 2, "--bots", "hard")
    qamoki(*start, "--save", whole, stdin=ENTERS)
    left = qamoki(*start, "--save", cut, stdin="\n")
    assert (left.returncode, "qamoki resume" in left.stdout) == (1, True)
    unfinished = qamoki("replay", cut).stdout
    assert "unfinished" in unfinished
    assert "Signs" not in unfinished
    assert qamoki("resume", cut, stdin=ENTERS).returncode == 0
    assert qamoki("replay", cut).stdout == qamoki("replay", whole).stdout


def test_a_save_of_format_1_still_replays(qamoki):
    table = front.load(read_save(SAMPLE)).state.table
    assert (table.scores, table.round) == ((3, 1), 3)
    told = qamoki("replay", SAMPLE, "--plain", "--lang", "fr").stdout
    assert "C'est le signe de son équipe." in told
    assert told.endswith("Victoire pour votre équipe !\n")


def test_a_save_of_format_1_still_resumes(qamoki, tmp_path):
    path = tmp_path / "half.jsonl"
    path.write_bytes(b"".join(SAMPLE.read_bytes().splitlines(keepends=True)[:80]))
    assert qamoki("resume", path, stdin=ENTERS).returncode == 0
    assert front.load(read_save(path)).outcome


@pytest.mark.parametrize(
    ("old", "new"), [('"easy"', '"sly"'), ('"cards":52', '"cards":7'), ('"take":', '"take":9')]
)
def test_a_damaged_save_is_refused_and_left_alone(qamoki, tmp_path, old, new):
    path, text = tmp_path / "damaged.jsonl", SAMPLE.read_text("utf-8").replace(old, new, 1)
    path.write_text(text, "utf-8")
    run = qamoki("resume", path)
    assert (run.returncode, "damaged" in run.stderr, path.read_text("utf-8")) == (2, True, text)


def test_a_match_of_bots_can_be_replayed_but_not_resumed(qamoki, tmp_path):
    runner = bot_match(["easy", "easy"], seed=0)
    runner.advance(20_000)
    path = create_save(runner.match, tmp_path / "bots.jsonl").path
    assert (qamoki("replay", path).returncode, qamoki("resume", path).returncode) == (0, 2)


@pytest.mark.parametrize(
    ("options", "teams"),
    [
        ([], "You and Hugo (medium) / Léa (easy) and Zoé (easy)."),
        (["--bots", "easy,hard"], "You and Hugo (easy) / Léa (hard) and Zoé (hard)."),
        (["--bots", "hard", "--players", 6], "You and Zoé (hard) / Léa (hard) and Noé (hard) /"),
    ],
)
def test_levels_are_given_by_team(qamoki, options, teams):
    assert teams in qamoki("kems", *options, stdin="quit\n").stdout


@pytest.mark.parametrize(
    "options",
    [
        "--players 5",
        "--bots greedy",
        "--bots easy,hard --players 8",
        "--cards 32 --players 6",
        "--speed nan",
        "--target 0",
    ],
)
def test_an_impossible_table_is_refused_before_anything_is_saved(qamoki, home, options):
    assert qamoki("kems", *options.split()).returncode == 2
    assert not home.exists()


def test_simulate_takes_a_level_for_each_team(qamoki):
    (record,) = qamoki(
        "simulate", "kems", "--bots", "easy,hard,easy", "--games", 10, "--json"
    ).records
    assert (record["games"], record["finished"], len(record["wins"])) == (10, 10, 3)
    assert record["wins"][1] > 5
    assert record["median_turns"] >= 3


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
    host = Host(hunting(top="T"), Language.FR)
    assert read_move(line, host.view, host.narrator) == action


@pytest.mark.parametrize("line", ["1 2", "1 9", "c", "c p", "contre p2", "kemz", "!", "١ ٥"])
def test_a_doubtful_line_is_no_move(line):
    host = Host(hunting(), Language.FR)
    with pytest.raises(IllegalMoveError):
        read_move(line, host.view, host.narrator)


@pytest.mark.parametrize("language", Language)
def test_each_gesture_has_a_letter_of_its_own(language):
    letters = {words.key.say(language) for words in story.GESTURES.values()}
    assert len(letters - set("kdcpqr")) == len(Gesture)


class Once:
    def __init__(self, at, action):
        self.once = Plan(at, action)

    def plan(self, view, now):
        return self.once if now < self.once.at else None


def typed(runner, lines, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
    with pytest.raises(LeftError):
        Dialogue(Host(runner, Language.EN)).run()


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
