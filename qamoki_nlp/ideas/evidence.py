"""Why two words share an idea, read from the same tables as their score."""

from collections.abc import Callable, Iterator
from enum import Enum
from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.signals import closeness, of_one_kind, tie_strengths, written_strength
from qamoki_nlp.ideas.tables import Array, Concepts, Numbers, Senses, Tie, Usage, cased
from qamoki_nlp.language import Catalogue, Language

tr = Catalogue("ideas")


MOST_SHARED_WORDS = 3
# Below this, two words met in a few definitions by accident.
OFTEN_CITED = 0.4
# The thesaurus also lists synonyms of synonyms (règle, piolet), which the vectors do not bear out.
SYNONYM_CLOSENESS = 9


class Ground(Enum):
    SAME_WORD = tr("it is the same word")
    TAUGHT = tr("your table taught this link")
    SAME_KIND = tr("two of a kind: {0}")
    SYNONYMS = tr("the thesaurus pairs them")
    EVOKES = tr("“{0}” brings “{1}” to mind")
    KIND_EVOKES = tr("“{0}” ({2}) brings “{1}” to mind")
    DEFINED = tr("the definition of “{0}” names “{1}”")
    BOTH_EVOKE = tr("both bring to mind: {0}")
    CITED_TOGETHER = tr("two words often cited together")
    SAME_CONTEXTS = tr("two words used in similar contexts")


class Evidence(NamedTuple):
    ground: Ground
    words: tuple[str, ...] = ()

    def phrase(self, language: Language = Language.FR) -> str:
        return self.ground.value.say(language, *self.words)


class _Side(NamedTuple):
    """One sense of a pair, and whether it points at the other."""

    concept: int
    kind: int
    traits: int
    evoked: list[int]
    written: float
    defined: float


def has_reason(concepts: Concepts, senses: Senses, a: Numbers, b: Numbers) -> Array:
    """For each pair of rows, whether there is better evidence than a likeness of use."""
    *direct, synonyms, cited = tie_strengths(concepts.ties, senses.concept[a], senses.concept[b])
    direct += [written_strength(senses, a, b), written_strength(senses, b, a)]
    evoked = senses.evoked[a]
    shared = (evoked[:, :, None] == senses.evoked[b][:, None, :]).any(axis=2)
    reasons = [
        *direct,
        (synonyms > 0) & (closeness(senses, a, b) >= SYNONYM_CLOSENESS),
        cited >= OFTEN_CITED,
        senses.concept[a] == senses.concept[b],
        of_one_kind(senses, a, b),
        (shared & (concepts.usage[evoked] != Usage.UNSAID)).any(axis=1),
    ]
    return np.asarray(np.any(reasons, axis=0))


class Witness:
    def __init__(self, concepts: Concepts, spell: Callable[[int], str]) -> None:
        self._concepts = concepts
        self._spell = spell
        self._unsaid = set(np.flatnonzero(concepts.usage == Usage.UNSAID).tolist())

    def testify(self, senses: Senses, a: Numbers, b: Numbers) -> Iterator[tuple[Evidence, ...]]:
        """One or two pieces of evidence for each pair of rows, the same in either order."""
        swap = senses.concept[a] > senses.concept[b]
        lower, higher = np.where(swap, b, a), np.where(swap, a, b)
        tie = tie_strengths(self._concepts.ties, senses.concept[a], senses.concept[b])

        def sides(rows: Numbers, others: Numbers, defined: Tie) -> Iterator[_Side]:
            own = (senses.concept, senses.kind, senses.traits, senses.evoked)
            columns = [column[rows] for column in own]
            columns += [written_strength(senses, rows, others), tie[defined]]
            return map(_Side, *(column.tolist() for column in columns))

        for one, other, synonyms, cited in zip(
            sides(lower, higher, Tie.LOWER_DEFINED_BY_HIGHER),
            sides(higher, lower, Tie.HIGHER_DEFINED_BY_LOWER),
            tie[Tie.SYNONYMS].tolist(),
            tie[Tie.CITED_TOGETHER].tolist(),
            strict=True,
        ):
            if one.concept == other.concept:
                yield (Evidence(Ground.SAME_WORD),)
                continue
            direct = self._direct(one, other, synonyms)
            shared = self._shared(one, other, direct)
            faint = Ground.CITED_TOGETHER if cited >= OFTEN_CITED else Ground.SAME_CONTEXTS
            yield tuple(filter(None, (direct, shared))) or (Evidence(faint),)

    def _direct(self, one: _Side, other: _Side, synonyms: float) -> Evidence | None:
        kinds = self._concepts.kinds
        if one.kind and one.kind == other.kind:
            return Evidence(Ground.SAME_KIND, (kinds[one.kind, 1].decode(),))
        if one.written or other.written:
            # The rarer word says more: Bogota brings Colombia to mind more surely than the reverse.
            source, target = (other, one) if other.written else (one, other)
            words = self._names(source, target)
            kind = kinds[source.kind, 0].decode()
            if kind and words[1] not in kind.split():
                return Evidence(Ground.KIND_EVOKES, (*words, kind))
            return Evidence(Ground.EVOKES, words)
        if one.defined or other.defined:
            source, target = (one, other) if one.defined > other.defined else (other, one)
            return Evidence(Ground.DEFINED, self._names(source, target))
        return Evidence(Ground.SYNONYMS) if synonyms else None

    def _names(self, *sides: _Side) -> tuple[str, ...]:
        return tuple(cased(self._spell(side.concept), side.traits) for side in sides)

    def _shared(self, one: _Side, other: _Side, direct: Evidence | None) -> Evidence | None:
        common = set(one.evoked).intersection(other.evoked) - self._unsaid
        best = sorted(common, key=lambda x: (one.evoked.index(x) + other.evoked.index(x), x))
        said = " ".join(direct.words) if direct else ""
        words = [word for word in map(self._spell, best) if word not in said][:MOST_SHARED_WORDS]
        return Evidence(Ground.BOTH_EVOKE, (", ".join(words),)) if words else None
