"""The direct ties of each pair of concepts, packed in one integer."""

import numpy as np
from scipy import sparse

from qamoki_nlp.forge.ideas.algebra import Sparse, from_cells
from qamoki_nlp.forge.ideas.corpus import Corpus
from qamoki_nlp.forge.ideas.graph import Graph
from qamoki_nlp.forge.ideas.placing import Placing
from qamoki_nlp.ideas.tables import TIE_BITS, TIE_MAX, TIES_BITS, Array, Tie, pair_numbers
from qamoki_nlp.lexicon.offensive import is_offensive

# The weights from which a definition's word, or a synonym, gets its second and third grade.
DEFINITION_GRADES, SYNONYM_GRADES = (0.65, 0.86), (0.35, 0.6)
# To save room, a word this rare on the Zipf scale keeps only its first guesses.
RARE, RARE_GUESSES = 2.0, 8


def pack_ties(corpus: Corpus, graph: Graph, placing: Placing, order: Array) -> Array:
    """`order` lists the corpus's concepts as the tables number them."""
    shape, written = graph.defined.shape, corpus.written
    directed = {
        tie: from_cells(
            ((a.source, a.target, a.grade) for a in written.associations if a.tie == tie), shape
        )
        for tie in (Tie.ENTRY, Tie.FACET, Tie.GROUP_NAME)
    }
    directed[Tie.DEFINITION] = _graded(graph.defined, DEFINITION_GRADES)
    count = placing.guesses.shape[1]
    directed[Tie.GUESS] = from_cells(
        (
            (concept, guess, TIE_MAX - TIE_MAX * rank // count)
            for concept, guesses in zip(
                placing.concepts.tolist(), placing.guesses.tolist(), strict=True
            )
            if not is_offensive(corpus.concepts[concept].spelling)
            for rank, guess in enumerate(guesses)
            if rank < RARE_GUESSES or corpus.concepts[concept].frequency >= RARE
        ),
        shape,
    )
    mutual = {
        Tie.SYNONYM: _graded(graph.synonyms, SYNONYM_GRADES),
        Tie.OPPOSITE: from_cells(((a, b, 1) for a, b in written.opposites), shape),
        Tie.EXPRESSION: from_cells(
            ((a, b, saying.grade) for (a, b), saying in written.expressions.items()), shape
        ),
    }
    grades = directed | {Tie(tie + 1): forth.T for tie, forth in directed.items()}
    grades |= {tie: half.maximum(half.T) for tie, half in mutual.items()}
    capitals = _capitals(corpus, sum(grades.values()))
    grades[Tie.CAPITALS] = capitals + 2 * capitals.T
    packed = sum(
        sparse.triu(graded.tocsr()[order][:, order], k=1).astype(np.int64) * (1 << tie * TIE_BITS)
        for tie, graded in grades.items()
    )
    cells = sparse.coo_matrix(packed)
    return np.sort(pair_numbers(cells.row, cells.col) << TIES_BITS | cells.data)


def written_capitals(corpus: Corpus) -> dict[tuple[int, int], bool]:
    """Whether the first concept is written with a capital where it meets the second."""
    usual = [not concept.spelling.islower() for concept in corpus.concepts]
    mentions = [
        (each.tie == Tie.ENTRY, capital == usual[pair[0]], pair, capital)
        for each in corpus.written.associations
        for pair, capital in (
            ((each.source, each.target), each.source_capital),
            ((each.target, each.source), each.target_capital),
        )
    ]
    # An entry knows its sense best. Between two, the usual case wins: Napoléon, not the coin.
    mentions.sort(key=lambda mention: mention[:2])
    return {pair: capital for *_, pair, capital in mentions}


def _capitals(corpus: Corpus, tied: Sparse) -> Sparse:
    capitals, cells = written_capitals(corpus), tied.tocoo()
    usual = [not concept.spelling.islower() for concept in corpus.concepts]
    pairs = zip(cells.row.tolist(), cells.col.tolist(), strict=True)
    return from_cells(
        ((*pair, 1) for pair in pairs if capitals.get(pair, usual[pair[0]])), tied.shape
    )


def _graded(weights: Sparse, steps: tuple[float, float]) -> Sparse:
    graded = weights.tocsr(copy=True)
    graded.data = 1.0 + np.searchsorted(steps, graded.data)
    return graded
