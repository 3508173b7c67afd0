"""How fast words are found, guessed and compared. Each timing runs in a fresh process."""

import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import run_process
from qamoki_nlp.forge.sounds.pronouncing import is_simple
from qamoki_nlp.lexicon.lexicon import Lexicon

RUNS = 5
_WORDS = "import sys, time; words = open(sys.argv[1], encoding='utf-8').read().split()\n"
_OURS = "from qamoki_nlp.lexicon.lexicon import Lexicon; lexicon = Lexicon()\n"
_PHONEMIZER = """
import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper
EspeakWrapper.set_library(espeakng_loader.get_library_path())
EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
backend = EspeakBackend("fr-fr", language_switch="remove-flags")
"""
_PAIRS = """
from qamoki_nlp.referee.syllables import rule_on_syllables as rule
found = lexicon.look_up_all(words[:320])
pairs = [(a, b) for a in found for b in found if not rule(a, b).shared][:50_000]
"""


def main() -> None:
    lexicon = Lexicon()
    known = [word.spelling for word in lexicon.familiar(25_000) if is_simple(word.spelling)]
    made_up = _made_up(known, lexicon)
    with tempfile.TemporaryDirectory() as folder:
        listed, unlisted = Path(folder, "listed"), Path(folder, "unlisted")
        listed.write_text("\n".join(known[:5_000]), encoding="utf-8")
        unlisted.write_text("\n".join(made_up), encoding="utf-8")
        ours, theirs = "lexicon.look_up_all(words[:10_000])", "backend.phonemize(words[:10_000])"
        warm = _OURS + "lexicon.look_up(words[-1])\n"
        for label, path, setup, work in (
            ("opening the lexicon, 2 known words", listed, _OURS, "lexicon.look_up_all(words[:2])"),
            ("5,000 known words", listed, _OURS, ours),
            ("50,000 plain refusals", listed, _OURS + _PAIRS, "for a, b in pairs: rule(a, b)"),
            ("the first unknown word", unlisted, _OURS, "lexicon.look_up(words[0])"),
            (
                "suggestions for 1,000 words",
                unlisted,
                _OURS + ours,
                "for w in words[:1000]: lexicon.suggestions(w)",
            ),
            ("10,000 unknown words, with start-up", unlisted, "", _OURS + ours),
            ("  phonemizer alone", unlisted, "", _PHONEMIZER + theirs),
            ("10,000 unknown words, once loaded", unlisted, warm, ours),
            ("  phonemizer alone", unlisted, _PHONEMIZER, theirs),
        ):
            print(f"{label}: {1000 * _seconds(path, setup, work):.1f} ms", flush=True)
        for count in (50_000, 100_000):
            work = f"for at in range(0, {count}, 1000): lexicon.look_up_all(words[at : at + 1000])"
            cost = run_process([sys.executable, "-c", _WORDS + _OURS + work, unlisted])
            print(f"{count:,} different unknown words: {cost}", flush=True)


def _made_up(known: list[str], lexicon: Lexicon) -> list[str]:
    """100,000 unlisted words: the start of one French word, and the end of another."""
    chance = random.Random(0)
    pairs = (chance.sample(known, 2) for _ in range(140_000))
    blends = dict.fromkeys((a[: len(a) // 2] + b[len(b) // 2 :]).lower() for a, b in pairs)
    lookups = lexicon.look_up_all(list(blends))
    return [lookup.typed for lookup in lookups if not lookup.words[0].listed][:100_000]


def _seconds(words: Path, setup: str, work: str) -> float:
    clock = "time.perf_counter()"
    script = f"{_WORDS}{setup}\nstart = {clock}\n{work}\nprint({clock} - start)"
    command = [sys.executable, "-c", script, str(words)]
    return statistics.median(float(subprocess.check_output(command)) for _ in range(RUNS))


if __name__ == "__main__":
    main()
