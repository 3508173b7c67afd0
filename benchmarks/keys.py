"""Timing the full screen's answer to keys."""

import os
import subprocess
import termios
from pathlib import Path
from select import select
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.timing import QAMOKI
from qamoki_nlp.engine.saves import create_save


def p99(values):
    return quantiles(values, n=100, method="inclusive")[-1]


def key_times(match, keys):
    """From a key to the last byte of its repaint, for the real command in an 80x24 terminal."""

    def last_output(patience, quiet):
        last = None
        while select([terminal], [], [], quiet if last else patience)[0]:
            os.read(terminal, 2**16)
            last = perf_counter()
        return last

    terminal, inside = os.openpty()
    termios.tcsetwinsize(inside, (24, 80))
    times = []
    with TemporaryDirectory() as home:
        save = create_save(match, Path(home, "match.jsonl"))
        env = os.environ | {"QAMOKI_HOME": home, "TERM": "xterm-256color"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), inside)
        with subprocess.Popen([QAMOKI, "resume", save.path], env=env, **streams) as game:
            last_output(patience=30, quiet=2)
            for key in keys:
                start = perf_counter()
                os.write(terminal, key)
                if last := last_output(patience=0.5, quiet=0.025):
                    times.append(1000 * (last - start))
            game.terminate()
    return times
