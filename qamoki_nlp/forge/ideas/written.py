"""The written knowledge, with concepts in place of words."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from qamoki_nlp.forge.ideas.formulas import LIGHT_WORDS
from qamoki_nlp.forge.ideas.vocabulary import Vocabulary
from qamoki_nlp.forge.knowledge import Group, Knowledge
from qamoki_nlp.ideas.tables import TIE_MAX, Membership, Sort, Tie
from qamoki_nlp.ideas.terms import terms_of
from qamoki_nlp.lexicon.offensive import is_offensive

ENTRY_GRADE_SPAN = 6  # an entry's associations lose a grade every so many
LEADING_FACETS = 2
# A longer name, such as "ce qu'on emporte en vacances à la mer", ties its members to no word.
MOST_NAMING_TERMS = 2
# Wiktionary's phrases count only between words that many entries cite.
LEAST_CITED_IN_PHRASE = 8


class Association(NamedTuple):
    source: int
    target: int
    tie: Tie
    grade: int
    source_capital: bool
    target_capital: bool


class NumberedGroup(NamedTuple):
    name: str
    sort: Sort
    members: dict[int, Membership]
    terms: list[int]


class Saying(NamedTuple):
    text: str
    grade: int


@dataclass(frozen=True)
class Written:
    associations: list[Association]
    lists: list[list[int]]  # words that were written together, a headword first
    groups: list[NumberedGroup]  # the first is padding
    expressions: dict[tuple[int, int], Saying]  # by the lower and the higher concept
    opposites: list[list[int]]


def number_knowledge(
    knowledge: Knowledge, phrases: Sequence[str], vocabulary: Vocabulary
) -> Written:
    associations: list[Association] = []
    lists = []

    def associate(source: int, headword: str, tie: Tie, graded: list[tuple[str, int]]) -> None:
        found = [(vocabulary.find(word), word, grade) for word, grade in graded]
        associations.extend(
            Association(source, target, tie, grade, _capital(headword), _capital(word))
            for target, word, grade in found
            if target and target != source
        )

    for number, concept in enumerate(vocabulary.concepts):
        for entry in concept.entries:
            graded = [
                (word, max(TIE_MAX - rank // ENTRY_GRADE_SPAN, 1))
                for rank, word in enumerate(entry.associations)
            ]
            associate(number, entry.headword, Tie.ENTRY, graded)
            lists.append([number, *vocabulary.find_all(entry.associations)])
    for headword, firm, loose in knowledge.facets:
        if source := vocabulary.find(headword):
            graded = [(word, 2 + (rank < LEADING_FACETS)) for rank, word in enumerate(firm)]
            associate(source, headword, Tie.FACET, graded + [(word, 1) for word in loose])
            lists.append([source, *vocabulary.find_all(firm + loose)])

    groups = [NumberedGroup("", Sort.KIND, {}, [])]
    for group in knowledge.groups:
        terms = {term: found for term, found in terms_of(group.name, vocabulary.find) if found}
        members = dict.fromkeys(vocabulary.find_all(group.fringe), Membership.FRINGE)
        members |= dict.fromkeys(vocabulary.find_all(group.core), Membership.CORE)
        if len(members) > 1:
            groups.append(NumberedGroup(group.name, group.sort, members, list(terms.values())))
            for word, graded in _named_by(group, list(terms)):
                if source := vocabulary.find(word):
                    associate(source, word, Tie.GROUP_NAME, graded)
    opposites = [vocabulary.find_all(pair) for pair in knowledge.opposites]
    return Written(
        associations,
        lists,
        groups,
        _expressions(knowledge, phrases, vocabulary),
        [pair for pair in opposites if len(pair) == 2],
    )


def _named_by(group: Group, terms: list[str]) -> Iterator[tuple[str, list[tuple[str, int]]]]:
    """A member of "deux régions de France" brings both région and France to mind."""
    if len(terms) <= MOST_NAMING_TERMS:
        for members, grade in ((group.core, 2 + (len(terms) == 1)), (group.fringe, 1)):
            yield from ((word, [(term, grade) for term in terms]) for word in members)


def _expressions(
    knowledge: Knowledge, phrases: Sequence[str], vocabulary: Vocabulary
) -> dict[tuple[int, int], Saying]:
    cited = Counter(knowledge.cited())
    candidates = defaultdict(list)

    def offer(saying: Saying, words: list[int]) -> None:
        for first, second in combinations(sorted(words), 2):
            candidates[first, second].append(saying)

    def single(term: str) -> int | None:
        return None if " " in term else vocabulary.find(term)

    for phrase in [*phrases, *(word for word in cited if " " in word and word.islower())]:
        found = [found or 0 for term, found in terms_of(phrase, single) if term not in LIGHT_WORDS]
        times = [vocabulary.concepts[number].citations for number in found]
        if len(set(found)) == len(found) == 2 and min(times) >= LEAST_CITED_IN_PHRASE:
            offer(Saying(phrase, 1 + (phrase in cited)), found)
    for text, words in knowledge.expressions:
        offer(Saying(text, TIE_MAX), vocabulary.find_all(words))
    ranked = {
        pair: sorted(sayings, key=lambda saying: (-saying.grade, len(saying.text), saying.text))
        for pair, sayings in candidates.items()
    }
    return {pair: best for pair, (best, *_) in ranked.items() if not is_offensive(best.text)}


def _capital(word: str) -> bool:
    return not word.islower()
