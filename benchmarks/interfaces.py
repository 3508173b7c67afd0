"""Every other command as a whole process, and the library's calls once it is loaded."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.timing import QAMOKI, ordinary_words, run_process
from qamoki_nlp import Joker, Referee
from qamoki_nlp.referee.finder import bridges, by_idea, by_sound

COMMANDS = [
    "--help",
    "judge ZORBILON CABOUZETTE",
    "judge MACARON TABOULE --via CARIBOU --joker surmoki",
    "syllables HIPPOPOTAME",
    "find --sound LAVABO",
    "find --idea VOLCAN",
    "bridge MARMOTTE TROMPETTE",
    "teach add Zorblax --related chat",
    "rulings add MELODIE CORMORAN --verdict accepted",
    "judge ZORBLAX CROQUETTE",
]
EMPTY_LINES = "\n" * 20_000


def commands(folder: Path) -> None:
    for command in COMMANDS:
        print(f"{command}: {run_process([QAMOKI, *command.split()], runs=5)}")
    for game in (["play", "--bots", "easy"], ["kems", "--target", "21", "--players", "8"]):
        save = folder / f"{game[0]}.qamoki"
        whole = run_process([QAMOKI, *game, "--seed", 1, "--save", save], stdin=EMPTY_LINES)
        moves = len(save.read_bytes().splitlines())
        resumed, replayed = (run_process([QAMOKI, verb, save]) for verb in ("resume", "replay"))
        print(
            f"{game[0]}, {moves} moves in line mode: {whole}; resume {resumed}; replay {replayed}"
        )


def library() -> None:
    referee = Referee()
    words = ordinary_words(400, seed=7)
    calls = {
        "judge": referee.judge,
        "judge, unknown words": lambda a, b: referee.judge(a[:3] + b, b[:3] + a),
        "by_sound": lambda a, _: by_sound(referee, a),
        "by_idea": lambda a, _: by_idea(referee, a),
        "bridges, Surmoki": lambda a, b: bridges(referee, a, b, Joker.SURMOKI),
        "bridges, Pasmoki": lambda a, b: bridges(referee, a, b, Joker.PASMOKI),
    }
    for name, call in calls.items():
        times = []
        for a, b in zip(words[::2], words[1::2], strict=True):
            start = time.perf_counter()
            call(a, b)
            times.append(1000 * (time.perf_counter() - start))
        centiles = statistics.quantiles(times, n=100)
        print(
            f"library, {name}: median {centiles[49]:.1f} ms, 95th percentile {centiles[94]:.1f} ms"
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["QAMOKI_HOME"] = scratch
        commands(Path(scratch))
    library()


if __name__ == "__main__":
    main()
