"""What is measured on a pair of senses. Every signal is symmetric."""

from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.tables import (
    CONTEXT_WORDS,
    PROFILE_SCALE,
    TIE_BITS,
    TIE_MAX,
    TIES_BITS,
    VECTOR_SCALE,
    Array,
    Numbers,
    Senses,
    Tie,
    Trait,
    pair_numbers,
)

# Small enough for the working arrays to stay in the processor's cache.
PAIRS_AT_ONCE = 1024
PROFILES_AT_ONCE = 16


class Signals(NamedTuple):
    """One array each, with a value for each pair."""

    written: Array  # one's entry names the other
    defined: Array  # one's definition names the other
    synonyms: Array
    cited_together: Array  # in the same definitions and entries
    same_kind: Array
    overlap: Array  # of the words around each
    closeness: Array  # of their vectors, against what is usual for each: this tames hub words
    reach: Array
    guesswork: Array  # either has no entry, so the want of a direct tie says less
    stray_name: Array  # a name, and nothing that ties it to the other word
    # Words of these classes resemble each other for no better reason than their class.
    both_unwritten: Array
    both_names: Array
    both_unwritten_names: Array

    def strength(self, weights: Array) -> Array:
        # Summed in a fixed order, so that a pair scores the same alone and in a batch.
        total = np.zeros(len(self.written))
        for weight, signal in zip(weights.tolist(), self, strict=True):
            total += weight * signal
        return total


def measure(senses: Senses, ties: Array, a: Numbers, b: Numbers) -> Signals:
    """The signals between rows `a` and rows `b` of `senses`."""
    traits_a, traits_b = senses.traits[a], senses.traits[b]
    tie = tie_strengths(ties, senses.concept[a], senses.concept[b])
    written = np.sqrt(written_strength(senses, a, b) + written_strength(senses, b, a))
    defined = np.sqrt(tie[Tie.LOWER_DEFINED_BY_HIGHER] + tie[Tie.HIGHER_DEFINED_BY_LOWER])
    same_kind = of_one_kind(senses, a, b)
    untied = (written + defined + tie[Tie.SYNONYMS] == 0) & ~same_kind
    both, either = traits_a & traits_b, traits_a | traits_b
    both_unwritten, both_names = (
        untied & ~_has(either, Trait.WRITTEN),
        untied & _has(both, Trait.NAME),
    )
    return Signals(
        written=written,
        defined=defined,
        synonyms=np.sqrt(tie[Tie.SYNONYMS]),
        cited_together=tie[Tie.CITED_TOGETHER],
        same_kind=same_kind,
        overlap=np.sqrt(_overlaps(senses, a, b)),
        closeness=closeness(senses, a, b),
        reach=senses.reach[a] + senses.reach[b],
        guesswork=~_has(both, Trait.WRITTEN),
        stray_name=untied & _has(either, Trait.NAME),
        both_unwritten=both_unwritten,
        both_names=both_names,
        both_unwritten_names=both_unwritten & both_names,
    )


def of_one_kind(senses: Senses, a: Numbers, b: Numbers) -> Array:
    return np.asarray((senses.kind[a] == senses.kind[b]) & (senses.kind[a] > 0))


def closeness(senses: Senses, a: Numbers, b: Numbers) -> Array:
    cosine = _cosines(senses.vector, a, b)
    for_a, for_b = ((cosine - senses.usual_cosine[x]) / senses.cosine_spread[x] for x in (a, b))
    return np.asarray(for_a + for_b)


def tie_strengths(ties: Array, a: Array, b: Array) -> list[Array]:
    """For each `Tie`, its strength from 0 to 1 between concepts `a` and concepts `b`."""
    pairs = pair_numbers(a, b)
    found = ties[np.searchsorted(ties, pairs << TIES_BITS).clip(max=len(ties) - 1)]
    packed = np.where(found >> TIES_BITS == pairs, found, 0)
    return [(packed >> tie * TIE_BITS & TIE_MAX) / TIE_MAX for tie in Tie]


def written_strength(senses: Senses, source: Numbers, target: Numbers) -> Array:
    """1 where the source's entry names the target first, less further down, else 0."""
    pairs, ranks = np.nonzero(senses.evoked[source] == senses.concept[target, None])
    strength = np.zeros(len(source))
    strength[pairs] = rank_weight(ranks)
    return np.where(_has(senses.traits[source], Trait.WRITTEN), strength, 0)


def rank_weight(rank: Array) -> Array:
    """Entries and definitions both say the most telling things first."""
    return 1 / (1 + 0.04 * rank)


def _has(traits: Array, trait: Trait) -> Array:
    return traits & trait.value > 0


def _cosines(vectors: Array, a: Numbers, b: Numbers) -> Array:
    # Sums of byte products are exact in 32-bit floats, whatever their order.
    exact = vectors.astype(np.float32)
    dots = np.empty(len(a))
    for start in range(0, len(a), PAIRS_AT_ONCE):
        part = slice(start, start + PAIRS_AT_ONCE)
        dots[part] = np.einsum("ij,ij->i", exact[a[part]], exact[b[part]])
    return dots / VECTOR_SCALE**2


def _overlaps(senses: Senses, a: Numbers, b: Numbers) -> Array:
    """Cosines of sparse profiles: a few of `a` are spread out in full, and `b` reads them."""
    words, weights = senses.profile_words.astype(np.intp), senses.profile_weights
    order = np.argsort(a)
    spread = np.zeros(PROFILES_AT_ONCE * CONTEXT_WORDS, dtype=np.uint8)
    dots = np.empty(len(a))
    slots = np.arange(len(words)) % PROFILES_AT_ONCE * CONTEXT_WORDS
    firsts = np.arange(0, len(words), PROFILES_AT_ONCE)
    groups = np.split(order, np.searchsorted(a[order], firsts[1:]))
    for first, pairs in zip(firsts.tolist(), groups, strict=True):
        rows = slice(first, first + PROFILES_AT_ONCE)
        cells = words[rows] + slots[rows, None]
        spread[cells] = weights[rows]
        others = b[pairs]
        seen = spread.take(words[others] + slots[a[pairs], None])
        dots[pairs] = np.einsum("ij,ij->i", seen, weights[others], dtype=np.int32)
        spread[cells] = 0
    return dots / PROFILE_SCALE**2
