"""`kems --plain`, its saves, and `simulate kems`."""

from pathlib import Path

import pytest

from qamoki_nlp.bots.kems.simulation import bot_match
from qamoki_nlp.engine.saves import create_save, read_save
from qamoki_nlp.games.kems.rules import KemsRules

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
    table = read_save(SAMPLE).match(KemsRules).state.table
    assert (table.scores, table.round) == ((3, 1), 3)
    told = qamoki("replay", SAMPLE, "--plain", "--lang", "fr").stdout
    assert "C'est le signe de son équipe." in told
    assert told.endswith("Victoire pour votre équipe !\n")


def test_a_save_of_format_1_still_resumes(qamoki, tmp_path):
    path = tmp_path / "half.jsonl"
    path.write_bytes(b"".join(SAMPLE.read_bytes().splitlines(keepends=True)[:80]))
    assert qamoki("resume", path, stdin=ENTERS).returncode == 0
    assert read_save(path).match(KemsRules).outcome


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
