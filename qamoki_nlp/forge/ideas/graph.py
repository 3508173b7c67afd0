"""The graph of direct ties between concepts, and the words that surround each."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from qamoki_nlp.forge.ideas.algebra import (
    Sparse,
    column_sums,
    diagonal,
    from_cells,
    strongest,
    unit_rows,
)
from qamoki_nlp.forge.ideas.corpus import Corpus
from qamoki_nlp.ideas.tables import Array, Membership, Tie

# What each grade of a written tie counts for, the first word of a definition being 1.
WORTH = {Tie.ENTRY: (1.1, 1.4, 1.8), Tie.FACET: (0.7, 1.2, 1.5), Tie.GROUP_NAME: (0.4, 0.9, 1.3)}
SYNONYM_WORTH, GROUP_WORTH = 0.7, 2.0
WRITTEN_REPEATS = 2  # among the lists of words cited together
LONGEST_LIST = 100
HUB_DAMPING = 0.28
SELF_WEIGHT = 0.6


@dataclass(frozen=True)
class Graph:
    """Square matrices over the concepts, but for `memberships`, whose columns are the groups."""

    defined: Sparse
    synonyms: Sparse
    written: Sparse
    memberships: Sparse
    has_entry: Array  # or facets
    degree: Array
    voice: Array  # how much a word's definition counts: little if nobody knows the word
    neighbours: Sparse  # unit rows
    surroundings: Sparse  # neighbours' neighbours, and the words cited in its company


def build_graph(corpus: Corpus) -> Graph:
    size = len(corpus.concepts)
    associations = corpus.written.associations
    has_entry = np.zeros(size, dtype=bool)
    has_entry[[each.source for each in associations if each.tie != Tie.GROUP_NAME]] = True
    frequency = np.array([concept.frequency for concept in corpus.concepts])
    voice = np.where(has_entry, 1, ((frequency - 0.5) / 3).clip(0.15, 1))

    defined = from_cells(
        (
            (concept, other, weight / (1 + 0.3 * nth))
            for concept, definitions in enumerate(corpus.defined)
            for nth, named in enumerate(definitions)
            for other, weight in _ranked(named, concept)
        ),
        (size, size),
    )
    written = sum(
        from_cells(
            ((a.source, a.target, worth[a.grade - 1]) for a in associations if a.tie == tie),
            (size, size),
        ).power(2)
        for tie, worth in WORTH.items()
    )
    written = sparse.csr_matrix(written).sqrt()
    synonyms = from_cells(
        (
            (concept, other, 1 / (1 + len(others) / 25))
            for concept, others in corpus.synonyms.items()
            for other in others
            if other != concept
        ),
        (size, size),
    )
    synonyms = (synonyms + synonyms.T) / 2
    groups = corpus.written.groups
    memberships = from_cells(
        (
            (member, number, grade / Membership.CORE)
            for number, group in enumerate(groups)
            for member, grade in group.members.items()
        ),
        (size, len(groups)),
    )
    small = [number for number, group in enumerate(groups) if len(group.members) <= LONGEST_LIST]
    narrow = memberships[:, small]
    fellows = narrow @ diagonal((column_sums(narrow) + 1) ** -0.6) @ narrow.T
    fellows.setdiag(0)

    outward = defined + written + GROUP_WORTH * fellows
    ties = outward + ((defined + written).T + SYNONYM_WORTH * synonyms) @ diagonal(voice)
    degree = column_sums(ties) + 3
    neighbours = strongest(ties @ diagonal(degree**-HUB_DAMPING), 96)
    step = strongest(with_self(neighbours), 30)
    together = [*corpus.written.lists, *([*groups[n].terms, *groups[n].members] for n in small)]
    definitions = [[number, *named] for number, own in enumerate(corpus.defined) for named in own]
    company = _mutual_information(
        [*definitions, *corpus.other_definitions, *together * WRITTEN_REPEATS], size
    )
    return Graph(
        defined=defined,
        synonyms=synonyms,
        written=written,
        memberships=memberships,
        has_entry=has_entry,
        degree=degree,
        voice=voice,
        neighbours=neighbours,
        surroundings=unit_rows(
            strongest(step @ step, 200) + strongest(company @ diagonal(voice), 200)
        ),
    )


def with_self(neighbours: Sparse) -> Sparse:
    """Counting a word among its own neighbours makes a direct tie an overlap too."""
    known = np.diff(neighbours.indptr) > 0
    return unit_rows(neighbours + SELF_WEIGHT * diagonal(known))


def _ranked(named: list[int], owner: int) -> Iterable[tuple[int, float]]:
    """A definition says the most telling things first."""
    return ((other, 1 / (1 + 0.04 * rank)) for rank, other in enumerate(named) if other != owner)


def _mutual_information(lists: list[list[int]], size: int) -> Sparse:
    """Positive PMI, shrunk where two words met only once or twice."""
    groups = [sorted(set(words)) for words in lists if len(words) > 1]
    lengths = np.array([len(group) for group in groups])
    membership = sparse.csr_matrix(
        (np.repeat(lengths**-0.25, lengths), np.concatenate(groups), np.r_[0, lengths.cumsum()]),
        shape=(len(groups), size),
        dtype=np.float32,
    )
    together = (membership.T @ membership).tocoo()
    together.data[together.row == together.col] = 0
    together.eliminate_zeros()
    totals = column_sums(together) + 1
    chance = totals**0.75 / (totals**0.75).sum()
    counts = together.data
    surprise = np.log(counts / totals[together.row] / chance[together.col]).clip(0)
    together.data = (surprise * counts / (counts + 1)).astype(np.float32)
    return ((together + together.T) / 2).tocsr()
