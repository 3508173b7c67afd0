"""Whether two words share a spoken syllable."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Lookup, Reading, Word
from qamoki_nlp.phonetics.phonemes import VOWELS, fold, from_ipa
from qamoki_nlp.terms import Verdict

WORDS_REMEMBERED = 8192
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


class _Traits(NamedTuple):
    """What a near miss needs of a reading. Each dictionary gives the first place of its key."""

    sounds: dict[str, int]
    parts: dict[str, int]  # each run of two sounds or more within a syllable
    letters: dict[str, int]
    mute_ending: str  # the consonant before a final mute e
    rhyme: list[str]
    last: int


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
    if not a.words or not b.words:
        return None
    first, second = a.words[0], b.words[0]
    one, other = _traits(first.readings[0]), _traits(second.readings[0])
    miss = _nearest_miss(one, other)
    if not (miss or strict) or rule_on_syllables(a, b, strict).verdict != Verdict.REFUSED:
        return None
    if strict and (lenient := rule_on_syllables(a, b).matches):
        return NearMiss(Miss.STRICT, lenient[0])
    if not miss:
        return None
    kind, here, there = miss
    return NearMiss(kind, Match(first, first.readings[0], here, second, second.readings[0], there))


@lru_cache(maxsize=WORDS_REMEMBERED)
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


@lru_cache(maxsize=WORDS_REMEMBERED)
def _traits(reading: Reading) -> _Traits:
    sounds = [from_ipa(fold(ipa)) or "" for ipa in reading.spoken]
    letters = list(map(bare, reading.parts))
    backwards = range(len(sounds) - 1, -1, -1)
    mute = sounds[-1][-1] not in VOWELS and letters[-1].rstrip("s").endswith("e")
    return _Traits(
        {sounds[at]: at for at in backwards},
        {run: at for at in backwards for run in _runs(sounds[at])},
        {letters[at]: at for at in backwards},
        sounds[-1][-1] if mute else "",
        _RHYME.findall(sounds[-1]),
        len(sounds) - 1,
    )


@lru_cache(maxsize=WORDS_REMEMBERED)
def _runs(sounds: str) -> list[str]:
    return [sounds[start:end] for end in range(len(sounds) + 1) for start in range(end - 1)]


def _nearest_miss(a: _Traits, b: _Traits) -> tuple[Miss, int, int] | None:
    """Its kind, and its place in each reading."""
    if a.mute_ending and a.mute_ending == b.mute_ending:
        return Miss.MUTE_E, a.last, b.last
    within_b, within_a = a.sounds.keys() & b.parts, b.sounds.keys() & a.parts
    if within_a or within_b:
        places = [(a.sounds[it], b.parts[it]) for it in within_b]
        return Miss.PART, *min(places + [(a.parts[it], b.sounds[it]) for it in within_a])
    if alike := a.letters.keys() & b.letters:
        return Miss.LETTERS, *min((a.letters[it], b.letters[it]) for it in alike)
    return (Miss.RHYME, a.last, b.last) if a.rhyme == b.rhyme else None
