"""Timing whole processes, and ordinary input to time them on."""

import random
import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

QAMOKI = str(Path(sys.executable).with_name("qamoki"))
# A child's peak memory starts at its parent's, so a bare interpreter starts it and reports.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024, os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run_process(command: Sequence[object], runs: int = 1, stdin: str = "") -> Cost:
    """The median wall time and the peak memory. Exit code 1 is a result, not a failure."""
    costs = []
    for _ in range(runs):
        done = subprocess.run(
            [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
        seconds, megabytes, code = map(float, done.stdout.split())
        if code not in (0, 1) or "Traceback" in done.stderr:
            raise SystemExit(f"{command} failed:\n{done.stderr}")
        costs.append(Cost(seconds, megabytes))
    return Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))


def ordinary_words(count: int, seed: int = 0) -> list[str]:
    """Drawn from the 20,000 commonest words of wordfreq, verb forms and names included."""
    from wordfreq import top_n_list

    words = [word for word in top_n_list("fr", 20_000) if word.isalpha() and len(word) > 3]
    return random.Random(seed).sample(words, count)


def write_pairs(path: Path, words: Sequence[str], count: int) -> Path:
    chance = random.Random(count)
    rows = ("\t".join(chance.sample(words, 2)) for _ in range(count))
    path.write_text("\n".join(["word_a\tword_b", *rows, ""]), encoding="utf-8")
    return path
