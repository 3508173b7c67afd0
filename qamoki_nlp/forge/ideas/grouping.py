"""The groups' vectors, and the members that nobody wrote down."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from qamoki_nlp.forge.ideas.algebra import Sparse, from_cells, unit_rows
from qamoki_nlp.forge.ideas.corpus import Corpus
from qamoki_nlp.forge.ideas.graph import Graph
from qamoki_nlp.ideas.tables import Array, Sort

MEMBERS_WORTH = 0.35  # in a group's vector, its name being 1
# A word defined as "Fromage..." joins the cheeses only if its vector is this near to theirs.
LEAST_LIKENESS = 0.55
PROPOSED_LIKENESS, MOST_PROPOSED, PROPOSED_CITATIONS = 0.62, 8, 3


def group_vectors(corpus: Corpus, graph: Graph, vectors: Array) -> Array:
    groups = corpus.written.groups
    terms = ((number, term, 1.0) for number, group in enumerate(groups) for term in group.terms)
    names = unit_rows(from_cells(terms, (len(groups), len(vectors))) @ vectors)
    return np.asarray(names + MEMBERS_WORTH * _centres(graph, vectors))


def defined_members(corpus: Corpus, graph: Graph, vectors: Array) -> Sparse:
    """The words without an entry whose definition opens with the name of a kind."""
    centres = _centres(graph, vectors)
    kinds = defaultdict(list)
    for number, group in enumerate(corpus.written.groups):
        if group.sort == Sort.KIND and group.terms:
            kinds[group.terms[0]].append((number, set(group.terms)))
    cells = (
        (concept, number, 1.0)
        for concept in np.flatnonzero(~graph.has_entry).tolist()
        for named in corpus.defined[concept][:1]
        for head in named[:1]
        for number, terms in kinds[head]
        if terms == set(named[: len(terms)])
        if centres[number] @ vectors[concept] >= LEAST_LIKENESS
    )
    return from_cells(cells, graph.memberships.shape)


def proposed_members(corpus: Corpus, graph: Graph, vectors: Array) -> Iterator[str]:
    """For review: a line for each group, with the outsiders that lie nearest to its centre."""
    known = np.flatnonzero(
        [c.citations >= PROPOSED_CITATIONS or c.frequency >= 2.5 for c in corpus.concepts]
    )
    centres = _centres(graph, vectors)
    for start in range(0, len(centres), 500):
        for number, likeness in enumerate(centres[start : start + 500] @ vectors[known].T, start):
            name, _, members, terms = corpus.written.groups[number]
            near = np.flatnonzero(likeness >= PROPOSED_LIKENESS)
            ranked = known[near[np.argsort(-likeness[near], kind="stable")]].tolist()
            words = [corpus.concepts[n].spelling for n in ranked if n not in (*members, *terms)]
            if words:
                yield f"{name}\t{', '.join(words[:MOST_PROPOSED])}\n"


def _centres(graph: Graph, vectors: Array) -> Array:
    return np.asarray(unit_rows(graph.memberships.power(2).T @ vectors))
