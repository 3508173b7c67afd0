"""From the forge's matrices to the compact arrays that are shipped."""

import numpy as np
from scipy import sparse

from qamoki_nlp.forge.ideas.algebra import Sparse, strongest
from qamoki_nlp.forge.ideas.corpus import Corpus
from qamoki_nlp.forge.ideas.formulas import TOO_BROAD
from qamoki_nlp.forge.ideas.kinds import assign_kinds, plural
from qamoki_nlp.forge.ideas.meanings import SenseRows
from qamoki_nlp.forge.ideas.network import Network
from qamoki_nlp.ideas.ideas import UNACCENTED
from qamoki_nlp.ideas.tables import (
    CONTEXT_WORDS,
    PROFILE_SCALE,
    TIE_BITS,
    TIE_MAX,
    TIES_BITS,
    VECTOR_SCALE,
    Array,
    Concepts,
    Senses,
    Tie,
    Trait,
    Usage,
    pair_numbers,
)
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.lexicon.spelling import bare

PROFILE_WORDS, RARE_PROFILE_WORDS = 96, 40
EVOKED_WORDS = 22
LEAST_INFORMATION, MOST_INFORMATION = 1.5, 7.0
WRITTEN_FAMILIARITY = 2.8  # on the Zipf scale: whatever has an entry is known to a family
FAMILIAR = 3.0
FEWEST_CITATIONS = 5
YARDSTICK_WORDS = 3000


def pack(corpus: Corpus, network: Network, rows: SenseRows) -> tuple[Concepts, Senses]:
    known = np.unique(rows.concept)
    order = np.r_[0, known[np.argsort(-network.degree[known], kind="stable")]]
    renumbered = np.zeros(len(corpus.concepts), dtype=np.int32)
    renumbered[order] = np.arange(len(order))
    concept = renumbered[rows.concept]
    familiarity = np.array(
        [max(c.frequency, WRITTEN_FAMILIARITY * bool(c.entries)) for c in corpus.concepts]
    )
    kinds, kind = assign_kinds(corpus, rows)
    words, weights = _profiles(rows.profiles[:, order[:CONTEXT_WORDS]], familiarity[rows.concept])
    evoked = renumbered[_evoked(corpus, rows)]
    usual, spread = _yardstick(rows.vectors, familiarity[rows.concept])
    senses = Senses(
        concept=concept,
        vector=(rows.vectors * VECTOR_SCALE).round().clip(-127, 127).astype(np.int8),
        profile_words=words,
        profile_weights=weights,
        evoked=np.where(evoked < CONTEXT_WORDS, evoked, 0).astype(np.uint16),
        usual_cosine=usual,
        cosine_spread=spread,
        reach=np.log(network.degree[rows.concept]).astype(np.float32),
        kind=kind,
        traits=_traits(corpus, network, rows),
    ).take(np.argsort(concept, kind="stable"))
    keys = _keys(corpus, renumbered)
    concepts = Concepts(
        keys=np.array(list(keys)),
        concept_of_key=np.array(list(keys.values()), dtype=np.int32),
        spelling=np.array([corpus.concepts[number].spelling.encode() for number in order]),
        familiarity=familiarity[order].astype(np.float16),
        usage=np.array([_usage(corpus, number) for number in order], dtype=np.uint8),
        first_sense=np.searchsorted(senses.concept, np.arange(len(order) + 1)).astype(np.int32),
        ties=_ties(network, order),
        kinds=np.array([(kind.encode(), plural(kind).encode()) for kind in kinds]),
    )
    return concepts, senses


def _profiles(profiles: Sparse, familiarity: Array) -> tuple[Array, Array]:
    profiles = strongest(profiles, PROFILE_WORDS)
    words = np.zeros((len(familiarity), PROFILE_WORDS), dtype=np.uint16)
    weights = np.zeros(words.shape, dtype=np.uint8)
    for row, size in enumerate(np.where(familiarity < 2, RARE_PROFILE_WORDS, PROFILE_WORDS)):
        cells = slice(*profiles.indptr[row : row + 2])
        best = np.argsort(-profiles.data[cells], kind="stable")[:size]
        values = profiles.data[cells][best]
        words[row, : len(best)] = profiles.indices[cells][best]
        weights[row, : len(best)] = (values / np.linalg.norm(values) * PROFILE_SCALE).round()
    return words, weights


def _evoked(corpus: Corpus, rows: SenseRows) -> Array:
    lists = [named for entries in corpus.written for named in entries]
    for concept in rows.concept[len(lists) :]:
        lists.append([word for named in corpus.defined[concept][:2] for word in named])
    evoked = np.zeros((len(lists), EVOKED_WORDS), dtype=np.intp)
    for row, named in enumerate(lists):
        kept = [word for word in dict.fromkeys(named) if word != rows.concept[row]][:EVOKED_WORDS]
        evoked[row, : len(kept)] = kept
    return evoked


def _yardstick(vectors: Array, familiarity: Array) -> tuple[Array, Array]:
    """The mean and spread of each vector's cosine with familiar words."""
    familiar = np.flatnonzero(familiarity >= FAMILIAR)
    others = vectors[np.random.default_rng(0).choice(familiar, YARDSTICK_WORDS)]
    spread = np.sqrt(((vectors @ np.cov(others.T)) * vectors).sum(axis=1).clip(0))
    usual = vectors @ others.mean(axis=0)
    return usual.astype(np.float32), (spread + 0.1 * spread.mean()).astype(np.float32)


def _traits(corpus: Corpus, network: Network, rows: SenseRows) -> Array:
    entries = [entry for concept in corpus.concepts for entry in concept.entries]
    traits = [Trait.WRITTEN + Trait.NAME * entry.is_name for entry in entries]
    citations = np.diff(network.neighbours.indptr)
    for number in rows.concept[len(entries) :]:
        concept = corpus.concepts[number]
        hearsay = not concept.glosses and citations[number] < FEWEST_CITATIONS
        traits.append(Trait.NAME * concept.spelling[0].isupper() + Trait.HEARSAY * hearsay)
    return np.array(traits, dtype=np.uint8)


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


def _ties(network: Network, order: Array) -> Array:
    information = network.cited_together.copy()
    information.data[information.data < LEAST_INFORMATION] = 0
    strengths = {
        Tie.LOWER_DEFINED_BY_HIGHER: network.defined,
        Tie.HIGHER_DEFINED_BY_LOWER: network.defined.T.tocsr(),
        Tie.SYNONYMS: network.synonyms,
        Tie.CITED_TOGETHER: information / MOST_INFORMATION,
    }
    packed = sparse.csr_matrix((len(order), len(order)), dtype=np.int64)
    for tie, strength in strengths.items():
        half = sparse.triu(strength[order][:, order], k=1, format="csr")
        half.data = np.ceil(half.data.clip(0, 1) * TIE_MAX).astype(np.int64) << tie * TIE_BITS
        packed += half
    packed.eliminate_zeros()
    cells = packed.tocoo()
    return np.sort(pair_numbers(cells.row, cells.col) << TIES_BITS | cells.data)
