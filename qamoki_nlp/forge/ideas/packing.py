"""From the forge's matrices to the compact arrays that are shipped."""

import numpy as np

from qamoki_nlp.forge.ideas.algebra import (
    Sparse,
    column_sums,
)
from qamoki_nlp.forge.ideas.corpus import Corpus
from qamoki_nlp.forge.ideas.formulas import TOO_BROAD
from qamoki_nlp.forge.ideas.graph import Graph
from qamoki_nlp.forge.ideas.grouping import defined_members, group_vectors
from qamoki_nlp.forge.ideas.links import links_of, senses_of
from qamoki_nlp.forge.ideas.placing import Placing
from qamoki_nlp.forge.ideas.ties import pack_ties
from qamoki_nlp.ideas.ideas import UNACCENTED
from qamoki_nlp.ideas.signals import KNOWN_CONCEPTS
from qamoki_nlp.ideas.tables import (
    LIST_ITEMS,
    Array,
    Concepts,
    Groups,
    Index,
    Lists,
    Membership,
    Scale,
    Tables,
    Texts,
    Trait,
    Usage,
    as_bytes,
    pair_numbers,
)
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.lexicon.spelling import bare

WRITTEN_FAMILIARITY = 2.8  # on the Zipf scale: whatever has an entry is known to a family
FAMILIAR = 3.0
FEWEST_CITATIONS = 5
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
    usage = np.array([_usage(corpus, n) for n in range(len(corpus.concepts))], dtype=np.uint8)
    groups = corpus.written.groups
    memberships = graph.memberships.maximum(defined_members(corpus, graph, vectors))
    expressed = pair_numbers(*renumbered[list(corpus.written.expressions)].reshape(-1, 2).T)
    sayings = list(corpus.written.expressions.values())
    return Tables(
        concepts=Concepts(
            spelling=np.array([corpus.concepts[number].spelling.encode() for number in order]),
            familiarity=familiarity.astype(np.float16),
            usage=usage[order],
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
        links=_lists(links_of(corpus, graph, vectors, placing)[order][:, order[:LIST_ITEMS]]),
        senses=_lists(senses_of(corpus, usage)[order][:, order[:KNOWN_CONCEPTS]]),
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
