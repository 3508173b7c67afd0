"""Why two words share an idea, read from the same tables as their score."""

from collections.abc import Callable, Iterator
from enum import Enum
from itertools import islice
from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.signals import tie_strengths, written_strength
from qamoki_nlp.ideas.tables import Array, Numbers, Senses, Tables, Tie, Usage, cased
from qamoki_nlp.language import Language, Phrase

MOST_SHARED_WORDS = 3
CLOSEST_AROUND = 48
# Below this, two words met in a few definitions by accident.
OFTEN_CITED = 0.4


class Ground(Enum):
    SAME_WORD = Phrase("c'est le même mot", "it is the same word")
    TAUGHT = Phrase("votre table a appris ce lien à l'arbitre", "your table taught this link")
    SAME_KIND = Phrase("deux {0}", "two of a kind: {0}")
    SYNONYMS = Phrase("deux mots de sens voisin", "two words of similar meaning")
    EVOKES = Phrase("« {0} » fait penser à « {1} »", "“{0}” brings “{1}” to mind")
    KIND_EVOKES = Phrase("« {0} » ({2}) fait penser à « {1} »", "“{0}” ({2}) brings “{1}” to mind")
    DEFINED = Phrase("la définition de « {0} » cite « {1} »", "the definition of “{0}” names “{1}”")
    BOTH_EVOKE = Phrase("tous deux évoquent : {0}", "both bring to mind: {0}")
    BOTH_TIED = Phrase("tous deux sont liés à : {0}", "both are linked to: {0}")
    CITED_TOGETHER = Phrase("deux mots souvent cités ensemble", "two words often cited together")
    SAME_CONTEXTS = Phrase("deux mots d'emploi voisin", "two words used in similar contexts")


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


class Witness:
    def __init__(self, tables: Tables, spell: Callable[[int], str]) -> None:
        self._concepts, self._shipped, _ = tables
        self._spell = spell
        self._unsayable = set(np.flatnonzero(self._concepts.usage == Usage.OFFENSIVE).tolist())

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

        for one, other, synonyms, cited, go_betweens in zip(
            sides(lower, higher, Tie.LOWER_DEFINED_BY_HIGHER),
            sides(higher, lower, Tie.HIGHER_DEFINED_BY_LOWER),
            tie[Tie.SYNONYMS].tolist(),
            tie[Tie.CITED_TOGETHER].tolist(),
            self._go_betweens(senses, lower, higher).tolist(),
            strict=True,
        ):
            if one.concept == other.concept:
                yield (Evidence(Ground.SAME_WORD),)
                continue
            direct = self._direct(one, other, synonyms)
            shared = self._listing(Ground.BOTH_EVOKE, _in_both(one.evoked, other.evoked), direct)
            faint = Ground.CITED_TOGETHER if cited >= OFTEN_CITED else Ground.SAME_CONTEXTS
            yield tuple(filter(None, (direct, shared))) or (
                self._listing(Ground.BOTH_TIED, go_betweens) or Evidence(faint),
            )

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

    def _listing(
        self, ground: Ground, concepts: list[int], before: Evidence | None = None
    ) -> Evidence | None:
        said = " ".join(before.words) if before else ""
        sayable = (self._spell(word) for word in concepts if word not in self._unsayable)
        words = list(islice((word for word in sayable if word not in said), MOST_SHARED_WORDS))
        return Evidence(ground, (", ".join(words),)) if words else None

    def _go_betweens(self, senses: Senses, a: Numbers, b: Numbers) -> Array:
        """The words around both that are directly tied to each, the closest first, then zeros.

        A profile also holds words two hops away, which would make the evidence untrue.
        """
        around_a, around_b = (senses.profile_words[rows, :CLOSEST_AROUND] for rows in (a, b))
        meeting = around_a[:, :, None] == around_b[:, None, :]
        pair, place, other_place = np.nonzero(meeting & (around_a > 0)[:, :, None])
        word = around_a[pair, place]
        tied = self._tied(senses, a[pair], word) & self._tied(senses, b[pair], word)
        weight = np.zeros(around_a.shape)
        both = senses.profile_weights[a[pair], place] * tied.astype(int)
        weight[pair, place] = both * senses.profile_weights[b[pair], other_place]
        best = np.argsort(-weight, axis=1, kind="stable")[:, : 2 * MOST_SHARED_WORDS]
        return np.take_along_axis(np.where(weight > 0, around_a, 0), best, axis=1)

    def _tied(self, senses: Senses, rows: Numbers, words: Array) -> Array:
        concept = senses.concept[rows]
        theirs = self._shipped.evoked[self._concepts.first_sense[words]]
        evokes = (senses.evoked[rows] == words[:, None]) | (theirs == concept[:, None])
        synonyms = tie_strengths(self._concepts.ties, concept, words)[Tie.SYNONYMS] > 0
        playable = self._concepts.usage[words] == Usage.PLAYABLE
        return np.asarray((evokes.any(axis=1) | synonyms) & playable)


def _in_both(ranked: list[int], others: list[int]) -> list[int]:
    common = set(ranked).intersection(others)
    return sorted(common, key=lambda word: (ranked.index(word) + others.index(word), word))
