"""The concepts: every word and name that the tables may know something about."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from qamoki_nlp.forge.knowledge import Entry, Knowledge
from qamoki_nlp.lexicon.spelling import accented, problem_with

# Zipf frequencies from which a word is worth a place when only one source has it.
RAREST_OUTSIDER = 1.5
RAREST_DEFINED_NAME, RAREST_UNDEFINED_NAME = 1.0, 2.0
LONGEST_KEY = 32  # in bytes
_INNER_NAME = re.compile(r"(?<=[a-zé][ '])[A-ZÉ][a-zà-ÿœ]{3,}\b(?!-)")

Glosses = Mapping[str, tuple[str, ...]]


@dataclass
class Concept:
    spelling: str
    frequency: float
    glosses: tuple[str, ...] = ()
    entries: list[Entry] = field(default_factory=list)
    citations: int = 0  # in the written knowledge


class Vocabulary:
    """Keys ignore case: cards print Mars and mars alike, so they are two senses of one word."""

    def __init__(
        self,
        glosses: Glosses,
        lemma_of_form: Mapping[str, str],
        knowledge: Knowledge,
        frequency: Callable[[str], float],
    ) -> None:
        self.concepts = [Concept("", 0)]
        self.number_of_key: dict[str, int] = {}
        self._lemma_of_form = lemma_of_form
        self._frequency = frequency
        entries = knowledge.entries
        cited = Counter(knowledge.cited())
        members = {word for group in knowledge.groups for word in group.core + group.fringe}

        for entry in sorted(entries, key=lambda entry: not entry.headword.islower()):
            self._add(entry.headword, entry)
        lower_case = {accented(word): word for word in glosses if word.islower()}
        for lemma in sorted(set(lemma_of_form.values())):
            if lemma in lower_case or frequency(lemma) >= RAREST_OUTSIDER:
                self._add(lower_case.get(lemma, lemma))
        self._add_aliases(entries)
        # What is written once and is in no dictionary is a made-up phrase, or a slip.
        outsiders = [
            word
            for word, times in cited.items()
            if times > 1
            or word in glosses
            or frequency(word) >= RAREST_OUTSIDER
            or (word in members and not word.islower())
        ]
        outsiders += [
            word
            for word in sorted(glosses, key=lambda word: not word.islower())
            if len(word) > 2 and word.isalpha()
            if frequency(word) >= (RAREST_DEFINED_NAME if word.istitle() else RAREST_OUTSIDER)
        ]
        outsiders += [
            name
            for name, count in _names_in(glosses).items()
            if count > 1 and frequency(name) >= RAREST_UNDEFINED_NAME
        ]
        for word in outsiders:
            # A name is no form of another word: Cannes is not the plural of canne.
            if self.find(word) is None or (cited[word] and not word.islower()):
                self._add(word)
        self._define(glosses, {*cited, *(entry.headword for entry in entries)})
        spellings = defaultdict(list)
        for word, times in cited.items():
            self.concepts[self.find(word) or 0].citations += times
            spellings[accented(word)].append(word)
        for concept in self.concepts:
            rivals = spellings[accented(concept.spelling)]
            concept.spelling = max(
                [concept.spelling, *filter(_fits, rivals)], key=cited.__getitem__
            )

    def find(self, word: str) -> int | None:
        key = accented(word)
        number = self.number_of_key.get(key)
        # In lower case, a plural is no name: cannes, vannes.
        inflected = word.islower() and self._lemma_of_form.get(key, key) != key
        if number and not (inflected and not self.concepts[number].spelling.islower()):
            return number
        singular = key.removesuffix("s") if word.islower() else key
        return self.number_of_key.get(self._lemma_of_form.get(key, singular))

    def find_all(self, words: Iterable[str]) -> list[int]:
        return list(dict.fromkeys(filter(None, map(self.find, words))))

    def _add(self, spelling: str, entry: Entry | None = None) -> None:
        if not _fits(spelling):
            return
        number = self.number_of_key.setdefault(accented(spelling), len(self.concepts))
        if number == len(self.concepts):
            self.concepts.append(Concept(spelling, self._frequency(spelling)))
        if entry and entry not in self.concepts[number].entries:
            self.concepts[number].entries.append(entry)

    def _add_aliases(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            number = self.number_of_key.get(accented(entry.headword))
            alone = number is not None and len(self.concepts[number].entries) == 1
            for alias in filter(_fits, entry.aliases):
                if number and alone and accented(alias) not in self.number_of_key:
                    self.number_of_key[accented(alias)] = number
                else:
                    # A full name stands for one bearer of a shared surname, not for them all.
                    self._add(alias, entry)

    def _define(self, glosses: Glosses, famous: set[str]) -> None:
        spellings: dict[int | None, list[str]] = defaultdict(list)
        for word in sorted(famous):
            spellings[self.number_of_key.get(accented(word))].append(word)
        for number, concept in enumerate(self.concepts):
            own = dict.fromkeys([concept.spelling, *spellings[number]])
            concept.glosses = tuple(gloss for word in own for gloss in glosses.get(word, ()))


def _fits(spelling: str) -> bool:
    return len(spelling.encode()) <= LONGEST_KEY and not problem_with(spelling)


def _names_in(glosses: Glosses) -> Counter[str]:
    """Wiktionary says of Rembrandt only that it is a surname, but cites him in other entries."""
    senses = (sense for senses in glosses.values() for sense in senses)
    return Counter(name for sense in senses for name in _INNER_NAME.findall(sense))
