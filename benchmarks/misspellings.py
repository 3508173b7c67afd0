"""Doubt, both ways: real misspellings that are caught, and real rare words that are doubted.

Run it as `python -m benchmarks.misspellings [CACHE]`. It needs the forge's sources.
"""

import sys
from pathlib import Path

from platformdirs import user_cache_path

from qamoki_nlp.forge.sounds.lexique import read_lexique
from qamoki_nlp.forge.sounds.wiktionary import read_freedict, read_headwords
from qamoki_nlp.forge.sources import FREEDICT, GLOSSES, LEXIQUE, fetch
from qamoki_nlp.lexicon.lexicon import Lexicon


def main(cache: Path) -> None:
    lexicon = Lexicon()
    in_lexique = {form.spelling for form in read_lexique(fetch(LEXIQUE, cache))}
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()
    faults = dict(line.split("\t") for line in lines[1:])
    flagged = [found.doubtful for found in lexicon.look_up_all(list(faults))]
    _report("of common misspellings are flagged", flagged)
    mended = [right in lexicon.suggestions(wrong) for wrong, right in faults.items()]
    _report("  with the right word among three suggestions", mended)

    headwords = read_headwords(fetch(GLOSSES, cache))
    translated = read_freedict(fetch(source, cache) for source in FREEDICT)
    for label, source in (("translated by FreeDict", translated), ("defined", headwords.kinds)):
        rare = [
            word
            for word in source
            if word.isalpha() and word.lower() not in in_lexique
            if word not in headwords.variants and word not in headwords.misspellings
        ]
        for kind, is_name in (("rare words", False), ("names", True)):
            words = [word for word in rare if word.islower() != is_name]
            doubted = [found.doubtful for found in lexicon.look_up_all(words)]
            _report(f"of the {kind} {label} are doubted", doubted)


def _report(label: str, flags: list[bool]) -> None:
    print(f"{100 * sum(flags) / len(flags):.1f}% {label} ({len(flags):,})", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else user_cache_path("qamoki", appauthor=False))
