"""Scores for many pairs of words at once: each pair is as close as its two closest concepts."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.grading import allowed_levels, hold
from qamoki_nlp.ideas.profiles import Profiles, compare
from qamoki_nlp.ideas.signals import measure
from qamoki_nlp.ideas.tables import Array, Numbers, Tables

CERTAIN = 1000.0  # above any weighted sum of signals


class Meanings(NamedTuple):
    """What a typed word may mean."""

    concepts: tuple[int, ...]  # empty when nothing is known of it
    lesson: int = 0  # its number among the words that a table's lessons name


class Closest(NamedTuple):
    """For each pair, its two closest rows. They mean nothing where the strength is nan."""

    strength: Array
    a: Numbers
    b: Numbers


def concept_rows(meanings: Sequence[Meanings]) -> tuple[Numbers, Numbers]:
    """All the words' concepts end to end, and how many each word has."""
    rows = np.fromiter(chain.from_iterable(word.concepts for word in meanings), dtype=np.intp)
    return rows, np.array([len(word.concepts) for word in meanings], dtype=np.intp)


def closest_rows(
    tables: Tables, profiles: Profiles, counts: Numbers, a: Numbers, b: Numbers
) -> Closest:
    """`profiles` holds the words' concepts end to end; `a` and `b` number the words."""
    closest = Closest(np.full(len(a), np.nan), np.zeros_like(a), np.zeros_like(b))
    combinations = counts[a] * counts[b]
    pair = np.repeat(np.arange(len(a)), combinations)
    if not len(pair):
        return closest
    starts = np.cumsum(combinations) - combinations
    nth_a, nth_b = np.divmod(np.arange(len(pair)) - starts[pair], counts[b[pair]])
    first_row = np.cumsum(counts) - counts
    rows_a, rows_b = first_row[a[pair]] + nth_a, first_row[b[pair]] + nth_b

    signals = measure(tables, profiles, compare(tables, profiles, rows_a, rows_b))
    scale = tables.scale
    strength = hold(signals.strength(scale.weights), *allowed_levels(signals), scale.levels)
    strength[profiles.concept[rows_a] == profiles.concept[rows_b]] = CERTAIN
    known = combinations > 0
    closest.strength[known] = np.maximum.reduceat(strength, starts[known])
    best = strength == closest.strength[pair]
    closest.a[pair[best]], closest.b[pair[best]] = rows_a[best], rows_b[best]
    return closest
