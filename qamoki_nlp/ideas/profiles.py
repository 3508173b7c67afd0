"""What the tables hold on the few concepts of one batch, and what two of them have in common."""

from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.tables import (
    LIST_ITEMS,
    TIE_BITS,
    TIE_MAX,
    TIES_BITS,
    VECTOR_SCALE,
    Array,
    Numbers,
    Tables,
    Tie,
    pair_numbers,
)

# Small enough for the working arrays to stay in the processor's cache.
PAIRS_AT_ONCE = 1024
ROWS_AT_ONCE = 16


class Profiles(NamedTuple):
    """One row for each concept."""

    concept: Array
    traits: Array
    vector: Array
    usual_cosine: Array
    cosine_spread: Array
    reach: Array
    links: Array
    link_values: Array
    senses: Array
    sense_values: Array
    groups: Array
    memberships: Array

    @classmethod
    def of(cls, tables: Tables, concepts: Numbers, least_links: int = 0) -> "Profiles":
        own = tables.concepts
        return cls(
            concepts,
            own.traits[concepts],
            own.vector[concepts],
            own.usual_cosine[concepts],
            own.cosine_spread[concepts],
            own.reach[concepts],
            *tables.links.padded(concepts, least_links),
            *tables.senses.padded(concepts),
            *tables.memberships.padded(concepts),
        )


class Shared(NamedTuple):
    """Each item that both rows of a pair list, with its value on either side."""

    pair: Numbers
    item: Array
    a: Array
    b: Array

    def where(self, kept: Array) -> "Shared":
        return Shared(*(column[kept] for column in self))


class Common(NamedTuple):
    """What some pairs of rows have in common."""

    a: Numbers
    b: Numbers
    ties: Array  # packed
    closeness: Array  # of their vectors, against what is usual for each: this tames hub words
    links: Shared
    senses: Shared
    groups: Shared

    def tie(self, tie: Tie) -> Array:
        return np.asarray(self.ties >> tie * TIE_BITS & TIE_MAX)

    def both_ways(self, tie: Tie) -> tuple[Array, Array]:
        return self.tie(tie), self.tie(Tie(tie + 1))


def compare(tables: Tables, profiles: Profiles, a: Numbers, b: Numbers) -> Common:
    cosine = _cosines(profiles.vector, a, b)
    usual, spread = profiles.usual_cosine, profiles.cosine_spread
    ties = tables.lookup.ties
    pairs = pair_numbers(profiles.concept[a], profiles.concept[b])
    found = ties[np.searchsorted(ties, pairs << TIES_BITS).clip(max=len(ties) - 1)]
    return Common(
        a,
        b,
        ties=np.where(found >> TIES_BITS == pairs, found, 0).astype(np.int32),
        closeness=(cosine - usual[a]) / spread[a] + (cosine - usual[b]) / spread[b],
        links=_shared(profiles.links, profiles.link_values, a, b),
        senses=_shared(profiles.senses, profiles.sense_values, a, b),
        groups=_shared(profiles.groups, profiles.memberships, a, b),
    )


def _cosines(vectors: Array, a: Numbers, b: Numbers) -> Array:
    # Sums of byte products are exact in 32-bit floats, whatever their order.
    exact = vectors.astype(np.float32)
    dots = np.empty(len(a))
    for start in range(0, len(a), PAIRS_AT_ONCE):
        part = slice(start, start + PAIRS_AT_ONCE)
        dots[part] = np.einsum("ij,ij->i", exact[a[part]], exact[b[part]])
    return dots / VECTOR_SCALE**2


def _shared(items: Array, values: Array, a: Numbers, b: Numbers) -> Shared:
    """A few rows of `a` at a time are spread out in full, and the rows of `b` read them."""
    order = np.argsort(a, kind="stable")
    blocks = a[order] // ROWS_AT_ONCE
    spread = np.zeros(min(ROWS_AT_ONCE, len(items)) * LIST_ITEMS, dtype=np.uint8)
    slots = (np.arange(len(items), dtype=np.intp) % ROWS_AT_ONCE * LIST_ITEMS)[:, None]
    pairs, columns, seen = [order[:0]], [order[:0]], [spread[:0]]
    for block in np.split(order, np.flatnonzero(np.diff(blocks)) + 1) if len(a) else ():
        first = a[block[0]] // ROWS_AT_ONCE * ROWS_AT_ONCE
        rows = slice(first, first + ROWS_AT_ONCE)
        cells = items[rows] + slots[rows]
        spread[cells] = values[rows]
        for start in range(0, len(block), PAIRS_AT_ONCE):
            part = block[start : start + PAIRS_AT_ONCE]
            read = spread.take(items[b[part]] + slots[a[part]]).ravel()
            hits = np.flatnonzero(read.astype(bool))
            pairs.append(part[hits // items.shape[1]])
            columns.append(hits % items.shape[1])
            seen.append(read[hits])
        spread[cells] = 0
    pair, column = np.concatenate(pairs), np.concatenate(columns)
    return Shared(pair, items[b[pair], column], np.concatenate(seen), values[b[pair], column])
