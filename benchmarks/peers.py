"""The product beside the obvious scripts, on the same input in the same run."""

import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from benchmarks.timing import QAMOKI, Cost, ordinary_words, run_process, write_pairs
from qamoki_nlp.forge.sources import SENTENCE_MODEL, SPACY_MODEL, fetch, fetch_model

PEER = Path(__file__).with_name("peer.py")


def compare(job: str, command: list[object], pairs: Path, models: dict[str, object]) -> Cost:
    ours = run_process([QAMOKI, *command], runs=5)
    peers = {
        name: run_process([sys.executable, PEER, model, pairs], runs=3)
        for name, model in models.items()
    }
    others = "; ".join(f"{name} script {cost}" for name, cost in peers.items())
    ratio = min(peers.values()).seconds / ours.seconds
    print(f"{job}: {ours}; {others}; {ratio:.1f} times faster than the faster peer")
    return ours


def main() -> None:
    spacy_model = fetch(SPACY_MODEL, user_cache_path("qamoki", appauthor=False))
    models = {"spaCy": spacy_model, "MiniLM": fetch_model(SENTENCE_MODEL)}
    words = ordinary_words(5000)
    with tempfile.TemporaryDirectory() as scratch:
        one = write_pairs(Path(scratch, "one.tsv"), ["CHOCOLAT", "CACAO"], 1)
        compare("judge, two known words", ["judge", "CHOCOLAT", "CACAO"], one, models)
        many = write_pairs(Path(scratch, "many.tsv"), words, 100_000)
        batch = compare("check pairs, 100,000", ["check", "pairs", many, "--json"], many, models)
        million = write_pairs(Path(scratch, "million.tsv"), words, 1_000_000)
        large = run_process([QAMOKI, "check", "pairs", million, "--json"])
        print(
            f"check pairs, 1,000,000: {large}; {large.seconds / batch.seconds:.1f} times the time"
        )


if __name__ == "__main__":
    main()
