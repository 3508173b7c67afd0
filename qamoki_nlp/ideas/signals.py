"""What is measured on a pair of concepts. Every signal is symmetric."""

from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.profiles import Common, Profiles, Shared
from qamoki_nlp.ideas.tables import (
    CAPITAL_LINK,
    FIRM_LINK,
    LINK_SCALE,
    LINK_SHIFT,
    SENSE_SCALE,
    TIE_MAX,
    Array,
    Membership,
    Sort,
    Tables,
    Tie,
    Trait,
    Usage,
)

# A group of this many members says half as much as a tiny one.
LARGE_GROUP = 60
# The product of its two weights from which a shared word tells something.
TELLING, TELLING_IF_FIRM = 150, 50
KNOWN_CONCEPTS = 25_000  # a word with fewer ties than these would need explaining itself


class Signals(NamedTuple):
    """One array each, with a value for each pair."""

    entry: Array  # one's entry names the other
    firm_facet: Array
    loose_facet: Array
    group_name: Array  # one is in a group whose name holds the other
    definition: Array
    guess: Array
    synonym: Array
    opposite: Array
    expression: Array
    phrase: Array  # of Wiktionary
    tied: Array  # in any written way: the first such tie says more than the second
    core_kind: Array  # both in the core of a group of like things; more if it is small
    core_scene: Array  # the same for things that merely go together
    grouped: Array  # in one kind, or in a group with either in its core
    groups: Array  # all the groups that they share
    best_link: Array  # the strongest of the words around both
    overlap: Array  # all the others
    same_sense: Array  # the narrowest thing that both can mean
    evoked: Array  # how many words both bring to mind
    closeness: Array
    reach: Array
    unwritten: Array  # either has no entry, so the want of a direct tie says less
    stray_name: Array  # a name, and nothing that ties it to the other word
    # Words of these classes resemble each other for no better reason than their class.
    both_unwritten: Array
    both_names: Array

    def strength(self, weights: Array) -> Array:
        # Summed in a fixed order, so that a pair scores the same alone and in a batch.
        total = np.zeros(len(self.entry))
        for weight, signal in zip(weights.tolist(), self, strict=True):
            total += weight * signal
        return total


def measure(tables: Tables, profiles: Profiles, common: Common) -> Signals:
    a, b, size = common.a, common.b, len(common.a)
    tied = np.flatnonzero(common.ties)
    few = common._replace(ties=common.ties[tied])

    def spread(values: Array) -> Array:
        """Few pairs have a tie, so its signals are worked out on those alone."""
        column = np.zeros(size)
        column[tied] = values
        return column

    def graded(tie: Tie) -> Array:
        return spread(np.sqrt(sum(few.both_ways(tie)) / TIE_MAX))

    facets, expression = few.both_ways(Tie.FACET), few.tie(Tie.EXPRESSION)
    entry, group_name = graded(Tie.ENTRY), graded(Tie.GROUP_NAME)
    written = entry + group_name + spread(np.add(*facets)) > 0

    groups = common.groups
    core = (groups.a == Membership.CORE) & (groups.b == Membership.CORE)
    alike = tables.groups.sort[groups.item] <= Sort.SYNONYMS
    arguable = alike | (np.maximum(groups.a, groups.b) == Membership.CORE)
    worth = group_worth(tables, groups)
    links, weights = common.links, link_weights(common.links).astype(float)
    best_link = _highest(links, weights, size)

    traits_a, traits_b = profiles.traits[a], profiles.traits[b]
    both, either = traits_a & traits_b, traits_a | traits_b
    in_groups = np.bincount(groups.pair, (worth * 64).round(), size)  # whole numbers add exactly
    untied = (common.ties == 0) & (in_groups == 0)
    return Signals(
        entry=entry,
        firm_facet=spread(np.sqrt(sum(grade * (grade > 1) for grade in facets) / TIE_MAX)),
        loose_facet=spread(np.sqrt(sum(grade == 1 for grade in facets))),
        group_name=group_name,
        definition=graded(Tie.DEFINITION),
        guess=graded(Tie.GUESS),
        synonym=spread(few.tie(Tie.SYNONYM) / TIE_MAX),
        opposite=spread(few.tie(Tie.OPPOSITE) > 0),
        expression=spread(expression == TIE_MAX),
        phrase=spread(expression % TIE_MAX / 2),
        tied=written,
        core_kind=_highest(groups, worth * (core & alike), size),
        core_scene=_highest(groups, worth * (core & ~alike), size),
        grouped=np.bincount(groups.pair[arguable], minlength=size) > 0,
        groups=np.sqrt(in_groups / 64),
        best_link=np.sqrt(best_link) / LINK_SCALE,
        overlap=np.sqrt(np.bincount(links.pair, weights, size) - best_link) / LINK_SCALE,
        same_sense=_highest(common.senses, sense_worth(common.senses), size),
        evoked=np.sqrt(np.bincount(both_evoke(tables, links).pair, minlength=size)),
        closeness=common.closeness,
        reach=profiles.reach[a].astype(float) + profiles.reach[b],
        unwritten=~_has(both, Trait.WRITTEN),
        stray_name=untied & _has(either, Trait.NAME),
        both_unwritten=untied & ~_has(either, Trait.WRITTEN),
        both_names=untied & _has(both, Trait.NAME),
    )


def group_worth(tables: Tables, groups: Shared) -> Array:
    """From 0 to 1: high for two core members of a small group."""
    cores = groups.a + groups.b - 2 * Membership.FRINGE.value
    return np.asarray((2 + cores) / 4 / (1 + tables.groups.size[groups.item] / LARGE_GROUP))


def sense_worth(senses: Shared) -> Array:
    """From 0 to 1."""
    return np.asarray(np.minimum(senses.a, senses.b) / SENSE_SCALE)


def link_weights(links: Shared) -> Array:
    return np.asarray((links.a >> LINK_SHIFT).astype(np.int32) * (links.b >> LINK_SHIFT))


def both_evoke(tables: Tables, links: Shared) -> Shared:
    """The shared words that are worth saying, where both mean the name or both the noun."""
    firm, differing = links.a & links.b & FIRM_LINK > 0, (links.a ^ links.b) & CAPITAL_LINK > 0
    weights = link_weights(links)
    telling = np.where(firm, weights >= TELLING_IF_FIRM, weights >= TELLING)
    kept = links.where(telling & ~differing & (links.item < KNOWN_CONCEPTS))
    return kept.where(tables.concepts.usage[kept.item] != Usage.UNSAID)


def _highest(shared: Shared, values: Array, size: int) -> Array:
    highest = np.zeros(size)
    np.maximum.at(highest, shared.pair, values)
    return highest


def _has(traits: Array, trait: Trait) -> Array:
    return traits & trait.value > 0
