"""Long lists, reports, oversized input and decks: `python -m benchmarks.lists [PART...]`.

The parts are rows, reports, limits and decks. `check pairs` beside its peers is in peers.py.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from xlsxwriter import Workbook

from benchmarks.timing import QAMOKI, ordinary_words, run_process, write_pairs
from qamoki_nlp.lists.files import limits

DECK_SIZES = (100, 200, 440)
SEEDS = range(1, 6)


def qamoki(*arguments: object) -> tuple[float, subprocess.CompletedProcess[bytes]]:
    start = time.perf_counter()
    done = subprocess.run([QAMOKI, *map(str, arguments)], capture_output=True, check=False)
    return time.perf_counter() - start, done


def write_words(path: Path, count: int) -> Path:
    words = random.Random(count).choices(ordinary_words(5000), k=count)
    rows = (f"{number};{word};CE2\n" for number, word in enumerate(words))
    path.write_text("".join(["n°;mot;niveau\n", *rows]), encoding="utf-8")
    return path


def rows(folder: Path) -> None:
    small, large = (
        run_process([QAMOKI, "check", "words", write_words(folder / "a.csv", count), "--json"])
        for count in (100_000, 1_000_000)
    )
    print(f"check words --json, 100,000 rows of CSV: {small}")
    print(f"check words --json, 1,000,000: {large}; {large.seconds / small.seconds:.1f} times")
    for count in (100_000, 200_000):
        (folder / "a.csv").write_text('a";"b\n' * count, encoding="utf-8")
        seconds, _ = qamoki("check", "words", folder / "a.csv", "--column", "A", "--json")
        print(f"check words --json, {count:,} rows of stray quotation marks: {seconds:.1f} s")


def reports(folder: Path) -> None:
    lists = {
        "words": write_words(folder / "words.csv", 20_000),
        "pairs": write_pairs(folder / "pairs.tsv", ordinary_words(5000), 20_000),
    }
    for what, source in lists.items():
        for suffix in ("csv", "xlsx", "html"):
            out = folder / f"{what}-report.{suffix}"
            cost = run_process([QAMOKI, "check", what, source, "--out", out, "--force"])
            print(f"check {what}, 20,000 rows to {suffix}: {cost}")
    cost = run_process([QAMOKI, "check", "words", folder / "words-report.xlsx", "--json"])
    print(f"check words --json, 20,000 rows from xlsx: {cost}")


def past_limits(folder: Path) -> None:
    (folder / "too many rows.csv").write_bytes(b"chat\n" * (limits.MOST_ROWS + 1))
    (folder / "too long a cell.csv").write_bytes(b"chat\n" + b"a" * 50 * limits.MEGABYTE)
    with Workbook(folder / "too far a cell.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", "chat")
        sheet.write("CA1000000", "chien")
    for path in sorted(folder.glob("too *")):
        seconds, done = qamoki("check", "words", path)
        print(f"{path.name}: exit code {done.returncode} in {seconds:.2f} s")


def decks(folder: Path) -> None:
    print(f"deck check, built-in deck: {run_process([QAMOKI, 'deck', 'check'])}")
    for count in (500, 5000):
        source = folder / "words.txt"
        source.write_text("\n".join(ordinary_words(count)), encoding="utf-8")
        seconds, _ = qamoki("deck", "check", source, "--any-length")
        print(f"deck check, {count:,} words: {seconds:.1f} s")
    cost = run_process([QAMOKI, "deck", "print", "--out", folder / "deck.pdf", "--force"])
    print(f"deck print, built-in deck: {cost}")
    for size in DECK_SIZES:
        options = ("--size", size, "--out", folder / "deck.csv", "--json", "--force")
        runs = [qamoki("deck", "new", "--seed", seed, *options) for seed in SEEDS]
        records = [json.loads(done.stdout) for _, done in runs]
        sound = sum(not record["problems"] for record in records)
        games, ended = (
            sum(record["simulation"][key] for record in records) for key in ("games", "finished")
        )
        print(
            f"deck new, {size} cards: {sound} of {len(runs)} seeds pass the check, "
            f"{ended} of {games} games end, slowest {max(seconds for seconds, _ in runs):.1f} s"
        )


def main(*wanted: str) -> None:
    parts = {"rows": rows, "reports": reports, "limits": past_limits, "decks": decks}
    with tempfile.TemporaryDirectory() as scratch:
        for name in wanted or parts:
            parts[name](Path(scratch))


if __name__ == "__main__":
    main(*sys.argv[1:])
