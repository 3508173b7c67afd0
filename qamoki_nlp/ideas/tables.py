"""The idea tables: plain NumPy files, memory-mapped so that a verdict reads only what it needs.

A concept is a word or a name. It has one row of `Senses` for each sense that is scored apart.
Concepts are numbered from the most connected down, and number 0 is padding.
"""

from enum import IntEnum, IntFlag
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.atomic import replacing

Numbers = NDArray[np.intp]
Array = NDArray[Any]

CONTEXT_WORDS = 2**16  # only these first concepts can stand in a profile, as 16-bit numbers
VECTOR_SCALE = 400  # a unit vector's length once stored as bytes
PROFILE_SCALE = 255
TIE_BITS = 4
TIE_MAX = 2**TIE_BITS - 1


class Trait(IntFlag):
    WRITTEN = 1  # the sense has an entry in data/knowledge
    NAME = 2
    HEARSAY = 4  # nothing defines it, and few definitions or entries name it


class Usage(IntEnum):
    UNSAID = 0  # offensive, or so broad that sharing it proves nothing
    SAYABLE = 1  # may be cited as evidence
    PLAYABLE = 2  # a noun, an adjective or a name: may be offered too


class Tie(IntEnum):
    """The direct ties of two concepts, packed below their numbers in one integer."""

    LOWER_DEFINED_BY_HIGHER = 0
    HIGHER_DEFINED_BY_LOWER = 1
    SYNONYMS = 2
    CITED_TOGETHER = 3


TIES_BITS = TIE_BITS * len(Tie)


class Senses(NamedTuple):
    concept: Array
    vector: Array
    profile_words: Array  # the concepts around it, closest first
    profile_weights: Array
    evoked: Array  # its entry's associations, else the words of its definition
    usual_cosine: Array  # mean and spread of its cosine with words taken at chance
    cosine_spread: Array
    reach: Array  # the log of its number of ties: high for a hub word
    kind: Array  # 0 when it has none
    traits: Array

    def take(self, rows: Numbers) -> "Senses":
        return Senses(*(column[rows] for column in self))


class Concepts(NamedTuple):
    keys: Array  # sorted, UTF-8
    concept_of_key: Array
    spelling: Array
    familiarity: Array
    usage: Array
    first_sense: Array  # one more than there are concepts
    ties: Array  # sorted
    kinds: Array  # singular and plural


class Scale(NamedTuple):
    weights: Array  # one for each signal
    strengths: Array  # rising weighted sums...
    shares: Array  # ...and the share of chance pairs below each


class Tables(NamedTuple):
    concepts: Concepts
    senses: Senses
    scale: Scale

    @classmethod
    def load(cls, models: Path) -> "Tables":
        def columns(names: tuple[str, ...]) -> list[Array]:
            paths = (models / "ideas" / f"{name}.npy" for name in names)
            return [np.asarray(np.load(path, mmap_mode="r")) for path in paths]

        return cls(
            Concepts(*columns(Concepts._fields)),
            Senses(*columns(Senses._fields)),
            Scale(*columns(Scale._fields)),
        )

    def save(self, models: Path) -> None:
        (models / "ideas").mkdir(parents=True, exist_ok=True)
        columns = self.concepts._asdict() | self.senses._asdict() | self.scale._asdict()
        for name, column in columns.items():
            with replacing(models / "ideas" / f"{name}.npy") as draft, draft.open("wb") as file:
                np.save(file, column)


def cased(spelling: str, traits: int) -> str:
    """A concept's spelling as one of its senses writes it: Mars the planet, mars the month."""
    if traits & Trait.NAME.value:
        return spelling[0].upper() + spelling[1:] if spelling.islower() else spelling
    return spelling.lower() if traits & Trait.WRITTEN.value else spelling


def pair_numbers(a: Array, b: Array) -> Array:
    """One number for each unordered pair of concepts."""
    return np.asarray(np.minimum(a, b).astype(np.int64) << 20 | np.maximum(a, b))
