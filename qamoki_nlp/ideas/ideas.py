"""From looked-up words to scores, evidence and neighbours."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.evidence import Evidence, EvidenceBuilder, Ground
from qamoki_nlp.ideas.lessons import Lessons
from qamoki_nlp.ideas.profiles import Profiles
from qamoki_nlp.ideas.relations import CERTAIN, Closest, Meanings, closest_rows, concept_rows
from qamoki_nlp.ideas.tables import Array, Numbers, Tables, Trait
from qamoki_nlp.lexicon.spelling import accented, bare
from qamoki_nlp.lexicon.words import Lookup

UNACCENTED = "~"  # opens the keys that have lost their accents
KEYS_REMEMBERED = 12_000


class Relations(NamedTuple):
    scores: Array  # the share of chance pairs that are less related; nan where unknown
    closest: Closest
    profiles: Profiles
    taught: Array

    def poorly_attested(self) -> Array:
        """The pairs with a word so little known that finding no link proves nothing."""
        thin = np.append(self.profiles.traits & Trait.POORLY_ATTESTED.value > 0, False)
        return np.asarray(thin[self.closest.a] | thin[self.closest.b])


class Ideas:
    def __init__(self, tables: Tables, taught: Mapping[str, Sequence[Lookup]]) -> None:
        self.tables = tables
        self._concepts_of_key = lru_cache(KEYS_REMEMBERED)(self._search)
        self.spell = lru_cache(KEYS_REMEMBERED)(self._spell)
        self.lessons = Lessons(taught, tables, self._shipped_concepts)

    def meanings(self, lookup: Lookup) -> Meanings:
        lesson = self.lessons.number(lookup)
        return Meanings(self._shipped_concepts(lookup) + self.lessons.concepts(lesson), lesson)

    def meanings_of_lesson(self, number: int) -> Meanings:
        shipped = self._concepts_of_key(accented(self.lessons.spelling_of_number[number]))
        return Meanings(shipped + self.lessons.concepts(number), number)

    def meanings_of_phrase(self, text: str) -> Meanings:
        """Of a set phrase such as "pomme de terre", in the singular or the plural."""
        first, _, rest = accented(text).partition(" ")
        keys = (f"{first} {rest}".strip(), f"{first.rstrip('sx')} {rest}")
        return Meanings(next(filter(None, map(self._concepts_of_key, keys)), ()))

    def relate(self, words: Sequence[Meanings], a: Numbers, b: Numbers) -> Relations:
        """Score each of the words numbered in `a` with its counterpart in `b`."""
        rows, counts = concept_rows(words)
        profiles = self.lessons.profiles(rows)
        closest = closest_rows(self.tables, profiles, counts, a, b)
        lessons = np.array([word.lesson for word in words], dtype=np.intp)
        taught = (
            self.lessons.tied(lessons[a], lessons[b]) if lessons.any() else np.zeros(len(a), bool)
        )
        closest.strength[taught] = CERTAIN
        scale = self.tables.scale
        # Rounded down, so that a pair that is held under a bar never reaches it.
        scores = np.floor(np.interp(closest.strength, scale.strengths, scale.shares) * 1e6) / 1e6
        return Relations(scores, closest, profiles, taught)

    def evidence(self, relations: Relations, pairs: Numbers) -> list[tuple[Evidence, ...]]:
        """The evidence for some of the scored pairs."""
        _, closest, profiles, taught = relations
        measured = pairs[~taught[pairs]]
        builder = EvidenceBuilder(self.tables, self.spell)
        explained = iter(builder.explain(profiles, closest.a[measured], closest.b[measured]))
        return [
            (Evidence(Ground.TAUGHT),) if by_lesson else next(explained)
            for by_lesson in taught[pairs].tolist()
        ]

    def _spell(self, concept: int) -> str:
        shipped = self.tables.concepts.spelling
        if concept >= len(shipped):
            return self.lessons.spellings[concept - len(shipped)]
        return str(shipped[concept].decode())

    def _shipped_concepts(self, lookup: Lookup) -> tuple[int, ...]:
        concepts: tuple[int, ...] = ()
        for word in lookup.words:
            concepts += self._concepts_of_key(accented(word.spelling))
            if word.lemma != word.spelling:
                concepts += self._concepts_of_key(accented(word.lemma))
        if lookup.words and not concepts:
            # Names that only an entry cites are in no dictionary to give their accents back.
            key = bare(lookup.typed)
            return self._concepts_of_key(key) or self._concepts_of_key(UNACCENTED + key)
        return tuple(dict.fromkeys(concepts))

    def _search(self, key: str) -> tuple[int, ...]:
        keys, encoded = self.tables.lookup.keys, key.encode()
        # A longer needle would make NumPy copy the whole table to its width.
        if len(encoded) > keys.itemsize:
            return ()
        place = keys.searchsorted(np.array(encoded, dtype=keys.dtype))
        if place == len(keys) or keys[place] != encoded:
            return ()
        return (int(self.tables.lookup.concept_of_key[place]),)
