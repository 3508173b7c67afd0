"""The network of direct ties between concepts, and the words that surround each."""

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
from qamoki_nlp.ideas.signals import rank_weight
from qamoki_nlp.ideas.tables import Array

# What each source counts for, a definition being 1.
WRITTEN_WORTH, SYNONYM_WORTH = 2.0, 0.7
ENTRY_REPEATS = 3  # among the lists of words cited together
HUB_DAMPING = 0.28
SELF_WEIGHT = 0.6


@dataclass(frozen=True)
class Network:
    """Square matrices over the concepts, but for `senses`, which has a row for each entry."""

    defined: Sparse
    synonyms: Sparse
    cited_together: Sparse  # pointwise mutual information
    senses: Sparse
    degree: Array
    voice: Array  # how much a word's definition counts: little if nobody knows the word
    neighbours: Sparse  # unit rows
    two_hops: Sparse
    company: Sparse

    def damped(self, ties: Sparse) -> Sparse:
        return unit_rows(ties @ diagonal(self.degree**-HUB_DAMPING))


def weave(corpus: Corpus) -> Network:
    size = len(corpus.concepts)
    owners = owners_of_entries(corpus)
    frequency = np.array([concept.frequency for concept in corpus.concepts])
    voice = ((frequency - 0.5) / 3).clip(0.15, 1)
    voice[owners] = 1

    defined = from_cells(
        (
            (concept, other, weight / (1 + 0.3 * nth))
            for concept, definitions in enumerate(corpus.defined)
            for nth, named in enumerate(definitions)
            for other, weight in _ranked(named, concept)
        ),
        (size, size),
    )
    lists = [named for entries in corpus.written for named in entries]
    cells = [
        (entry, other, weight)
        for entry, named in enumerate(lists)
        for other, weight in _ranked(named, owners[entry])
    ]
    senses = from_cells(cells, (len(lists), size))
    written = from_cells(
        ((owners[entry], other, weight) for entry, other, weight in cells), (size, size)
    )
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

    outward = defined + WRITTEN_WORTH * written
    ties = outward + (outward.T + SYNONYM_WORTH * synonyms) @ diagonal(voice)
    degree = column_sums(ties) + 3
    neighbours = strongest(ties @ diagonal(degree**-HUB_DAMPING), 80)
    step = strongest(with_self(neighbours), 30)
    cited_together = _mutual_information(
        [
            *_headed(corpus.defined),
            *corpus.other_definitions,
            *_headed(corpus.written) * ENTRY_REPEATS,
        ],
        size,
    )
    return Network(
        defined=defined,
        synonyms=synonyms,
        cited_together=cited_together,
        senses=senses,
        degree=degree,
        voice=voice,
        neighbours=neighbours,
        two_hops=strongest(step @ step, 200),
        company=strongest(cited_together @ diagonal(voice), 200),
    )


def owners_of_entries(corpus: Corpus) -> Array:
    return np.repeat(np.arange(len(corpus.written)), [len(lists) for lists in corpus.written])


def with_self(neighbours: Sparse) -> Sparse:
    """Counting a word among its own neighbours makes a direct tie an overlap too."""
    known = np.diff(neighbours.indptr) > 0
    return unit_rows(neighbours + SELF_WEIGHT * diagonal(known))


def _ranked(named: list[int], owner: int) -> Iterable[tuple[int, float]]:
    weights = rank_weight(np.arange(len(named))).tolist()
    return ((other, weight) for other, weight in zip(named, weights, strict=True) if other != owner)


def _headed(lists: list[list[list[int]]]) -> list[list[int]]:
    return [[concept, *named] for concept, own in enumerate(lists) for named in own]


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
