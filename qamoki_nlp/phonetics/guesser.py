"""Guessing accents and sounds from letters, left to right.

Each letter gets a *label*: its accented form and its sounds. Most letters are settled by a table
of contexts that never vary, and only the others go through the network.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.phonetics.alignment import link
from qamoki_nlp.phonetics.network import Floats, Integers, Network, WordBatch
from qamoki_nlp.phonetics.phonemes import fold_sounds

# A rival guess is kept when it is at least this likely, relative to the best.
PLAUSIBLE = 0.35
_WORDS_AT_ONCE = 4096
# Choices between these are ordinary variants, not rival guesses.
_VARIANTS = {"ə": "", "j": "i", "ij": "i", "w": "u", "ɥ": "y"}


class Guess(NamedTuple):
    spelling: str
    alignment: str


class _Pass(NamedTuple):
    labels: Integers  # one a symbol
    likelihood: Floats  # one a word, as a logarithm
    doubt: Floats  # how close the best rival label came, as a logarithm
    rival_place: Integers
    rival_label: Integers


@dataclass(frozen=True)
class Guesser:
    letters: NDArray[np.str_]  # of each label; label 0 is the padding
    sounds: NDArray[np.str_]
    choices: NDArray[np.int16]  # symbol, network output -> label, or 0 where there is none
    settled: NDArray[np.int16]  # last label, symbol, next symbol -> label, or 0 where it varies
    networks: tuple[Network, ...]  # their scores are averaged

    @classmethod
    def load(cls, path: Path) -> "Guesser":
        with np.load(path) as saved:
            network = Network(*(saved[name].astype(np.float32) for name in Network._fields))
            letters, sounds = saved["letters"], saved["sounds"]
            return cls(letters, sounds, saved["choices"], saved["settled"], (network,))

    def save(self, file: BinaryIO) -> None:
        (network,) = self.networks
        np.savez_compressed(
            file,
            allow_pickle=False,
            letters=self.letters,
            sounds=self.sounds,
            choices=self.choices,
            settled=self.settled,
            **{name: array.astype(np.float16) for name, array in network._asdict().items()},
        )

    def guess(self, words: Sequence[str]) -> list[list[Guess]]:
        """The best guess for each word of SYMBOLS, then a rival if one is plausible."""
        batches = (words[at : at + _WORDS_AT_ONCE] for at in range(0, len(words), _WORDS_AT_ONCE))
        return [guesses for batch in batches for guesses in self.read(WordBatch.of(batch))]

    def read(self, batch: WordBatch) -> list[list[Guess]]:
        best = self.decode(batch)
        guesses = [[guess] for guess in self._spell(best.labels, batch)]
        unsure = np.flatnonzero(best.doubt > np.log(PLAUSIBLE))
        again = batch._replace(starts=batch.starts[unsure], lengths=batch.lengths[unsure])
        rival = self.decode(again, best.rival_place[unsure], best.rival_label[unsure])
        leads = (rival.likelihood - best.likelihood[unsure]).tolist()
        margin = float(np.log(PLAUSIBLE))
        rivals = self._spell(rival.labels, again)
        for word, guess, lead in zip(unsure.tolist(), rivals, leads, strict=True):
            if lead > -margin:
                guesses[word] = [guess]
            elif lead > margin:
                guesses[word].insert(0 if lead > 0 else 1, guess)
        return guesses

    def decode(
        self,
        batch: WordBatch,
        forced_place: Integers | None = None,
        forced_label: Integers | None = None,
    ) -> _Pass:
        """Take the likeliest label at each letter, but for one forced label a word."""
        count = len(batch.starts)
        done = _Pass(
            np.zeros(len(batch.symbols), np.intp),
            np.zeros(count, np.float32),
            np.full(count, -np.inf, np.float32),
            np.zeros(count, np.intp),
            np.zeros(count, np.intp),
        )
        labels, symbols = done.labels, batch.symbols
        for step in range(batch.lengths.max(initial=0)):
            words = np.flatnonzero(batch.lengths > step)
            places = batch.starts[words] + step
            labels[places] = self.settled[labels[places - 1], symbols[places], symbols[places + 1]]
            varying = labels[places] == 0
            words, places = words[varying], places[varying]
            if not len(words):
                continue
            choices = self.choices[symbols[places]]
            scores = self.scores(batch.features(labels, words, places), choices)
            if forced_place is None or forced_label is None:
                picks = scores.argmax(axis=1)
            else:
                forced = (places == forced_place[words])[:, None]
                picks = np.where(forced, choices == forced_label[words, None], scores).argmax(
                    axis=1
                )
            rows = np.arange(len(words))
            labels[places], picked = choices[rows, picks], scores[rows, picks]
            done.likelihood[words] += picked
            self._note_rivals(done, words, places, choices, scores - picked[:, None])
        return done

    def scores(self, features: Integers, choices: NDArray[np.int16]) -> Floats:
        """The logarithm of each choice's probability."""
        outputs = [network.layers(features)[-1] for network in self.networks]
        scores: Floats = sum(outputs[1:], outputs[0]) / np.float32(len(outputs))
        scores[choices == 0] = -50
        scores -= scores.max(axis=1, keepdims=True)
        scores -= np.log(np.exp(scores).sum(axis=1, keepdims=True))
        return scores

    def _note_rivals(
        self,
        done: _Pass,
        words: Integers,
        places: Integers,
        choices: NDArray[np.int16],
        gaps: Floats,
    ) -> None:
        rows, columns = np.nonzero(gaps > np.log(PLAUSIBLE))
        labels, gaps = choices[rows, columns], gaps[rows, columns]
        words, places = words[rows], places[rows]
        different = self._sound_groups[labels] != self._sound_groups[done.labels[places]]
        # In rising order, so that the closest rival of a word is written last.
        closer = np.flatnonzero(different & (gaps > done.doubt[words]))
        closer = closer[gaps[closer].argsort(kind="stable")]
        words = words[closer]
        done.doubt[words] = gaps[closer]
        done.rival_place[words], done.rival_label[words] = places[closer], labels[closer]

    @cached_property
    def _sound_groups(self) -> Integers:
        heard = [fold_sounds(_VARIANTS.get(sounds, sounds)) for sounds in self.sounds.tolist()]
        return np.unique(heard, return_inverse=True)[1]

    @cached_property
    def _links(self) -> NDArray[np.object_]:
        return np.array([" ", *map(link, self.letters[1:], self.sounds[1:].tolist())], object)

    def _spell(self, labels: Integers, batch: WordBatch) -> list[Guess]:
        kept = labels > 0
        kept[batch.starts + batch.lengths] = True  # one space after each word
        labels = labels[kept]
        spellings = self.letters[labels].tobytes().decode("utf-32-le").split()
        alignments = "".join(self._links[labels].tolist()).split()
        return list(map(Guess, spellings, alignments))
