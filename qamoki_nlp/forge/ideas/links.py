"""What each concept brings to mind, and what it can mean."""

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
from qamoki_nlp.forge.ideas.graph import HUB_DAMPING, Graph
from qamoki_nlp.forge.ideas.placing import Placing
from qamoki_nlp.forge.ideas.ties import written_capitals
from qamoki_nlp.ideas.tables import (
    CAPITAL_LINK,
    FIRM_LINK,
    LINK_SCALE,
    LINK_SHIFT,
    MOST_LINK_WEIGHT,
    SENSE_SCALE,
    Array,
    Tie,
    Usage,
)

MOST_LINKS, MOST_SENSES = 96, 32
GUESS_WORTH = 0.8  # among a word's links, its ties being 1
FIRM_DEFINITION = 0.75  # the weight from which a word without an entry firmly evokes another
WELL_CITED = 15
# A word evokes the few most cited words whose vectors are this near to its own, written or not.
THEME_WORDS, THEME_COSINE, MOST_THEMES, THEME_WORTH = 2_000, 0.4, 10, 0.08
SHORT_DEFINITION = 3  # words, all of which then say what it means
SYNONYM_WORTH = 0.7
BROAD_SENSE = 60  # a sense of this many words says half as much as a rare one


def links_of(corpus: Corpus, graph: Graph, vectors: Array, placing: Placing) -> Sparse:
    """The words around each concept, as the bytes that the tables keep."""
    shape, damping = graph.defined.shape, diagonal(graph.degree**-HUB_DAMPING)
    guessed = from_cells(
        (
            (concept, guess, 1 / (1 + rank / 12))
            for concept, guesses in zip(
                placing.concepts.tolist(), placing.guesses.tolist(), strict=True
            )
            for rank, guess in enumerate(guesses)
            if guess != concept
        ),
        shape,
    )
    themes = _themes(graph, vectors)
    around = graph.neighbours + GUESS_WORTH * unit_rows(guessed @ damping) + THEME_WORTH * themes
    links = strongest(around, MOST_LINKS)
    links.data = np.ceil(links.data * LINK_SCALE).clip(max=MOST_LINK_WEIGHT) * (1 << LINK_SHIFT)
    firm = from_cells(
        (
            (each.source, each.target, 1)
            for each in corpus.written.associations
            if each.grade > 1 or each.tie == Tie.ENTRY
        ),
        shape,
    )
    # What a well-known word brings to mind brings it to mind too.
    well_known = diagonal(np.array([c.citations >= WELL_CITED for c in corpus.concepts]))
    defining = diagonal(~graph.has_entry) @ (graph.defined >= FIRM_DEFINITION)
    firm = firm + firm.T @ well_known + defining + themes > 0
    capitals, cells = written_capitals(corpus), links.tocoo()
    usual = [not concept.spelling.islower() for concept in corpus.concepts]
    places = zip(cells.col.tolist(), cells.row.tolist(), strict=True)
    cells.data += CAPITAL_LINK * np.array(
        [capitals.get(place, usual[place[0]]) for place in places]
    )
    return (cells + FIRM_LINK * firm.multiply(links > 0)).tocsr()


def senses_of(corpus: Corpus, usage: Array) -> Sparse:
    shape = (len(corpus.concepts),) * 2
    opening = from_cells(
        (
            (concept, sense, 1 / (1 + rank))
            for concept, definitions in enumerate(corpus.defined)
            for named in definitions
            for rank, sense in enumerate(named if len(named) <= SHORT_DEFINITION else named[:1])
        ),
        shape,
    )
    synonyms = from_cells(
        ((word, other, SYNONYM_WORTH) for word, own in corpus.synonyms.items() for other in own),
        shape,
    )
    senses = opening.maximum(synonyms).maximum(synonyms.T)
    senses.setdiag(0)
    narrow = (usage != Usage.UNSAID) / (1 + column_sums(senses > 0) / BROAD_SENSE)
    senses = senses @ diagonal(narrow)
    # Where a word has too many, its best known senses stay.
    cited = diagonal(np.log1p([concept.citations for concept in corpus.concepts]))
    kept = senses.multiply(strongest(senses @ cited, MOST_SENSES) > 0).tocsr()
    kept.data = np.ceil(kept.data * SENSE_SCALE)
    return kept


def _themes(graph: Graph, vectors: Array) -> Sparse:
    words = np.argsort(-column_sums(graph.written), kind="stable")[:THEME_WORDS]
    cosines = sparse.vstack(
        [
            sparse.csr_matrix((part @ vectors[words].T - THEME_COSINE).clip(0))
            for part in np.array_split(vectors, 20)
        ]
    )
    rows, columns = strongest(cosines, MOST_THEMES).nonzero()
    cells = zip(rows.tolist(), words[columns].tolist(), strict=True)
    return from_cells(((row, word, 1) for row, word in cells if row != word), graph.written.shape)
