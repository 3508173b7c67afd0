"""Everyday words that a doubtful one may be a slip for: those that look or sound like it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from qamoki_nlp.lexicon.readings import RIVAL
from qamoki_nlp.lexicon.spelling import bare, solid
from qamoki_nlp.lexicon.tables import Row, Tables
from qamoki_nlp.lexicon.words import KNOWN, Reading, Word
from qamoki_nlp.phonetics.alignment import sounds_in
from qamoki_nlp.phonetics.phonemes import from_ipa, rough_sounds

LONGEST_WITH_ONE_SLIP = 4
MOST_NEIGHBOURS = 12
# On the Zipf scale: a word is doubted beside a homophone this common, and this much commoner.
COMMON, FAR_COMMONER = 3.0, 1.0
# What a suggestion loses for each letter changed, and what it gains for sounding the same.
SLIP, SILENT_SLIP, SAME_SOUND = 2.5, 0.8, 1.5
FAR_BEHIND = 4.5  # beside "maison", "Macron" is no suggestion for "maizon"


class Neighbours:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._index = cache(self._index_of_length)

    def of(self, word: Word) -> list[str]:
        """Everyday words spelled or said nearly as this one is, and its other spacings."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        key = bare(word.spelling)
        slips = 1 if len(key) <= LONGEST_WITH_ONE_SLIP else 2
        candidates: list[str] = []
        for length in range(len(key) - slips, len(key) + slips + 1):
            for mark in _marks(key):
                candidates += self._index(length).get(mark, ())
        found = process.extract(
            key, candidates, scorer=OSA.distance, score_cutoff=slips, limit=2 * MOST_NEIGHBOURS
        )
        by_letters = list(dict.fromkeys(near for near, _, _ in found))[:MOST_NEIGHBOURS]
        by_sound = self._tables.homophones(map(sound_key, word.readings)).values()
        respaced = self._tables.rows([solid(key)]).get(solid(key), ())
        return [
            *by_letters,
            *(near for _, keys in by_sound for near in keys),
            *(row.spelling for row in respaced if bare(row.spelling) != key),
        ]

    def _index_of_length(self, length: int) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for key in self._tables.everyday_keys(length):
            for mark in _marks(key):
                index.setdefault(mark, []).append(key)
        return index


def with_doubts(forms: Sequence[Row], tables: Tables) -> Iterator[Row]:
    """Inflected forms, doubtful if they sound like a far commoner word. The forge marks others."""
    sounds = [rough_sounds(sounds_in(form.alignments.split(RIVAL)[0])) for form in forms]
    homophones = tables.homophones(sounds) if forms else {}
    for form, sound in zip(forms, sounds, strict=True):
        familiarity, _ = homophones.get(sound, (0, ()))
        doubted = familiarity >= max(COMMON, form.familiarity + FAR_COMMONER)
        obscure = form.guessed or form.familiarity < KNOWN
        yield form._replace(doubtful=True) if doubted and obscure else form


def likeliest_meant(typed: Word, candidates: Iterable[Word]) -> list[str]:
    """One form of each candidate, the close and well known first."""
    from rapidfuzz.distance import OSA

    key, heard = bare(typed.spelling), set(map(sound_key, typed.readings))

    def merit(word: Word) -> float:
        slips = OSA.distance(key, bare(word.spelling))
        alike = not heard.isdisjoint(map(sound_key, word.readings))
        closeness = SAME_SOUND - SILENT_SLIP * slips if alike else -SLIP * slips
        return word.familiarity + closeness + (word.spelling == word.lemma) / 2

    best_forms: dict[str, str] = {}
    merits = {word: merit(word) for word in candidates if not word.doubtful}
    bar = max(merits.values(), default=0) - FAR_BEHIND
    for word in sorted(merits, key=merits.__getitem__, reverse=True):
        if merits[word] > bar:
            best_forms.setdefault(word.lemma, word.spelling)
    return list(best_forms.values())


def sound_key(reading: Reading) -> str:
    """What a word shares with its homophones."""
    return rough_sounds(from_ipa("".join(reading.spoken)) or "")


def _marks(key: str) -> tuple[str, str]:
    """A typo seldom spoils both the first letter of a word and its ending."""
    return key[0], "-" + key[1:][-3:]
