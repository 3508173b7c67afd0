"""From looked-up words to scores, evidence and neighbours."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.evidence import Evidence, Ground, Witness, has_reason
from qamoki_nlp.ideas.lessons import Lessons
from qamoki_nlp.ideas.relations import CERTAIN, Closest, Meanings, closest_senses, sense_rows
from qamoki_nlp.ideas.tables import Array, Numbers, Senses, Tables, Trait, Usage, cased
from qamoki_nlp.lexicon.spelling import accented, bare
from qamoki_nlp.lexicon.words import Lookup

UNACCENTED = "~"  # opens the keys that have lost their accents
KEYS_REMEMBERED = 12_000
# A pair that no reason can be given for keeps its rank, but hardly rises above this score.
UNEXPLAINED_CEILING = 0.98
# A neighbour's own neighbours are candidates too, for this many of the closest.
SECOND_HOP = 6
# What a step on the Zipf scale is worth against strength, and where a word is known to all.
FAMILIARITY_WORTH, WELL_KNOWN = 4.0, 3.5


class Relations(NamedTuple):
    scores: Array  # the share of chance pairs that are less related; nan where unknown
    closest: Closest
    senses: Senses
    taught: Array

    def hearsay(self) -> Array:
        """The pairs with a word so little known that finding no link proves nothing."""
        thin = np.append(self.senses.traits & Trait.HEARSAY.value > 0, False)
        return np.asarray(thin[self.closest.a] | thin[self.closest.b])


class Ideas:
    def __init__(self, tables: Tables, taught: Mapping[str, Sequence[Lookup]]) -> None:
        self._tables = tables
        self._senses_of_key = lru_cache(KEYS_REMEMBERED)(self._search)
        self._lessons = Lessons(taught, tables.senses, self._shipped_senses)

    def meanings(self, lookup: Lookup) -> Meanings:
        lesson = self._lessons.number(lookup)
        return Meanings(self._shipped_senses(lookup) + self._lessons.senses(lesson), lesson)

    def relate(self, words: Sequence[Meanings], a: Numbers, b: Numbers) -> Relations:
        """Score each of the words numbered in `a` with its counterpart in `b`."""
        concepts, _, scale = self._tables
        rows, counts = sense_rows(words)
        senses = self._lessons.take(rows)
        closest = closest_senses(senses, counts, concepts.ties, scale.weights, a, b)
        lessons = np.array([word.lesson for word in words], dtype=np.intp)
        taught = (
            self._lessons.tied(lessons[a], lessons[b]) if lessons.any() else np.zeros(len(a), bool)
        )
        closest.strength[taught] = CERTAIN
        scores = np.interp(closest.strength, scale.strengths, scale.shares)
        high = np.flatnonzero((scores > UNEXPLAINED_CEILING) & ~taught)
        unexplained = high[~has_reason(concepts, senses, closest.a[high], closest.b[high])]
        scores[unexplained] = UNEXPLAINED_CEILING + (scores[unexplained] - UNEXPLAINED_CEILING) / 10
        return Relations(scores.round(6), closest, senses, taught)

    def evidence(self, relations: Relations, pairs: Numbers) -> list[tuple[Evidence, ...]]:
        """The evidence for some of the scored pairs."""
        _, closest, senses, taught = relations
        measured = pairs[~taught[pairs]]
        testimony = self._witness.testify(senses, closest.a[measured], closest.b[measured])
        return [
            (Evidence(Ground.TAUGHT),) if by_lesson else next(testimony)
            for by_lesson in taught[pairs].tolist()
        ]

    def nearby(self, word: Meanings) -> list[str]:
        """Playable words around a word, the close and well known first."""
        concepts, shipped, _ = self._tables
        own = self._lessons.take(np.array(word.senses, dtype=np.intp))
        further = shipped.profile_words[concepts.first_sense[own.profile_words[:, :SECOND_HOP]]]
        around = np.concatenate([own.evoked, own.profile_words, further], axis=None)
        around = np.setdiff1d(around[concepts.usage[around] == Usage.PLAYABLE], own.concept)
        words = [word, *(Meanings(self._senses_of(concept)) for concept in around.tolist())]
        others = np.arange(1, len(words))
        _, closest, senses, _ = self.relate(words, np.zeros_like(others), others)
        merit = closest.strength + FAMILIARITY_WORTH * concepts.familiarity[around].clip(
            max=WELL_KNOWN
        )
        best = closest.b[np.argsort(-merit, kind="stable")]
        spellings = map(self._spell, senses.concept[best].tolist())
        ranked = map(cased, spellings, senses.traits[best].tolist())
        return list(dict.fromkeys([*self._lessons.tied_to(word.lesson), *ranked]))

    @cached_property
    def _witness(self) -> Witness:
        return Witness(self._tables.concepts, self._spell)

    def _spell(self, concept: int) -> str:
        shipped = self._tables.concepts.spelling
        if concept >= len(shipped):
            return self._lessons.spellings[concept - len(shipped)]
        return str(shipped[concept].decode())

    def _shipped_senses(self, lookup: Lookup) -> tuple[int, ...]:
        senses: tuple[int, ...] = ()
        for word in lookup.words:
            senses += self._senses_of_key(accented(word.spelling))
            if word.lemma != word.spelling:
                senses += self._senses_of_key(accented(word.lemma))
        if lookup.words and not senses:
            # Names that only an entry cites are in no dictionary to give their accents back.
            unaccented = bare(lookup.typed)
            return self._senses_of_key(unaccented) or self._senses_of_key(UNACCENTED + unaccented)
        return tuple(dict.fromkeys(senses))

    def _search(self, key: str) -> tuple[int, ...]:
        keys, encoded = self._tables.concepts.keys, key.encode()
        # A longer needle would make NumPy copy the whole table to its width.
        if len(encoded) > keys.itemsize:
            return ()
        place = keys.searchsorted(np.array(encoded, dtype=keys.dtype))
        if place == len(keys) or keys[place] != encoded:
            return ()
        return self._senses_of(int(self._tables.concepts.concept_of_key[place]))

    def _senses_of(self, concept: int) -> tuple[int, ...]:
        return tuple(range(*self._tables.concepts.first_sense[concept : concept + 2].tolist()))
