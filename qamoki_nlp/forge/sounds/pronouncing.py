"""Two guessers. A large one, helped by espeak and by analogy, pronounces the listed words that
have no pronunciation. A small one learns from all of these, accents included, and is shipped."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple
from zlib import crc32

from qamoki_nlp.forge.sounds.entries import Entry
from qamoki_nlp.forge.sounds.hints import Hints, Sample
from qamoki_nlp.forge.sounds.training import Example, Settings, train
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.phonetics.alignment import share_out
from qamoki_nlp.phonetics.guesser import Guess, Guesser
from qamoki_nlp.phonetics.letters import FRENCH_LETTERS, plain
from qamoki_nlp.phonetics.network import WordBatch

LARGE = Settings(16, 256, 128, epochs=16, settled_share=0.999, dropout=0.2, networks=3)
SMALL = Settings(8, 96, 48, epochs=11, settled_share=0.995, rate=6e-3, decay=0.02)
# Past this cost of alignment a word is an acronym, an abbreviation or a source's mistake.
MOST_IRREGULAR = 8
_WORDS_AT_ONCE = 20_000
_BARE_ENT = re.compile("(?<!ai)(?<!èr)(?<!iss)ent$")
_SIMPLE = re.compile(f"[{FRENCH_LETTERS}]{{2,}}")

Progress = Callable[[int, int], None]


class LargeGuesser(NamedTuple):
    hints: Hints
    guesser: Guesser

    def pronounce(self, samples: Sequence[Sample], progress: Progress) -> dict[Sample, list[Guess]]:
        guesses: list[list[Guess]] = []
        for start in range(0, len(samples), _WORDS_AT_ONCE):
            guesses += self.guesser.read(self.hints.batch(samples[start : start + _WORDS_AT_ONCE]))
            progress(len(guesses), len(samples))
        return dict(zip(samples, guesses, strict=True))


def is_simple(spelling: str) -> bool:
    """Whether the guessers can read this as it is: one word, no acronym, no foreign letter."""
    return _SIMPLE.fullmatch(spelling[0].lower() + spelling[1:]) is not None


def training_sounds(entries: Iterable[Entry]) -> dict[Sample, str]:
    """The sounds to learn from. Most inflected forms would only repeat their lemma."""
    return {
        (entry.spelling.lower(), entry.kind): entry.sounds[0]
        for entry in entries
        if entry.sounds and is_simple(entry.spelling)
        if entry.in_dictionary_form or one_in(6, entry.spelling)
        # A plain -ent is silent only after a known verb; learnt, it would mute "Brent".
        if not (entry.kind == Kind.VERB and _BARE_ENT.search(entry.spelling))
    }


def one_in(count: int, word: str) -> bool:
    return crc32(word.encode()) % count == 0


def train_large(known: Mapping[Sample, str], progress: Progress) -> LargeGuesser:
    examples = {
        sample: example
        for sample, sounds in known.items()
        if (example := _example(sample[0], sounds))
    }
    hints = Hints({word: [share for _, share in labels] for word, labels in examples.values()})
    batch = hints.batch(list(examples))
    return LargeGuesser(hints, train(list(examples.values()), batch, LARGE, progress))


def train_small(known: Iterable[tuple[str, str]], progress: Progress) -> Guesser:
    """A word without accents is always read as bare capitals, since case tells nothing."""
    examples = []
    for word, sounds in known:
        if example := _example(word, sounds):
            examples.append(example._replace(shown=plain(word).upper()))
            if not word.isascii():
                examples.append(example)
    return train(examples, WordBatch.of([example.shown for example in examples]), SMALL, progress)


def _example(word: str, sounds: str) -> Example | None:
    shares, cost = share_out(word, sounds)
    return Example(word, list(map(_label, word, shares))) if cost <= MOST_IRREGULAR else None


@cache
def _label(letter: str, sounds: str) -> tuple[str, str]:
    """Sources differ freely on these contrasts, so the letter decides."""
    if letter == "o":
        sounds = sounds.replace("o", "ɔ")
    if letter == "é":
        sounds = sounds.replace("ɛ", "e")
    return letter, sounds.replace("a", "ɑ") if letter == "â" else sounds.replace("ɑ", "a")
