"""Why two words share an idea, read from the same tables as their score."""

from collections import defaultdict
from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple

import numpy as np

from qamoki_nlp.ideas.grading import SYNONYM_CLOSENESS, TELLING_SENSE
from qamoki_nlp.ideas.profiles import Common, Profiles, Shared, compare
from qamoki_nlp.ideas.signals import both_evoke, group_worth, link_weights, sense_worth
from qamoki_nlp.ideas.tables import (
    CAPITAL_LINK,
    VECTOR_SCALE,
    Array,
    Membership,
    Numbers,
    Sort,
    Tables,
    Tie,
    cased,
    pair_numbers,
)
from qamoki_nlp.language import Catalogue, Language

tr = Catalogue("ideas")

MOST_REASONS = 2
MOST_SHARED_WORDS = 3
TWO = "deux "  # opens the name of a group of like things
# A second reason is given only if it convinces this well.
LEAST_SECOND = 0.45


class Ground(Enum):
    SAME_WORD = tr("it is the same word")
    TAUGHT = tr("your table taught this link")
    PLEA = tr("the plea holds: “{0}”")
    THIN_PLEA = tr("the plea is arguable: “{0}”")
    OPPOSITES = tr("they are opposites")
    SAME_KIND = tr("two of a kind: {0}")
    SAME_GROUP = tr("what they share: {0}")
    EXPRESSION = tr("they meet in “{0}”")
    SYNONYMS = tr("they can mean the same")
    EVOKES = tr("“{0}” brings “{1}” to mind")
    DEFINED = tr("the definition of “{0}” names “{1}”")
    GUESSED = tr("“{0}” seems to go with “{1}”")
    SAME_SENSE = tr("both can mean “{0}”")
    BOTH_EVOKE = tr("both bring to mind: {0}")


class Evidence(NamedTuple):
    ground: Ground
    words: tuple[str, ...] = ()

    def phrase(self, language: Language = Language.FR) -> str:
        return self.ground.value.say(language, *self.words)

    def record(self) -> dict[str, Any]:
        return {"ground": self.ground.name.lower(), "words": self.words}


# How well a tie convinces, from 0 to 1, at each of its grades. A group does up to 1.
_DIRECTED = {
    Tie.ENTRY: (Ground.EVOKES, (0.55, 0.65, 0.75)),
    Tie.FACET: (Ground.EVOKES, (0.42, 0.62, 0.72)),
    Tie.GROUP_NAME: (Ground.EVOKES, (0.4, 0.6, 0.74)),
    Tie.DEFINITION: (Ground.DEFINED, (0.25, 0.35, 0.44)),
    Tie.GUESS: (Ground.GUESSED, (0.15, 0.16, 0.17)),
}
_TOGETHER = 0.7
_SORTS = dict.fromkeys(Sort, 0.0) | {Sort.KIND: 0.1, Sort.SYNONYMS: -0.05, Sort.TRAIT: -0.05}
_EXPRESSION = (0.28, 0.6, 0.85)
_SHARED_WORDS = (0.12, 0.3, 0.45)
_CLOSE_SYNONYM, _FAR_SYNONYM, _SENSE = 0.5, 0.2, 0.26

Reasons = dict[int, list[tuple[float, Evidence]]]  # by pair


