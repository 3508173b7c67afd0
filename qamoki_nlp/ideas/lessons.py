"""Words that a table taught, each with the words that it goes with."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from qamoki_nlp.ideas.tables import (
    CONTEXT_WORDS,
    PROFILE_SCALE,
    VECTOR_SCALE,
    Array,
    Numbers,
    Senses,
    pair_numbers,
)
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Lookup


class Lessons:
    """A taught word is tied to its related words for sure, and resembles them for the rest."""

    def __init__(
        self,
        taught: Mapping[str, Sequence[Lookup]],
        shipped: Senses,
        senses_of: Callable[[Lookup], tuple[int, ...]],
    ) -> None:
        self.spellings: list[str] = []  # of the taught words that have a sense
        self._shipped = shipped
        self._blends: list[Senses] = []
        self._row_of_number: dict[int, int] = {}
        self._number_of_key: dict[str, int] = {}
        self._spelling_of_number = [""]
        ties = []
        for spelling, related in taught.items():
            number = self._enrol(spelling)
            ties += [(number, self._enrol(word.words[0].lemma)) for word in related if word.words]
            if rows := [row for word in related for row in senses_of(word)]:
                self._row_of_number[number] = len(shipped.concept) + len(self._blends)
                self.spellings.append(spelling)
                concept = int(shipped.concept[-1]) + len(self.spellings)
                self._blends.append(_blend(shipped.take(np.array(rows)), concept))
        self._ties = np.array(ties, dtype=np.intp).reshape(-1, 2)

    def number(self, lookup: Lookup) -> int:
        """0 for a word that no lesson names."""
        if not self._number_of_key:
            return 0
        keys = (bare(form) for word in lookup.words for form in (word.spelling, word.lemma))
        return next(filter(None, map(self._number_of_key.get, keys)), 0)

    def senses(self, number: int) -> tuple[int, ...]:
        return (self._row_of_number[number],) if number in self._row_of_number else ()

    def tied(self, a: Numbers, b: Numbers) -> Array:
        return np.isin(pair_numbers(a, b), pair_numbers(*self._ties.T))

    def tied_to(self, number: int) -> list[str]:
        others = self._ties[:, ::-1][self._ties == number]
        return [self._spelling_of_number[other] for other in others.tolist()]

    def take(self, rows: Numbers) -> Senses:
        """Rows of the shipped senses, which the taught ones follow."""
        size = len(self._shipped.concept)
        senses = self._shipped.take(rows.clip(max=size - 1))
        for place in np.flatnonzero(rows >= size).tolist():
            for column, value in zip(senses, self._blends[rows[place] - size], strict=True):
                column[place] = value
        return senses

    def _enrol(self, spelling: str) -> int:
        number = self._number_of_key.setdefault(bare(spelling), len(self._spelling_of_number))
        if number == len(self._spelling_of_number):
            self._spelling_of_number.append(spelling)
        return number


def _blend(related: Senses, concept: int) -> Senses:
    """A single row, halfway between the related senses."""
    vector = related.vector.mean(axis=0)
    around = np.bincount(
        related.profile_words.ravel(), related.profile_weights.ravel(), minlength=CONTEXT_WORDS
    )
    words = np.argsort(-around, kind="stable")[: related.profile_words.shape[1]]
    evoked = np.zeros_like(related.evoked[0])
    named = np.unique(related.concept[related.concept < CONTEXT_WORDS])[: len(evoked)]
    evoked[: len(named)] = named
    return Senses(
        concept=np.array(concept),
        vector=(vector * VECTOR_SCALE / np.linalg.norm(vector)).clip(-127, 127),
        profile_words=words,
        profile_weights=around[words] * PROFILE_SCALE / np.linalg.norm(around[words]),
        evoked=evoked,
        usual_cosine=related.usual_cosine.mean(),
        cosine_spread=related.cosine_spread.mean(),
        reach=related.reach.mean(),
        kind=np.array(0),
        traits=np.array(0),
    )
