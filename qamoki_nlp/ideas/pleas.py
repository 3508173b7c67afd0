"""How well a player's plea, such as « c'est jaune », holds for a word."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.ideas import Ideas
from qamoki_nlp.ideas.relations import Meanings, concept_rows
from qamoki_nlp.ideas.tables import VECTOR_SCALE, Array, Membership, as_bytes

# A term's strength with the word counts this far from the debatable level, at most.
WEAKEST, STRONGEST = -5.0, 8.0
CLAIMS_AT_ONCE = 500


class Claim(NamedTuple):
    """That a plea holds for a word. The word and each term have at least one concept."""

    word: Meanings
    terms: tuple[Meanings, ...]


class PleaSignals(NamedTuple):
    """One array each, with a value for each claim."""

    constant: Array
    best_term: Array
    mean_term: Array  # so listing many words in hope gains nothing
    worst_term: Array
    core_group: Array  # how like the plea is to the name of one of the word's groups
    named_group: Array  # the same, counted only where they are nearly alike
    fringe_group: Array
    cosine: Array  # of the word with the whole plea
    length: Array


def support(ideas: Ideas, claims: Sequence[Claim]) -> Array:
    """The chance, from 0 to 1, that a table would grant each claim."""
    odds = np.zeros(len(claims))
    for start in range(0, len(claims), CLAIMS_AT_ONCE):
        part = slice(start, start + CLAIMS_AT_ONCE)
        signals = measure_claims(ideas, claims[part])
        for weight, signal in zip(ideas.tables.scale.plea_weights.tolist(), signals, strict=True):
            odds[part] += weight * signal
    return np.asarray(1 / (1 + np.exp(-odds)))


def measure_claims(ideas: Ideas, claims: Sequence[Claim]) -> PleaSignals:
    words = [claim.word for claim in claims]
    terms = [term for claim in claims for term in claim.terms]
    lengths = np.array([len(claim.terms) for claim in claims])
    starts = np.cumsum(lengths) - lengths
    owners = np.repeat(np.arange(len(claims)), lengths)
    relations = ideas.relate([*words, *terms], owners, len(words) + np.arange(len(terms)))
    profiles = relations.profiles
    strength = (relations.closest.strength - ideas.tables.scale.levels[1]).clip(WEAKEST, STRONGEST)
    term_vectors = profiles.vector[relations.closest.b].astype(np.int32)
    pleas = as_bytes(np.add.reduceat(term_vectors, starts)).astype(np.int32)

    counts = concept_rows(words)[1]
    rows, firsts = slice(counts.sum()), np.cumsum(counts) - counts
    pleas = np.repeat(pleas, counts, axis=0)
    names = ideas.tables.groups.vector[profiles.groups[rows]]
    likeness = np.einsum("ijk,ik->ij", names, pleas) / VECTOR_SCALE**2
    core, fringe = (
        np.maximum.reduceat((likeness * (profiles.memberships[rows] == grade)).max(axis=1), firsts)
        for grade in (Membership.CORE, Membership.FRINGE)
    )
    cosines = np.einsum("ij,ij->i", profiles.vector[rows], pleas) / VECTOR_SCALE**2
    return PleaSignals(
        constant=np.ones(len(claims)),
        best_term=np.maximum.reduceat(strength, starts),
        mean_term=np.add.reduceat(strength, starts) / lengths,
        worst_term=np.minimum.reduceat(strength, starts),
        core_group=core.clip(0),
        named_group=(np.maximum(core, fringe) - 0.7).clip(0),
        fringe_group=fringe.clip(0),
        cosine=np.maximum.reduceat(cosines, firsts),
        length=np.log(lengths),
    )
