"""How well a player's plea, such as « c'est jaune », holds for a word."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.ideas import Ideas
from qamoki_nlp.ideas.relations import Meanings, concept_rows
from qamoki_nlp.ideas.tables import VECTOR_SCALE, Array, Membership, Sort, as_bytes

# A term's strength with the word counts this far from the debatable level, at most.
WEAKEST, STRONGEST = -5.0, 8.0
NAMED = 0.7  # the cosine from which a plea starts to be a group's name
BROAD_KIND = 40  # members, from which a kind is taken to be complete
CONTEXT_WORTH = 1.3  # how much the other terms can add to the one that the words share
CLAIMS_AT_ONCE = 500


class Claim(NamedTuple):
    """That a plea holds for a word. The word and each term have at least one concept."""

    word: Meanings
    terms: tuple[Meanings, ...]


class PleaSignals(NamedTuple):
    """One array each, with a value for each claim."""

    constant: Array
    best_term: Array
    mean_term: Array
    worst_term: Array
    core_group: Array  # how like the plea is to the name of one of the word's groups
    named_group: Array  # the same, counted only where they are nearly alike
    fringe_group: Array
    other_kind: Array  # the plea names a broad kind, and the word is not of it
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
    groups = ideas.tables.groups
    kinds = groups.vector[(groups.sort == Sort.KIND) & (groups.size >= BROAD_KIND)]
    # Sums of byte products are exact in 32-bit floats.
    dots = pleas.astype(np.float32) @ kinds.T.astype(np.float32)
    named_kind = dots.max(axis=1, initial=0).astype(float) / VECTOR_SCALE**2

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
        named_group=(np.maximum(core, fringe) - NAMED).clip(0),
        fringe_group=fringe.clip(0),
        other_kind=(named_kind - np.maximum(core, fringe).clip(NAMED)).clip(0),
        cosine=np.maximum.reduceat(cosines, firsts),
        length=np.log(lengths),
    )


def support_both(ideas: Ideas, cases: Sequence[Sequence[Claim]]) -> list[Array]:
    """The chances of the claims that one plea makes on its words, for each plea.

    One term must carry them all: « carie singe » says nothing that DENTISTE and BANANE share.
    """
    claims = [
        claim._replace(terms=terms)
        for case in cases
        for claim in case
        for terms in (claim.terms, *zip(claim.terms))
    ]
    sizes = [len(case) * (len(case[0].terms) + 1) for case in cases]
    chances = []
    for case, own in zip(
        cases, np.split(support(ideas, claims), np.cumsum(sizes))[:-1], strict=True
    ):
        whole, by_term = np.split(own.reshape(len(case), -1), [1], axis=1)
        common = by_term[:, by_term.min(axis=0).argmax()]
        chances.append(np.minimum(whole.ravel(), CONTEXT_WORTH * common))
    return chances