class EvidenceBuilder(NamedTuple):
    tables: Tables
    spell: Callable[[int], str]

    def explain(self, profiles: Profiles, a: Numbers, b: Numbers) -> list[tuple[Evidence, ...]]:
        """The best reasons for each pair of rows, the same in either order. There may be none."""
        swap = profiles.concept[a] > profiles.concept[b]
        common = compare(self.tables, profiles, np.where(swap, b, a), np.where(swap, a, b))
        reasons: Reasons = defaultdict(list)
        for add in (
            self._add_group,
            self._add_direct,
            self._add_mutual,
            self._add_sense,
            self._add_shared_words,
        ):
            add(reasons, profiles, common)
        # Whatever else two opposites share would only blur it.
        for ground, pairs in (
            (Ground.OPPOSITES, common.tie(Tie.OPPOSITE)),
            (Ground.SAME_WORD, profiles.concept[a] == profiles.concept[b]),
        ):
            reasons |= {pair: [(1.0, Evidence(ground))] for pair in np.flatnonzero(pairs).tolist()}
        return [_best(reasons[pair]) for pair in range(len(a))]

    def _add_group(self, reasons: Reasons, profiles: Profiles, common: Common) -> None:
        """The narrowest group speaks, unless it is far from what the words usually mean."""
        shared, groups = common.groups, self.tables.groups
        vectors = groups.vector[shared.item].astype(np.int32)
        fit_a, fit_b = (
            np.einsum("ij,ij->i", vectors, profiles.vector[rows[shared.pair]]) / VECTOR_SCALE**2
            for rows in (common.a, common.b)
        )
        sort = groups.sort[shared.item]
        core = (shared.a == Membership.CORE) & (shared.b == Membership.CORE)
        alike = core & (sort <= Sort.SYNONYMS)
        merit = 0.3 + 0.3 * group_worth(self.tables, shared) + 0.35 * np.minimum(fit_a, fit_b)
        merit += 0.1 * alike + np.array([_SORTS[each] for each in Sort])[sort]
        best = _leading(shared, merit, 1)
        # Going together says less than a strong tie of their own.
        merit = np.where(alike, merit, merit.clip(max=_TOGETHER))[best]
        ends = (profiles.concept[rows[shared.pair[best]]] for rows in (common.a, common.b))
        for pair, group, worth, *words in _rows(shared.pair[best], shared.item[best], merit, *ends):
            name = self.tables.group_names.at(group)
            ground = Ground.SAME_KIND if name.startswith(TWO) else Ground.SAME_GROUP
            # "L'ours" does not tell what OURS and MIEL share.
            if ground is Ground.SAME_GROUP and name.endswith(tuple(map(self.spell, words))):
                worth /= 2
            reasons[pair].append((worth, Evidence(ground, (name.removeprefix(TWO),))))

    def _add_direct(self, reasons: Reasons, profiles: Profiles, common: Common) -> None:
        grounds = [ground for ground, _ in _DIRECTED.values()]
        merits = np.array(
            [
                np.array((0, *worth))[grade]
                for tie, (_, worth) in _DIRECTED.items()
                for grade in common.both_ways(tie)
            ]
        )
        # The rarer word says more: Bogota brings Colombia to mind more surely than the reverse.
        merits[1::2] *= 1.01
        tied = np.flatnonzero(merits.any(axis=0))
        lower, higher = (profiles.concept[rows[tied]] for rows in (common.a, common.b))
        capitals, best = common.tie(Tie.CAPITALS)[tied], merits[:, tied].argmax(axis=0)
        for pair, low, high, capital, way, worth in _rows(
            tied, lower, higher, capitals, best, merits[best, tied]
        ):
            words = cased(self.spell(low), capital & 1 > 0), cased(self.spell(high), capital > 1)
            evidence = Evidence(grounds[way // 2], words[::-1] if way % 2 else words)
            reasons[pair].append((worth, evidence))

    def _add_mutual(self, reasons: Reasons, profiles: Profiles, common: Common) -> None:
        synonyms = np.flatnonzero(common.tie(Tie.SYNONYM))
        for pair, close in _rows(synonyms, common.closeness[synonyms] >= SYNONYM_CLOSENESS):
            worth = _CLOSE_SYNONYM if close else _FAR_SYNONYM
            reasons[pair].append((worth, Evidence(Ground.SYNONYMS)))
        grades = common.tie(Tie.EXPRESSION)
        said = np.flatnonzero(grades)
        numbers = pair_numbers(profiles.concept[common.a[said]], profiles.concept[common.b[said]])
        places = self.tables.lookup.expressed.searchsorted(numbers)
        for pair, place, grade in _rows(said, places, grades[said]):
            text = self.tables.expressions.at(place)
            reasons[pair].append((_EXPRESSION[grade - 1], Evidence(Ground.EXPRESSION, (text,))))

    def _add_sense(self, reasons: Reasons, profiles: Profiles, common: Common) -> None:
        senses = common.senses.where(sense_worth(common.senses) >= TELLING_SENSE)
        # The best known of the senses is the one that a player would think of.
        best = _leading(senses, -senses.item.astype(np.intp), 1)
        for pair, item in _rows(senses.pair[best], senses.item[best]):
            reasons[pair].append((_SENSE, Evidence(Ground.SAME_SENSE, (self.spell(item).lower(),))))

    def _add_shared_words(self, reasons: Reasons, profiles: Profiles, common: Common) -> None:
        links = both_evoke(self.tables, common.links)
        said = _leading(links, link_weights(links), MOST_SHARED_WORDS)
        words = defaultdict(list)
        for pair, item, value in _rows(links.pair[said], links.item[said], links.a[said]):
            words[pair].append(cased(self.spell(item), value & CAPITAL_LINK > 0))
        for pair, shared in words.items():
            evidence = Evidence(Ground.BOTH_EVOKE, (", ".join(shared),))
            reasons[pair].append((_SHARED_WORDS[len(shared) - 1], evidence))


def _leading(shared: Shared, merit: Array, count: int) -> Numbers:
    """The places of each pair's best items, best first."""
    order = np.lexsort((shared.item, -merit, shared.pair))
    pairs = shared.pair[order]
    return order[np.arange(len(pairs)) - pairs.searchsorted(pairs) < count]


def _rows(*columns: Array) -> "zip[tuple[Any, ...]]":
    return zip(*(column.tolist() for column in columns), strict=True)


def _best(reasons: list[tuple[float, Evidence]]) -> tuple[Evidence, ...]:
    ranked = sorted(reasons, key=lambda reason: -reason[0])[:MOST_REASONS]
    return tuple(
        evidence
        for rank, (worth, evidence) in enumerate(ranked)
        if not rank or worth >= LEAST_SECOND
    )
