"""Whether two words share a spoken syllable."""

import re
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Lookup, Reading, Word
from qamoki_nlp.phonetics.phonemes import VOWELS, fold, from_ipa
from qamoki_nlp.terms import Verdict

_RHYME = re.compile(f"[{VOWELS}].*")


class Match(NamedTuple):
    """A syllable of each word. Positions count from 0 in the readings."""

    word_a: Word
    reading_a: Reading
    position_a: int
    word_b: Word
    reading_b: Reading
    position_b: int

    @property
    def sounds(self) -> tuple[str, str]:
        return self.reading_a.spoken[self.position_a], self.reading_b.spoken[self.position_b]

    @property
    def letters(self) -> tuple[str, str]:
        a, b = self.reading_a.parts[self.position_a], self.reading_b.parts[self.position_b]
        return a.lower(), b.lower()


class SyllableRuling(NamedTuple):
    verdict: Verdict
    shared: tuple[str, ...]  # IPA, the best founded first
    matches: tuple[Match, ...]  # one for each shared syllable
    guessed: bool  # a pronunciation was worked out from the spelling
    house: bool = False  # the table's own ruling


class Miss(StrEnum):
    """Why a refusal may surprise, from the nearest miss to the farthest."""

    STRICT = "strict"  # /le/ and /lɛ/, which only a strict table keeps apart
    MUTE_E = "mute_e"  # to-mate and ca-rotte end in the same letters, which make no syllable
    PART = "part"  # /ka/ is only a part of /kaʁ/
    LETTERS = "letters"  # the same letters, said differently: or-chi-dée, chi-rur-gien
    RHYME = "rhyme"  # the last syllables end alike


class NearMiss(NamedTuple):
    kind: Miss
    match: Match


class Heard(NamedTuple):
    # Where each syllable is first heard: how far down the words and readings, and at which place.
    places: dict[str, tuple[int, Word, Reading, int]]
    syllables: frozenset[str]
    # The syllables of each likely word and each rival guess: only one of these is meant.
    meanings: tuple[frozenset[str], ...]
    guessed: bool


_UNKNOWN = SyllableRuling(Verdict.UNKNOWN, (), (), False)
_REFUSED = tuple(SyllableRuling(Verdict.REFUSED, (), (), guessed) for guessed in (False, True))


def rule_on_syllables(a: Lookup, b: Lookup, strict: bool = False) -> SyllableRuling:
    return rule_on_heard(hear(a, strict), hear(b, strict))


def hear(lookup: Lookup, strict: bool = False) -> Heard:
    """What a ruling needs of one word. Worth keeping when the word meets many others."""
    return _hear(lookup.words, strict)


def rule_on_heard(first: Heard, second: Heard) -> SyllableRuling:
    """Any reading of a word counts. Where likely words or guesses disagree, it is debatable."""
    if not first.syllables or not second.syllables:
        return _UNKNOWN
    guessed = first.guessed or second.guessed
    if first.syllables.isdisjoint(second.syllables):
        return _REFUSED[guessed]
    keys = sorted(
        first.syllables & second.syllables,
        key=lambda key: (first.places[key][0] + second.places[key][0], key),
    )
    matches = tuple(Match(*first.places[key][1:], *second.places[key][1:]) for key in keys)
    # The lesser of /le/ and /lɛ/, so that the order of the words changes nothing.
    shared = tuple(min(match.sounds) for match in matches)
    always = all(one & other for one in first.meanings for other in second.meanings)
    return SyllableRuling(
        Verdict.ACCEPTED if always else Verdict.DEBATABLE, shared, matches, guessed
    )


def near_miss(a: Lookup, b: Lookup, strict: bool = False) -> NearMiss | None:
    """What a player may have taken for a shared syllable, if the words share none."""
    ruling = rule_on_syllables(a, b, strict)
    if ruling.verdict != Verdict.REFUSED:
        return None
    if strict and (lenient := rule_on_syllables(a, b).matches):
        return NearMiss(Miss.STRICT, lenient[0])
    misses = [
        NearMiss(kind, match) for match in _pairs(a.words[0], b.words[0]) if (kind := _miss(match))
    ]
    return min(misses, key=lambda miss: tuple(Miss).index(miss.kind), default=None)


@lru_cache(maxsize=2048)
def _hear(words: tuple[Word, ...], strict: bool) -> Heard:
    places: dict[str, tuple[int, Word, Reading, int]] = {}
    meanings: dict[tuple[int, int], set[str]] = {}
    for number, word in enumerate(words):
        for rank, reading in enumerate(word.readings):
            keys = reading.spoken if strict else tuple(map(fold, reading.spoken))
            meanings.setdefault((number, reading.guess), set()).update(keys)
            for position, key in enumerate(keys):
                places.setdefault(key, (number + rank, word, reading, position))
    guessed = any(word.guessed for word in words)
    return Heard(places, frozenset(places), tuple(map(frozenset, meanings.values())), guessed)


def _pairs(a: Word, b: Word) -> Iterator[Match]:
    first, second = a.readings[0], b.readings[0]
    for here, there in product(range(len(first.spoken)), range(len(second.spoken))):
        yield Match(a, first, here, b, second, there)


def _miss(match: Match) -> Miss | None:
    _, first, here, _, second, there = match
    short, long = sorted((from_ipa(fold(ipa)) or "" for ipa in match.sounds), key=len)
    letters = list(map(bare, match.letters))
    last = here == len(first.spoken) - 1 and there == len(second.spoken) - 1
    mute = short[-1] not in VOWELS and all(part.rstrip("s").endswith("e") for part in letters)
    if last and mute and short[-1] == long[-1]:
        return Miss.MUTE_E
    if len(short) > 1 and short in long:
        return Miss.PART
    if letters[0] == letters[1]:
        return Miss.LETTERS
    return Miss.RHYME if last and _RHYME.findall(short) == _RHYME.findall(long) else None
