"""The words around some words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.ideas import Ideas
from qamoki_nlp.ideas.relations import Meanings, concept_rows
from qamoki_nlp.ideas.tables import Array, Numbers, Usage

# Candidates are the words' own links and fellow members, and the nearest by vector among the
# most connected concepts.
SEARCHED, NEAREST = 20_000, 200
# The strength above the accepted level at which the similarity is three quarters.
HALF_RANGE = 8.0
# What a step on the Zipf scale is worth against strength, and where a word is known to all.
FAMILIARITY_WORTH, WELL_KNOWN = 3.0, 3.5


class Neighbour(NamedTuple):
    word: str
    similarity: float


class Around(NamedTuple):
    """Candidates, each with its weakest link to the words asked about."""

    spellings: list[str]
    strength: Array
    score: Array
    renown: Array  # what being well known adds to the strength, where words are ranked for play


def around(ideas: Ideas, words: Sequence[Meanings], wanted: int, avoided_from: float) -> Around:
    """The first `wanted` words are sought. With the rest, a candidate stays under that score."""
    concepts = np.setdiff1d(_candidates(ideas, words[:wanted]), concept_rows(words)[0])
    lessons = ideas.lessons
    found = {
        lessons.spelling_of_number[number]: ideas.meanings_of_lesson(number)
        for word in words[:wanted]
        for number in lessons.tied_to(word.lesson)
    }
    renown = [WELL_KNOWN] * len(found)
    for concept, familiarity in zip(
        concepts.tolist(), ideas.tables.concepts.familiarity[concepts].tolist(), strict=True
    ):
        if (spelling := ideas.spell(concept)) not in found:
            found[spelling] = Meanings((concept,), lessons.number_of(spelling))
            renown.append(min(familiarity, WELL_KNOWN))
    a, b = np.indices((len(words), len(found))).reshape(2, -1)
    relations = ideas.relate([*words, *found.values()], a, b + len(words))
    scores = relations.scores.reshape(len(words), len(found))
    strength = relations.closest.strength.reshape(scores.shape)[:wanted].min(axis=0, initial=np.inf)
    kept = np.flatnonzero(np.isfinite(strength) & ~(scores[wanted:] >= avoided_from).any(axis=0))
    spellings = list(found)
    return Around(
        [spellings[place] for place in kept.tolist()],
        strength[kept],
        scores[:wanted, kept].min(axis=0, initial=1),
        FAMILIARITY_WORTH * np.array(renown)[kept],
    )


def _candidates(ideas: Ideas, words: Sequence[Meanings]) -> Numbers:
    """Playable concepts that may be close to the words."""
    tables = ideas.tables
    own = ideas.lessons.profiles(concept_rows(words)[0])
    direction = own.vector.sum(axis=0, dtype=np.float32)
    nearness = np.einsum("ij,j->i", tables.concepts.vector[:SEARCHED], direction)
    nearest = np.argsort(-nearness, kind="stable")[: NEAREST * bool(len(own.concept))]
    joined = np.zeros(len(tables.groups.size), dtype=bool)
    joined[own.groups] = True
    joined[0] = False
    places = np.flatnonzero(joined[tables.memberships.items])
    fellows = tables.memberships.starts.searchsorted(places, side="right") - 1
    found = np.concatenate([own.links.ravel(), nearest, fellows])
    return np.asarray(found[tables.concepts.usage[found] == Usage.PLAYABLE])


def similarity(ideas: Ideas, strength: Array) -> Array:
    """From 0 to 1, and a half where the normal referee starts to accept. It never levels off."""
    excess = strength - ideas.tables.scale.levels[-1]
    return np.asarray((1 + excess / (np.abs(excess) + HALF_RANGE)) / 2)
