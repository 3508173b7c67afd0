"""The guessers on words left out of their training, and the syllabifier against Wiktionary's dots.

Run it as `python -m benchmarks.sound_accuracy [CACHE]`. It needs the forge's sources, and takes
about a quarter of an hour.
"""

import re
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from platformdirs import user_cache_path

from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.sounds.build import gather, learn
from qamoki_nlp.forge.sounds.entries import Entry
from qamoki_nlp.forge.sounds.espeak import ask_espeak
from qamoki_nlp.forge.sounds.pronouncing import is_simple, one_in
from qamoki_nlp.forge.sounds.wiktionary import read_freedict, read_headwords
from qamoki_nlp.forge.sources import FREEDICT, GLOSSES, fetch
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.paths import shipped
from qamoki_nlp.phonetics.alignment import align, sounds_in
from qamoki_nlp.phonetics.phonemes import fold, fold_sounds, from_ipa, to_ipa
from qamoki_nlp.phonetics.syllabifier import syllabify
from qamoki_nlp.phonetics.variants import variants

_GLIDES_AS_VOWELS = str.maketrans("jwɥ", "iuy")


def main(cache: Path) -> None:
    source = partial(fetch, cache=cache)
    # The forge's own cache holds guessers that have learnt every word.
    with tempfile.TemporaryDirectory() as steps:
        context = BuildContext(shipped("data"), Path(), Path(steps), source, lambda *_: None)
        _report_cuts(context)
        _report_guesses(context)


def _report_guesses(context: BuildContext) -> None:
    by_key = gather(read_headwords(context.source(GLOSSES)), context).by_key()
    entries = [entry for rivals in by_key.values() for entry in rivals]
    held_out = [
        entry
        for entry in entries
        if entry.sounds and is_simple(entry.spelling) and one_in(5, bare(entry.spelling))
        if entry.kind == Kind.NAME or not entry.everyday
    ]
    # The large guesser pronounces these words, and neither guesser may learn from them.
    hidden = {bare(entry.spelling) for entry in held_out}
    rest = [entry for entry in entries if bare(entry.spelling) not in hidden]
    _, small = learn(rest, context)
    sourced = [entry for entry in rest if entry.sounds]
    large, _ = learn([*sourced, *(replace(entry, sounds=[]) for entry in held_out)], context)
    for label, is_name in (("rare words", False), ("names", True)):
        words = [entry for entry in held_out if (entry.kind == Kind.NAME) == is_name]
        written = [entry.spelling.lower() for entry in words]
        cards = [bare(word).upper() for word in written]
        shown = [word.upper() if word.isascii() else word for word in written]
        answers = {
            "espeak, written": [said.sounds for said in ask_espeak(written)],
            "espeak, card": [said.sounds for said in ask_espeak(cards)],
            "large guesser": [sounds_in("".join(large[entry.spelling][:1])) for entry in words],
            "small guesser, written": [sounds_in(g[0].alignment) for g in small.guess(shown)],
            "small guesser, card": [sounds_in(g[0].alignment) for g in small.guess(cards)],
        }
        for name, sounds in answers.items():
            print(f"{len(words):,} {label}, {name}: {_share(map(_is_right, words, sounds))}")


def _report_cuts(context: BuildContext) -> None:
    agreements = []
    for spelling, transcriptions in read_freedict(map(context.source, FREEDICT)).items():
        for ipa in dict.fromkeys(ipa for ipa, _ in transcriptions):
            dotted = [from_ipa(syllable) or "" for syllable in ipa.split(".")]
            if spelling.isalpha() and len(dotted) > 1 and all(dotted):
                ours, _ = syllabify(spelling, align(spelling, "".join(dotted)))
                agreements.append(list(map(fold, ours)) == [fold(to_ipa(s)) for s in dotted])
    print(f"{len(agreements):,} dotted entries, cut as Wiktionary cuts them: {_share(agreements)}")


def _is_right(entry: Entry, sounds: str) -> bool:
    """Whether the guess is one of the word's readings, ordinary variants included."""
    readings = (v for known in entry.sounds for v in variants(align(entry.spelling, known)))
    return _heard(sounds) in (_heard(sounds_in(reading)) for reading in readings)


def _heard(sounds: str) -> str:
    return re.sub(r"(.)\1", r"\1", fold_sounds(sounds).translate(_GLIDES_AS_VOWELS))


def _share(flags: Iterable[bool]) -> str:
    counted: Sequence[bool] = list(flags)
    return f"{100 * sum(counted) / len(counted):.1f}%"


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else user_cache_path("qamoki", appauthor=False))
