"""A dense vector for each concept, from its place in the graph and from spaCy's word vectors."""

import numpy as np
from sklearn.utils.extmath import randomized_svd

from qamoki_nlp.forge.ideas.algebra import Sparse, centred, column_sums, diagonal, unit_rows
from qamoki_nlp.forge.ideas.corpus import Corpus
from qamoki_nlp.forge.ideas.graph import Graph
from qamoki_nlp.ideas.tables import Array

DIMENSIONS = 192
GRAPH_DIMENSIONS, GRAPH_COLUMNS = 320, 20_000
# Evening out the dimensions keeps broad themes from drowning the fine ones.
WHITENING = 0.3
SPACY_WORTH = 0.7  # the graph being 1


def build_vectors(corpus: Corpus, graph: Graph) -> Array:
    typical = np.array([concept.frequency > 2.5 for concept in corpus.concepts])
    words = centred(corpus.word_vectors, typical)
    views = [
        _compress(graph.surroundings, graph.voice, typical),
        SPACY_WORTH * centred(2 * words + unit_rows(graph.neighbours @ words), typical),
    ]
    return _principal(_without_rarity(np.hstack(views), corpus, graph), typical)


def _without_rarity(vectors: Array, corpus: Corpus, graph: Graph) -> Array:
    """Being rare, or having no entry, is nothing that two words have in common."""
    bands = np.array(
        [
            -1 if not c.spelling.islower() else 0 if written else 1 + min(int(c.frequency), 3)
            for c, written in zip(corpus.concepts, graph.has_entry, strict=True)
        ]
    )
    for band in np.unique(bands[bands >= 0]):
        vectors[bands == band] -= vectors[bands == band].mean(axis=0)
    return vectors


def _compress(profiles: Sparse, voice: Array, typical: Array) -> Array:
    profiles = profiles[:, np.argsort(-column_sums(profiles), kind="stable")[:GRAPH_COLUMNS]]
    heard = (diagonal(voice**2) @ profiles)[voice > 0.6]
    _, strengths, axes = randomized_svd(heard, GRAPH_DIMENSIONS, n_iter=2, random_state=0)
    return centred(profiles @ axes.T / np.sqrt(strengths + 1e-3), typical)


def _principal(vectors: Array, typical: Array) -> Array:
    variances, axes = np.linalg.eigh(vectors[typical].T @ vectors[typical])
    kept = slice(None, -DIMENSIONS - 1, -1)
    return np.asarray(unit_rows(vectors @ axes[:, kept] / variances[kept].clip(1e-2) ** WHITENING))
