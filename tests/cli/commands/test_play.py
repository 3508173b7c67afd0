"""`play`, `resume`, `replay` and `simulate qamoki`, as whole processes."""

import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from qamoki_cli.sitting import quoted
from qamoki_nlp.engine.saves import read_save
from qamoki_nlp.games.qamoki.rules import QamokiRules

DECK = Path(__file__).parents[2] / "games" / "qamoki" / "deck.tsv"
SAMPLES = Path(__file__).parents[2] / "games" / "qamoki" / "samples"
PLAY = "play", "--deck", DECK, "--seed", 5, "--bots", "easy,easy"
ENDLESS = "\n" * 3000


def loaded(path):
    return read_save(path).match(QamokiRules)


def waiting_for_input(arguments, answers):
    """A running match that has been given so many empty lines, and asks for one more."""
    process = subprocess.Popen(
        [sys.executable, "-m", "qamoki_cli", *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background inherits a Ctrl-C that is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    process.stdin.write(b"\n" * answers)
    process.stdin.flush()
    output = b""
    while output.count(b")? ") <= answers:
        chunk = process.stdout.read1()
        assert chunk, "the match ended too soon"
        output += chunk
    return process


@pytest.mark.parametrize(
    "options",
    [
        "--variant classic --lang fr",
        "--jokers expert --contests vote --contest-penalty --turn-time 600",
        "--variant kid --players Ana,Bob",
        "--variant proko",
        "--variant viv",
    ],
)
def test_empty_lines_play_a_match_to_its_end(qamoki, tmp_path, options):
    save = tmp_path / "match.jsonl"
    played = qamoki(*PLAY, "--rounds", 2, *options.split(), "--save", save, stdin=ENDLESS)
    assert (played.returncode, played.stderr) == (0, "")
    assert loaded(save).outcome
    assert f"qamoki replay {save}" in played.stdout


def test_a_match_resumes_after_its_input_ran_out_and_its_deck_is_gone(qamoki, tmp_path):
    deck, save = shutil.copy(DECK, tmp_path), tmp_path / "my match"
    stopped = qamoki("play", "--deck", deck, "--bots", "easy", "--seed", 5, "--save", save)
    assert stopped.returncode == 1
    assert f"qamoki resume '{save}'" in stopped.stdout
    Path(deck).unlink()
    assert "unfinished" in qamoki("replay", save, "--plain").stdout
    assert qamoki("resume", stdin=ENDLESS).returncode == 0
    assert loaded(save).outcome
    assert "No unfinished match" in qamoki("resume").stderr
    assert qamoki("resume", save).returncode == 0


@pytest.mark.posix
def test_a_match_killed_at_seeded_points_ends_like_one_left_in_peace(qamoki, tmp_path):
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    qamoki(*PLAY, "--save", whole, stdin=ENDLESS)
    random, arguments, moves = Random(1), (*PLAY, "--save", broken), 0
    for _ in range(3):
        with waiting_for_input(arguments, random.randint(1, 2)) as process:
            process.stdin.write(b"\n")
            process.stdin.flush()
            process.kill()
        assert len(loaded(broken).log) > moves
        arguments, moves = ("resume", broken), len(loaded(broken).log)
    assert qamoki("resume", broken, stdin=ENDLESS).returncode == 0
    assert broken.read_bytes() == whole.read_bytes()


@pytest.mark.posix
def test_ctrl_c_says_how_to_come_back(tmp_path):
    with waiting_for_input((*PLAY, "--save", tmp_path / "match"), 1) as process:
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate()
    assert (process.returncode, errors) == (130, b"")
    assert b"qamoki resume" in output


@pytest.mark.parametrize("name", ["classic", "expert", "kid", "proko", "viv"])
def test_half_a_save_of_the_first_release_resumes_and_replays(qamoki, tmp_path, name):
    lines = (SAMPLES / f"{name}-v1.jsonl").read_bytes().splitlines(keepends=True)
    (save := tmp_path / "old").write_bytes(b"".join(lines[:40]))
    resumed = qamoki("resume", save, stdin=ENDLESS)
    assert (resumed.returncode, len(loaded(save).state.results)) == (0, 1)
    assert resumed.stdout.splitlines()[-2] == qamoki("replay", save).stdout.splitlines()[-1]


def test_bare_resume_skips_a_file_that_is_no_longer_a_save(qamoki, tmp_path):
    for name in ("first", "second"):
        qamoki(*PLAY, "--save", tmp_path / name)
    (tmp_path / "second").write_text("a shopping list")
    assert f"qamoki resume {tmp_path / 'first'}" in qamoki("resume").stdout


def test_a_match_has_three_deals_and_counts_in_the_record(qamoki):
    assert "Nothing yet" in qamoki("stats").stdout
    told = qamoki(*PLAY, stdin=ENDLESS).stdout
    assert (told.count("The best chain"), "Deal 3 of 3." in told) == (3, True)
    assert "Against easy bots: 0 wins out of 1 (0%)" in qamoki("stats").stdout
    (record,) = qamoki("stats", "--json").records
    assert record["levels"] == [{"game": "qamoki", "level": "easy", "played": 1, "won": 0}]


def test_levels_may_be_given_as_the_french_screens_name_them(qamoki):
    told = qamoki("play", "--deck", DECK, "--bots", "Facile, difficile").stdout
    assert "(easy), Hugo (hard)." in told


def test_a_final_e_is_cut_on_the_cards_of_a_match(qamoki, tmp_path):
    qamoki(*PLAY, "--final-e", "--save", tmp_path / "match")
    cuts = {card.word: card.pieces for card in loaded(tmp_path / "match").state.setup.deck}
    assert any(len(pieces) == 4 and pieces[-1].endswith("E") for pieces in cuts.values())


def test_the_resume_command_is_quoted_for_the_systems_shell():
    path = r"C:\Users\Zoé d'Arc\match.jsonl"
    assert quoted(path, windows=True) == f'"{path}"'
    assert shlex.split(quoted(path, windows=False)) == [path]


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_a_damaged_save_is_explained_and_left_as_it_is(qamoki, tmp_path, command):
    spoiled = (SAMPLES / "kid-v1.jsonl").read_bytes().replace(b'"cover"', b'"hover"', 1)
    (save := tmp_path / "save").write_bytes(spoiled)
    run = qamoki(command, save)
    assert (run.returncode, save.read_bytes()) == (2, spoiled)
    assert "damaged at line 2" in run.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--bots clever", "no bot level 'clever'"),
        ("--players 2 --bots easy,easy,easy,easy,easy,easy,easy", "2 to 8 players, not 9"),
        ("--players Ana,ana", "same name"),
        ("--players 12", "number up to 8"),
        ("--variant kid --jokers expert", "for children"),
        ("--variant proko --players 2", "one keyboard"),
        ("--speed nan", "from 0.25 to 8"),
        ("--seed " + "9" * 400, "--seed"),
        ("--seed " + "9" * 5000, "--seed"),
        ("--rounds 0", "--rounds"),
        ("--deck missing.txt", "missing.txt"),
    ],
    ids=lambda text: text[:30],
)
def test_an_unusable_call_is_explained_and_saves_nothing(qamoki, home, options, message):
    run = qamoki("play", *options.split())
    assert run.returncode == 2
    assert message in run.stderr
    assert not list(home.glob("saves/*"))


def test_simulate_counts_whole_matches_of_several_deals(qamoki):
    one, three = (
        qamoki(
            "simulate",
            "qamoki",
            "--deck",
            DECK,
            "--bots",
            "hard,blind,hard",
            "--games",
            6,
            "--rounds",
            rounds,
            "--json",
        ).records[0]
        for rounds in (1, 3)
    )
    assert (three["games"], three["finished"], three["short"]) == (6, 6, 0)
    assert three["median_turns"] > one["median_turns"]


def test_simulate_prints_one_record(qamoki):
    run = qamoki(
        "simulate", "qamoki", "--deck", DECK, "--bots", "easy,hard", "--games", 30, "--json"
    )
    (record,) = run.records
    assert (record["games"], record["finished"]) == (30, 30)
    assert record["wins"][1] > record["wins"][0]
    assert record["median_turns"] >= 1
