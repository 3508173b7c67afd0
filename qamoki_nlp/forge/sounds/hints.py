"""What the large guesser is told about each letter, besides the spelling around it."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
import wordfreq

from qamoki_nlp.forge.sounds.espeak import Voice, ask_espeak
from qamoki_nlp.forge.sounds.training import FIRST_HINT
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.phonetics.alignment import share_out
from qamoki_nlp.phonetics.network import Integers, WordBatch
from qamoki_nlp.phonetics.phonemes import fold_sounds

Sample = tuple[str, Kind]  # a word in French lower-case letters

_LANGUAGES = ("fr", "en", "de", "es", "it", "pt", "nl")
_NEVER_SEEN = 1e-8


class Hints:
    def __init__(self, known: Mapping[str, Sequence[str]]) -> None:
        """`known` gives the sounds of each letter of the words to reason from."""
        self._analogies = (_Analogy(known, 1), _Analogy(known, -1))

    def batch(self, samples: Sequence[Sample]) -> WordBatch:
        words = [word for word, _ in samples]
        batch = WordBatch.of(words)
        places = np.flatnonzero(batch.symbols)

        def column(by_word: Iterable[Iterable[str]]) -> Integers:
            values = np.zeros_like(batch.symbols)
            values[places] = [_number(hint) for hints in by_word for hint in hints]
            return values

        french, english = ask_espeak(words), ask_espeak(words, Voice.ENGLISH)
        heard = column(_shares(word, said.sounds) for word, said in zip(words, french, strict=True))
        columns = [
            heard,
            np.roll(heard, 1),
            np.roll(heard, -1),
            column(_shares(word, said.sounds) for word, said in zip(words, english, strict=True)),
            column([_origin(word)] * len(word) for word in words),
            column(
                [f"{kind} {said.foreign}"] * len(word)
                for (word, kind), said in zip(samples, french, strict=True)
            ),
        ]
        for analogy in self._analogies:
            columns += map(column, zip(*map(analogy.hints, words), strict=True))
        return batch._replace(hints=np.column_stack(columns))


class _Analogy:
    """The known word that starts most like another or, read backwards, ends most like it."""

    def __init__(self, known: Mapping[str, Sequence[str]], direction: int) -> None:
        self._direction = direction
        self._shares = {word[::direction]: shares[::direction] for word, shares in known.items()}
        self._words = sorted(self._shares)

    def hints(self, word: str) -> tuple[list[str], list[str]]:
        """For each letter, its sounds in that word, and how far the likeness can be trusted."""
        way = self._direction
        target = word[::way]
        at = bisect_left(self._words, target)
        # In training, a word's own forms would give the answer away.
        shared, _, model = max(
            (
                (_shared_length(other, target), -len(other), other)
                for other in self._words[max(0, at - 4) : at + 5]
                if other[::way].rstrip("es") != word.rstrip("es")
            ),
            default=(0, 0, ""),
        )
        rest = ["unlike"] * (len(word) - shared)
        sounds = [fold_sounds(share) for share in self._shares.get(model, ())[:shared]]
        whole = shared == len(model)
        trust = [f"{min(shared, 8) // 2} {min(left, 4)} {whole}" for left in range(shared, 0, -1)]
        return (sounds + rest)[::way], (trust + rest)[::way]


def _shared_length(one: str, other: str) -> int:
    length = min(len(one), len(other))
    return next((at for at in range(length) if one[at] != other[at]), length)


def _shares(word: str, sounds: str) -> list[str]:
    return share_out(word, fold_sounds(sounds))[0]


def _origin(word: str) -> str:
    """The language that uses the word most, and roughly how much more than French does."""
    uses = {code: wordfreq.get_frequency_dict(code).get(word, _NEVER_SEEN) for code in _LANGUAGES}
    language = max(uses, key=uses.__getitem__)
    if uses[language] == _NEVER_SEEN:
        return "nowhere"
    return f"{language} {min(2, int(2 * math.log10(uses[language] / uses['fr'])))}"


@lru_cache(maxsize=1 << 12)
def _number(hint: str) -> int:
    return FIRST_HINT + crc32(hint.encode()) % FIRST_HINT
