"""Words that a table taught, each with the words that it goes with."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from qamoki_nlp.ideas.profiles import Profiles
from qamoki_nlp.ideas.tables import (
    CAPITAL_LINK,
    FIRM_LINK,
    LINK_SCALE,
    LINK_SHIFT,
    LIST_ITEMS,
    MOST_LINK_WEIGHT,
    Array,
    Numbers,
    Tables,
    Trait,
    as_bytes,
    pair_numbers,
)
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Lookup

MOST_LINKS = 64


class Lessons:
    """A taught word is tied to its related words for sure, and resembles them for the rest."""

    def __init__(
        self,
        taught: Mapping[str, Sequence[Lookup]],
        tables: Tables,
        concepts_of: Callable[[Lookup], tuple[int, ...]],
    ) -> None:
        self.spellings: list[str] = []  # of the taught concepts, which follow the shipped ones
        self._tables = tables
        self._shipped = len(tables.concepts.spelling)
        self._blends: list[Profiles] = []
        self._concept_of_number: dict[int, int] = {}
        self._number_of_key: dict[str, int] = {}
        self.spelling_of_number = [""]
        ties = []
        for spelling, related in taught.items():
            number = self._enrol(spelling)
            ties += [(number, self._enrol(word.words[0].lemma)) for word in related if word.words]
            if concepts := [concept for word in related for concept in concepts_of(word)]:
                self._concept_of_number[number] = self._shipped + len(self._blends)
                self.spellings.append(spelling)
                self._blends.append(_blend(Profiles.of(tables, np.array(concepts))))
        self._ties = np.array(ties, dtype=np.intp).reshape(-1, 2)

    def number(self, lookup: Lookup) -> int:
        """0 for a word that no lesson names."""
        if not self._number_of_key:
            return 0
        keys = (bare(form) for word in lookup.words for form in (word.spelling, word.lemma))
        return next(filter(None, map(self._number_of_key.get, keys)), 0)

    def number_of(self, spelling: str) -> int:
        return self._number_of_key.get(bare(spelling), 0) if self._number_of_key else 0

    def concepts(self, number: int) -> tuple[int, ...]:
        return (self._concept_of_number[number],) if number in self._concept_of_number else ()

    def tied(self, a: Numbers, b: Numbers) -> Array:
        return np.isin(pair_numbers(a, b), pair_numbers(*self._ties.T))

    def tied_to(self, number: int) -> list[int]:
        return list(self._ties[:, ::-1][self._ties == number].tolist())

    def profiles(self, concepts: Numbers) -> Profiles:
        """Of shipped and taught concepts alike."""
        taught = concepts >= self._shipped
        profiles = Profiles.of(self._tables, concepts * ~taught, MOST_LINKS * int(taught.any()))
        for row in np.flatnonzero(taught).tolist():
            blend = self._blends[concepts[row] - self._shipped]
            for column, value in zip(profiles, blend, strict=True):
                np.atleast_2d(column.T).T[row, : value.size] = value
        return profiles._replace(concept=concepts)

    def _enrol(self, spelling: str) -> int:
        number = self._number_of_key.setdefault(bare(spelling), len(self.spelling_of_number))
        if number == len(self.spelling_of_number):
            self.spelling_of_number.append(spelling)
        return number


def _blend(related: Profiles) -> Profiles:
    """A single row, halfway between the related concepts. It evokes them, and what they do."""
    items, values = related.links.ravel(), related.link_values.ravel()
    weights = np.bincount(items, values >> LINK_SHIFT, LIST_ITEMS)
    marks = np.zeros(LIST_ITEMS, dtype=np.uint8)
    np.maximum.at(marks, items, values & (FIRM_LINK | CAPITAL_LINK))
    named = related.concept < LIST_ITEMS
    weights[related.concept[named]] += MOST_LINK_WEIGHT
    is_name = related.traits[named] & Trait.NAME.value > 0
    marks[related.concept[named]] = FIRM_LINK + CAPITAL_LINK * is_name
    links = np.argsort(-weights, kind="stable")[: min(MOST_LINKS, np.count_nonzero(weights))]
    scaled = np.ceil(weights[links] * LINK_SCALE / np.linalg.norm(weights[links]))
    none = np.zeros(0, dtype=np.uint8)
    return Profiles(
        concept=np.array(0),
        traits=np.array(0),
        vector=as_bytes(related.vector.mean(axis=0)),
        usual_cosine=related.usual_cosine.mean(),
        cosine_spread=related.cosine_spread.mean(),
        reach=related.reach.mean(),
        links=links,
        link_values=scaled.clip(max=MOST_LINK_WEIGHT).astype(np.uint8) << LINK_SHIFT | marks[links],
        senses=none,
        sense_values=none,
        groups=none,
        memberships=none,
    )
