"""The idea tables: plain NumPy files, memory-mapped so that a verdict reads only what it needs.

A concept is a word or a name, whatever its case. Concepts are numbered from the most connected
down. Number 0 is padding, among concepts and among groups.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum, IntFlag
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.atomic import replacing
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue

tr = Catalogue("ideas")

Numbers = NDArray[np.intp]
Array = NDArray[Any]

FORMAT = 2
OTHER_FORMAT = tr.coded(
    "idea_tables_format",
    "The idea tables in {folder} are missing, or of another release. Install Qamoki again, "
    "or run: qamoki forge",
)
LIST_ITEMS = 2**16  # only these first concepts can stand in a list, as 16-bit numbers
VECTOR_SCALE = 100  # a unit vector's length once stored as bytes: small ones compress well
CONCEPT_BITS = 17
TIE_BITS = 2
TIE_MAX = 2**TIE_BITS - 1
# A link is one byte: its weight, whether it is written with a capital, and whether it is firm.
LINK_SCALE, LINK_SHIFT, CAPITAL_LINK, FIRM_LINK = 100, 2, 2, 1
MOST_LINK_WEIGHT = 63
SENSE_SCALE = 15


class Trait(IntFlag):
    WRITTEN = 1  # it has an entry or facets
    NAME = 2
    POORLY_ATTESTED = 4  # nothing defines it, and few definitions or entries name it


class Usage(IntEnum):
    UNSAID = 0  # offensive, or so broad that sharing it proves nothing
    SAYABLE = 1  # may be cited as evidence
    PLAYABLE = 2  # a noun, an adjective or a name: may be offered too


class Sort(IntEnum):
    """What holds a group together."""

    KIND = 0
    PARTS = 1
    SYNONYMS = 2
    STORY = 3
    PLACE = 4
    SCENE = 5
    TRAIT = 6


class Membership(IntEnum):
    FRINGE = 1
    CORE = 2


class Tie(IntEnum):
    """The direct ties of two concepts, each graded from 0 to 3 and packed below their numbers.

    A tie with a direction runs from the lower number to the higher, and its `_BACK` the other way.
    """

    ENTRY = 0
    ENTRY_BACK = 1
    FACET = 2  # 1 is loose
    FACET_BACK = 3
    GROUP_NAME = 4  # from a member to a word of its group's name; 1 is from the fringe
    GROUP_NAME_BACK = 5
    DEFINITION = 6
    DEFINITION_BACK = 7
    GUESS = 8  # by the model, for a word that nobody wrote about
    GUESS_BACK = 9
    SYNONYM = 10
    OPPOSITE = 11
    EXPRESSION = 12  # 3 is written; less is one of Wiktionary's phrases
    CAPITALS = 13  # a bit for each end that these ties write with a capital


TIES_BITS = TIE_BITS * len(Tie)


class Lists(NamedTuple):
    """A list of numbered items for each row, end to end. Each item has a value from 1 to 255."""

    starts: Array
    items: Array
    values: Array

    def padded(self, rows: Array, least_width: int = 0) -> tuple[Array, Array]:
        """The items and the values of some rows, as two grids filled out with zeros."""
        starts, ends = self.starts[rows], self.starts[rows + 1]
        places = starts[:, None] + np.arange((ends - starts).max(initial=least_width or 1))
        inside = places < ends[:, None]
        places *= inside
        return self.items[places] * inside, self.values[places] * inside


class Texts(NamedTuple):
    starts: Array
    text: Array

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Texts":
        encoded = [text.encode() for text in texts]
        starts = np.cumsum([0, *map(len, encoded)], dtype=np.int32)
        return cls(starts, np.frombuffer(b"".join(encoded), dtype=np.uint8))

    def at(self, number: int) -> str:
        return self.text[self.starts[number] : self.starts[number + 1]].tobytes().decode()


class Concepts(NamedTuple):
    spelling: Array
    familiarity: Array
    usage: Array
    traits: Array
    vector: Array
    usual_cosine: Array  # mean and spread of its cosine with words taken at chance
    cosine_spread: Array
    reach: Array  # the log of its number of ties: high for a hub word


class Index(NamedTuple):
    """All sorted, but for `concept_of_key`, which follows `keys`."""

    keys: Array  # UTF-8
    concept_of_key: Array
    ties: Array
    expressed: Array  # the pair number of each expression


class Groups(NamedTuple):
    sort: Array
    size: Array
    vector: Array  # of its name, drawn towards its members


class Scale(NamedTuple):
    weights: Array  # one for each signal
    plea_weights: Array
    levels: Array  # the strength at each of `grading.LEVELS`
    strengths: Array  # rising strengths...
    shares: Array  # ...and the share of chance pairs below each


class Tables(NamedTuple):
    concepts: Concepts
    lookup: Index
    links: Lists  # the concepts around each concept
    senses: Lists  # what each concept can mean: its synonyms, and what its definitions open with
    memberships: Lists  # the groups of each concept
    groups: Groups
    group_names: Texts
    expressions: Texts
    scale: Scale

    @classmethod
    def load(cls, models: Path) -> "Tables":
        folder = models / "ideas"
        stamp = folder / "format"
        if not stamp.exists() or stamp.read_text(encoding="ascii").strip() != str(FORMAT):
            raise QamokiError(OTHER_FORMAT, folder=str(folder))
        return cls._mapped(folder, stamp.stat().st_mtime_ns)

    @classmethod
    @lru_cache(1)  # for each build: in a browser, every mapping is a whole copy
    def _mapped(cls, folder: Path, built: int) -> "Tables":
        def column(part: str, name: str) -> Array:
            return np.asarray(np.load(folder / f"{part}.{name}.npy", mmap_mode="r"))

        parts = cls.__annotations__.items()
        return cls(*(kind(*(column(part, name) for name in kind._fields)) for part, kind in parts))

    def save(self, models: Path) -> None:
        folder = models / "ideas"
        folder.mkdir(parents=True, exist_ok=True)
        # Without its format number, a folder that was left half written is never read.
        for old in [*folder.glob("format"), *folder.glob("*.npy")]:
            old.unlink()
        for name, column in self._columns():
            with replacing(folder / f"{name}.npy") as draft, draft.open("wb") as file:
                np.save(file, column)
        (folder / "format").write_bytes(b"%d\n" % FORMAT)

    def _columns(self) -> Iterator[tuple[str, Array]]:
        for part, columns in self._asdict().items():
            yield from ((f"{part}.{name}", column) for name, column in columns._asdict().items())


def cased(spelling: str, capital: bool) -> str:
    """A concept's spelling as one of its senses writes it: Mars the planet, mars the month."""
    if capital == (not spelling.islower()):
        return spelling
    return spelling[0].upper() + spelling[1:] if capital else spelling.lower()


def as_bytes(vectors: Array) -> Array:
    """Vectors as the tables keep them, all of one length."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-9)
    return np.asarray((vectors * VECTOR_SCALE / lengths).round().clip(-127, 127), dtype=np.int8)


def pair_numbers(a: Array, b: Array) -> Array:
    """One number for each unordered pair of concepts."""
    return np.asarray(np.minimum(a, b).astype(np.int64) << CONCEPT_BITS | np.maximum(a, b))
