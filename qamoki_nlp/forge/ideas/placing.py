"""A model that places the words that nobody wrote about.

It learns, on the words that have entries, to tell what a word brings to mind from its definition
alone: from sentence-transformers' embedding of it, from spaCy's vector of the word, and from the
vectors of the words that dictionaries tie to it.
"""

from typing import NamedTuple

import numpy as np

from qamoki_nlp.forge.ideas.algebra import Sparse, centred, column_sums, diagonal, unit_rows
from qamoki_nlp.forge.ideas.corpus import Corpus
from qamoki_nlp.forge.ideas.graph import HUB_DAMPING, Graph
from qamoki_nlp.ideas.tables import Array

TARGETS = 9_000  # the most cited concepts, among which the model chooses
GUESSES = 24
# A guess is ranked by its chance, less this share of the chance that any word has of evoking it.
PRIOR_DAMPING = 0.15


class Placing(NamedTuple):
    """For some concepts: a vector, and the concepts that each seems to evoke, likeliest first."""

    concepts: Array
    vectors: Array
    guesses: Array


def place_unwritten(corpus: Corpus, graph: Graph, vectors: Array) -> Placing:
    # torch is loaded here alone, so the other stages build and test without it.
    from qamoki_nlp.forge.ideas.placing_model import predict, train

    views = _views(corpus, graph, vectors)
    cited = column_sums(graph.written > 0)
    targets = np.argsort(-cited, kind="stable")[: min(TARGETS, np.count_nonzero(cited))]
    wanted = unit_rows(graph.neighbours.multiply(graph.written > 0) + 0.5 * graph.neighbours)
    wanted = wanted.tocsr()[:, targets].power(2)
    taught = np.flatnonzero(graph.has_entry & (column_sums(wanted.T) > 0))
    model = train([view[taught] for view in views], wanted[taught], vectors[targets])

    known = np.diff(graph.neighbours.indptr) > 0
    concepts = np.flatnonzero(known & ~graph.has_entry)
    placed, guesses = predict(
        model, [view[concepts] for view in views], min(GUESSES, len(targets)), PRIOR_DAMPING
    )
    return Placing(concepts, unit_rows(placed), targets[guesses])


def _views(corpus: Corpus, graph: Graph, vectors: Array) -> list[Array]:
    typical = np.array([concept.frequency > 2.5 for concept in corpus.concepts])

    def mean_of(ties: Sparse) -> Array:
        return np.asarray(unit_rows(ties @ diagonal(graph.degree**-HUB_DAMPING) @ vectors))

    return [
        centred(corpus.definition_vectors, typical),
        centred(corpus.word_vectors, typical),
        mean_of(graph.defined),
        mean_of((graph.defined.T + graph.synonyms) @ diagonal(graph.voice)),
    ]
