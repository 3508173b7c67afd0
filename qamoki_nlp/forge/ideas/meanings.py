"""A dense vector and a sparse profile for each sense."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd

from qamoki_nlp.forge.ideas.algebra import (
    Sparse,
    centred,
    column_sums,
    diagonal,
    from_cells,
    strongest,
    unit_rows,
)
from qamoki_nlp.forge.ideas.corpus import Corpus
from qamoki_nlp.forge.ideas.network import Network, owners_of_entries, with_self
from qamoki_nlp.ideas.tables import Array

DIMENSIONS = 192
NETWORK_DIMENSIONS, NETWORK_COLUMNS = 256, 20_000
# Evening out the dimensions keeps broad themes from drowning the fine ones.
WHITENING = 0.3
SPACY_WORTH, SENTENCE_WORTH = 1.0, 1.1  # the network being 1
SENSE_WORTH = 0.4  # the whole word being 1
LENDERS, LEAST_LIKENESS, LOAN_WORTH = 5, 0.35, 0.5


@dataclass(frozen=True)
class SenseRows:
    """One row for each entry, then one for each known word that has none."""

    concept: Array
    vectors: Array
    profiles: Sparse


def describe_senses(corpus: Corpus, network: Network) -> SenseRows:
    owners = owners_of_entries(corpus)
    typical = np.array([concept.frequency > 2.5 for concept in corpus.concepts])
    definitions = centred(corpus.definition_vectors, typical)
    entries = centred(corpus.entry_vectors, np.ones(len(owners), dtype=bool))
    words = centred(corpus.word_vectors, typical)
    borrowed = _borrow(definitions, entries, owners) @ network.damped(network.senses)
    neighbours = unit_rows(network.neighbours + LOAN_WORTH * borrowed)

    np.add.at(definitions, owners, entries)
    views = [
        _compress(unit_rows(network.two_hops + network.company), network.voice, typical),
        SPACY_WORTH * centred(2 * words + unit_rows(neighbours @ words), typical),
        SENTENCE_WORTH * _smooth(unit_rows(definitions), neighbours, typical),
    ]
    vectors = _principal(_without_rarity(np.hstack(views), corpus), typical)
    profiles = unit_rows(with_self(neighbours) + network.two_hops + network.company)

    # A word's only entry is already all through its row; one of several pulls its row its own way.
    pull = SENSE_WORTH * (np.bincount(owners)[owners] > 1)
    senses = network.damped(network.senses)
    sense_vectors = vectors[owners] + pull[:, None] * unit_rows(senses @ vectors)
    spread = unit_rows(senses + strongest(senses @ strongest(neighbours, 30), 100))
    sense_profiles = profiles[owners] + diagonal(pull) @ spread
    others = np.setdiff1d(np.flatnonzero(np.diff(network.neighbours.indptr)), owners)
    return SenseRows(
        concept=np.concatenate([owners, others]),
        vectors=unit_rows(np.vstack([sense_vectors, vectors[others]])),
        profiles=sparse.vstack([sense_profiles, profiles[others]], format="csr"),
    )


def _borrow(definitions: Array, entries: Array, owners: Array) -> Sparse:
    """For each word without an entry, the entries that read most like its definition."""
    borrowers = np.setdiff1d(np.flatnonzero(definitions.any(axis=1)), owners)
    cells: list[tuple[int, int, float]] = []
    for batch in np.array_split(borrowers, len(borrowers) // 2000 + 1):
        likeness = definitions[batch] @ entries.T
        for _ in range(min(LENDERS, len(entries))):
            best = np.arange(len(batch)), likeness.argmax(axis=1)
            weights = (likeness[best] - LEAST_LIKENESS).clip(0)
            cells += zip(batch.tolist(), best[1].tolist(), weights.tolist(), strict=True)
            likeness[best] = 0
    return from_cells(cells, (len(definitions), len(entries)))


def _without_rarity(vectors: Array, corpus: Corpus) -> Array:
    """Being rare, or having no entry, is nothing that two words have in common."""
    bands = np.array(
        [
            -1 if not c.spelling.islower() else 0 if c.entries else 1 + min(int(c.frequency), 3)
            for c in corpus.concepts
        ]
    )
    for band in np.unique(bands[bands >= 0]):
        vectors[bands == band] -= vectors[bands == band].mean(axis=0)
    return vectors


def _smooth(vectors: Array, neighbours: Sparse, typical: Array) -> Array:
    return centred(0.6 * vectors + unit_rows(neighbours @ vectors), typical)


def _compress(profiles: Sparse, voice: Array, typical: Array) -> Array:
    profiles = profiles[:, np.argsort(-column_sums(profiles), kind="stable")[:NETWORK_COLUMNS]]
    heard = (diagonal(voice**2) @ profiles)[voice > 0.45]
    _, strengths, axes = randomized_svd(heard, NETWORK_DIMENSIONS, n_iter=3, random_state=0)
    return centred(profiles @ axes.T / np.sqrt(strengths + 1e-3), typical)


def _principal(vectors: Array, typical: Array) -> Array:
    variances, axes = np.linalg.eigh(vectors[typical].T @ vectors[typical])
    kept = slice(None, -DIMENSIONS - 1, -1)
    return np.asarray(unit_rows(vectors @ axes[:, kept] / variances[kept].clip(1e-2) ** WHITENING))
