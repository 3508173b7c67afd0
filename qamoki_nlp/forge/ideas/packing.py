"""From the forge's matrices to the compact arrays that are shipped."""

import numpy as np

from qamoki_nlp.forge.ideas.algebra import (
    Sparse,
    column_sums,
    diagonal,
    from_cells,
    strongest,
    unit_rows,
)
from qamoki_nlp.forge.ideas.corpus import Corpus
from qamoki_nlp.forge.ideas.formulas import TOO_BROAD
from qamoki_nlp.forge.ideas.graph import HUB_DAMPING, Graph
from qamoki_nlp.forge.ideas.grouping import defined_members, group_vectors
from qamoki_nlp.forge.ideas.placing import Placing
from qamoki_nlp.forge.ideas.ties import pack_ties, written_capitals
from qamoki_nlp.ideas.ideas import UNACCENTED
from qamoki_nlp.ideas.tables import (
    CAPITAL_LINK,
    FIRM_LINK,
    LINK_SCALE,
    LINK_SHIFT,
    LIST_ITEMS,
    MOST_LINK_WEIGHT,
    Array,
    Concepts,
    Groups,
    Index,
    Lists,
    Membership,
    Scale,
    Tables,
    Texts,
    Tie,
    Trait,
    Usage,
    as_bytes,
    pair_numbers,
)
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.lexicon.spelling import bare

MOST_LINKS = 96
GUESS_WORTH = 0.8  # among a word's links, all the others being 1
FIRM_DEFINITION = 0.75  # the weight from which a word without an entry firmly evokes another
WRITTEN_FAMILIARITY = 2.8  # on the Zipf scale: whatever has an entry is known to a family
FAMILIAR = 3.0
FEWEST_CITATIONS, WELL_CITED = 5, 15
YARDSTICK_WORDS = 3000


def pack(corpus: Corpus, graph: Graph, vectors: Array, placing: Placing, scale: Scale) -> Tables:
    known = np.flatnonzero(np.diff(graph.neighbours.indptr) + np.diff(graph.memberships.indptr))
    order = np.r_[0, known[np.argsort(-graph.degree[known], kind="stable")]]
    renumbered = np.zeros(len(corpus.concepts), dtype=np.int32)
    renumbered[order] = np.arange(len(order))
    frequency = np.array([concept.frequency for concept in corpus.concepts])
    familiarity = np.maximum(frequency, WRITTEN_FAMILIARITY * graph.has_entry)[order]
    usual, spread = _yardstick(vectors[order], familiarity)
    keys = _keys(corpus, renumbered)
    groups = corpus.written.groups
    memberships = graph.memberships.maximum(defined_members(corpus, graph, vectors))
    expressed = pair_numbers(*renumbered[list(corpus.written.expressions)].reshape(-1, 2).T)
    sayings = list(corpus.written.expressions.values())
    return Tables(
        concepts=Concepts(
            spelling=np.array([corpus.concepts[number].spelling.encode() for number in order]),
            familiarity=familiarity.astype(np.float16),
            usage=np.array([_usage(corpus, number) for number in order], dtype=np.uint8),
            traits=_traits(corpus, graph)[order],
            vector=as_bytes(vectors[order]),
            usual_cosine=usual,
            cosine_spread=spread,
            reach=np.log(graph.degree[order]).astype(np.float16),
        ),
        lookup=Index(
            keys=np.array(list(keys)),
            concept_of_key=np.array(list(keys.values()), dtype=np.int32),
            ties=pack_ties(corpus, graph, placing, order),
            expressed=np.sort(expressed),
        ),
        links=_lists(_links(corpus, graph, placing)[order][:, order[:LIST_ITEMS]]),
        memberships=_lists(memberships[order] * Membership.CORE),
        groups=Groups(
            sort=np.array([group.sort for group in groups], dtype=np.uint8),
            size=np.array([len(group.members) for group in groups], dtype=np.uint16),
            vector=as_bytes(group_vectors(corpus, graph, vectors)),
        ),
        group_names=Texts.of([group.name for group in groups]),
        expressions=Texts.of([sayings[place].text for place in np.argsort(expressed)]),
        scale=scale,
    )


def _lists(matrix: Sparse) -> Lists:
    matrix = matrix.tocsr().sorted_indices()
    # One item of padding, which a row may read where the table is empty.
    items, values = np.r_[matrix.indices, 0], np.r_[matrix.data, 0]
    return Lists(matrix.indptr.astype(np.int32), items.astype(np.uint16), values.astype(np.uint8))


def _links(corpus: Corpus, graph: Graph, placing: Placing) -> Sparse:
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
    links = strongest(graph.neighbours + GUESS_WORTH * unit_rows(guessed @ damping), MOST_LINKS)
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
    firm = (
        firm + firm.T @ well_known + diagonal(~graph.has_entry) @ (graph.defined >= FIRM_DEFINITION)
        > 0
    )
    capitals, cells = written_capitals(corpus), links.tocoo()
    usual = [not concept.spelling.islower() for concept in corpus.concepts]
    places = zip(cells.col.tolist(), cells.row.tolist(), strict=True)
    cells.data += CAPITAL_LINK * np.array(
        [capitals.get(place, usual[place[0]]) for place in places]
    )
    return (cells + FIRM_LINK * firm.multiply(links > 0)).tocsr()


def _yardstick(vectors: Array, familiarity: Array) -> tuple[Array, Array]:
    """The mean and spread of each vector's cosine with familiar words."""
    familiar = np.flatnonzero(familiarity >= FAMILIAR)
    others = vectors[np.random.default_rng(0).choice(familiar, YARDSTICK_WORDS)]
    spread = np.sqrt(((vectors @ np.cov(others.T)) * vectors).sum(axis=1).clip(0))
    usual = vectors @ others.mean(axis=0)
    return usual.astype(np.float32), (spread + 0.1 * spread.mean()).astype(np.float32)


def _traits(corpus: Corpus, graph: Graph) -> Array:
    names = np.array([not concept.spelling.islower() for concept in corpus.concepts])
    undefined = np.array([not concept.glosses for concept in corpus.concepts])
    cited = column_sums((graph.defined + graph.written + graph.synonyms) > 0)
    thin = (
        undefined
        & ~graph.has_entry
        & (cited + np.diff(graph.memberships.indptr) < FEWEST_CITATIONS)
    )
    traits = Trait.WRITTEN.value * graph.has_entry + Trait.NAME.value * names
    return np.asarray(traits + Trait.POORLY_ATTESTED.value * thin, dtype=np.uint8)


def _keys(corpus: Corpus, renumbered: Array) -> dict[bytes, int]:
    keys = {key: renumbered[old] for key, old in corpus.number_of_key.items() if renumbered[old]}
    for key, number in sorted(keys.items(), key=lambda item: item[1]):
        if bare(key) not in keys:
            keys.setdefault(UNACCENTED + bare(key), number)
    return dict(sorted((key.encode(), number) for key, number in keys.items()))


def _usage(corpus: Corpus, number: int) -> Usage:
    spelling = corpus.concepts[number].spelling
    if not number or spelling in TOO_BROAD or is_offensive(spelling):
        return Usage.UNSAID
    return Usage.PLAYABLE if corpus.playable[number] else Usage.SAYABLE
