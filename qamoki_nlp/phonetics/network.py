"""A small network that reads one letter in its context. The forge trains it; NumPy runs it."""

import string
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.phonetics.letters import FRENCH_LETTERS

Integers = NDArray[np.intp]
Floats = NDArray[np.float32]

# A capital stands for a letter whose accent is unknown. The space pads words.
SYMBOLS = " " + FRENCH_LETTERS + string.ascii_uppercase
_CODES = str.maketrans(SYMBOLS, "".join(map(chr, range(len(SYMBOLS)))))
_AROUND = np.arange(-5, 8)
_ENDING = np.arange(-3, 0)
_BEHIND = np.arange(-2, 0)
_PADDING = " " * 7


class WordBatch(NamedTuple):
    """Words end to end in one array, so that a step reads a letter of every word at once."""

    symbols: Integers
    starts: Integers
    lengths: Integers
    hints: Integers  # one row a symbol: whatever else is known, for a network trained to use it

    @classmethod
    def of(cls, words: Sequence[str]) -> "WordBatch":
        text = _PADDING.join(["", *words, ""]).translate(_CODES)
        symbols = np.frombuffer(text.encode("ascii"), np.uint8).astype(np.intp)
        lengths = np.fromiter(map(len, words), np.intp, len(words))
        starts = np.cumsum(lengths + len(_PADDING)) - lengths
        return cls(symbols, starts, lengths, np.zeros((len(symbols), 0), np.intp))

    def features(self, labels: Integers, words: Integers, places: Integers) -> Integers:
        """What the network sees at each place: letters, the word's ends, the last labels, hints."""
        here, starts = places[:, None], self.starts[words, None]
        seen = np.hstack([here + _AROUND, starts + self.lengths[words, None] + _ENDING, starts])
        said = labels[here + _BEHIND] + len(SYMBOLS)
        return np.hstack([self.symbols[seen], said, self.hints[places]])


class Network(NamedTuple):
    embedding: Floats
    first: Floats
    first_bias: Floats
    second: Floats
    second_bias: Floats
    last: Floats
    last_bias: Floats

    def layers(self, features: Integers) -> tuple[Floats, Floats, Floats, Floats]:
        """The output of every layer. The last holds a score for each choice."""
        seen = self.embedding.take(features, axis=0).reshape(len(features), len(self.first))
        lower = _rectified(seen @ self.first, self.first_bias)
        upper = _rectified(lower @ self.second, self.second_bias)
        return seen, lower, upper, upper @ self.last + self.last_bias


def _rectified(values: Floats, bias: Floats) -> Floats:
    values += bias
    return np.maximum(values, 0, out=values)
