"""Two guessers. A large one, which also hears espeak, pronounces the listed words that have no
pronunciation. A small one learns from all of these, accents included, and is shipped."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from zlib import crc32

import numpy as np

from qamoki_nlp.forge.sounds.entries import Entry
from qamoki_nlp.forge.sounds.training import FIRST_HINT, Example, Recipe, train
from qamoki_nlp.forge.workshop import Workshop
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.phonetics.alignment import share_out
from qamoki_nlp.phonetics.espeak import ask_espeak
from qamoki_nlp.phonetics.guesser import Guess, Guesser
from qamoki_nlp.phonetics.letters import FRENCH_LETTERS, plain
from qamoki_nlp.phonetics.network import Page
from qamoki_nlp.phonetics.phonemes import fold_sounds

LARGE = Recipe(16, 384, 192, epochs=4, settled_share=0.9995, dropout=0.05)
SMALL = Recipe(12, 160, 96, epochs=2, settled_share=0.997)
# Past this cost of alignment a word is an acronym, an abbreviation or a source's mistake.
MOST_IRREGULAR = 8
_WORDS_AT_ONCE = 20_000
_SIMPLE = re.compile(f"[{FRENCH_LETTERS}]{{2,}}")
_HINT_VALUES = 1000

Sample = tuple[str, Kind]  # a word in French lower-case letters


def is_simple(spelling: str) -> bool:
    """Whether the guessers can read this as it is: one word, no acronym, no foreign letter."""
    return _SIMPLE.fullmatch(spelling[0].lower() + spelling[1:]) is not None


def lessons(entries: Iterable[Entry]) -> dict[Sample, str]:
    """The sounds to learn from. Most inflected forms would only repeat their lemma."""
    return {
        (entry.spelling.lower(), entry.kind): entry.sounds[0]
        for entry in entries
        if entry.sounds and is_simple(entry.spelling)
        if entry.in_dictionary_form or one_in(6, entry.spelling)
    }


def one_in(count: int, word: str) -> bool:
    return crc32(word.encode()) % count == 0


def train_large(taught: dict[Sample, str], workshop: Workshop, recipe: Recipe = LARGE) -> Guesser:
    examples = {sample: _example(sample[0], sounds) for sample, sounds in taught.items()}
    regular = {sample: example for sample, example in examples.items() if example}
    progress = partial(workshop.progress, "Training the large guesser")
    return train(list(regular.values()), _hinted_page(list(regular)), recipe, progress)


def pronounce(large: Guesser, samples: Sequence[Sample], workshop: Workshop) -> list[list[Guess]]:
    guesses: list[list[Guess]] = []
    for start in range(0, len(samples), _WORDS_AT_ONCE):
        guesses += large.read(_hinted_page(samples[start : start + _WORDS_AT_ONCE]))
        workshop.progress("Pronouncing headwords", len(guesses), len(samples))
    return guesses


def train_small(
    taught: Iterable[tuple[str, str]], workshop: Workshop, recipe: Recipe = SMALL
) -> Guesser:
    """A word without accents is always read as bare capitals, since case tells nothing."""
    examples = []
    for word, sounds in taught:
        if example := _example(word, sounds):
            examples.append(example._replace(shown=plain(word).upper()))
            if not word.isascii():
                examples.append(example)
    page = Page.of([example.shown for example in examples])
    return train(examples, page, recipe, partial(workshop.progress, "Training the small guesser"))


def _example(word: str, sounds: str) -> Example | None:
    shares, cost = share_out(word, sounds)
    return Example(word, list(map(_label, word, shares))) if cost <= MOST_IRREGULAR else None


def _label(letter: str, sounds: str) -> tuple[str, str]:
    """Sources differ freely on these contrasts, so the letter decides."""
    if letter == "o":
        sounds = sounds.replace("o", "ɔ")
    if letter == "é":
        sounds = sounds.replace("ɛ", "e")
    return letter, sounds.replace("a", "ɑ") if letter == "â" else sounds.replace("ɑ", "a")


def _hinted_page(samples: Sequence[Sample]) -> Page:
    """Beside each letter: the kind of word, and what espeak makes of it and of its neighbours."""
    words = [word for word, _ in samples]
    page = Page.of(words)
    opinions = ask_espeak(words)
    places = np.flatnonzero(page.symbols)
    heard, about = np.zeros_like(page.symbols), np.zeros_like(page.symbols)
    heard[places] = [
        _hint(fold_sounds(share))
        for word, opinion in zip(words, opinions, strict=True)
        for share in share_out(word, opinion.sounds)[0]
    ]
    kinds = [
        _hint(f"{kind} {opinion.foreign}")
        for (_, kind), opinion in zip(samples, opinions, strict=True)
    ]
    about[places] = np.repeat(kinds, page.lengths)
    return page._replace(
        hints=np.column_stack([about, np.roll(heard, 1), heard, np.roll(heard, -1)])
    )


def _hint(text: str) -> int:
    return FIRST_HINT + crc32(text.encode()) % _HINT_VALUES
