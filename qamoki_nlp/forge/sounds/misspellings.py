"""Which obscure headwords are more likely a slip for a common word: balon, mourrir, dilemne."""

from collections.abc import Iterable, Mapping, Sequence

from rapidfuzz.distance import OSA

from qamoki_nlp.forge.sounds.entries import Entry
from qamoki_nlp.lexicon.spelling import bare, solid
from qamoki_nlp.lexicon.suggestions import COMMON, FAR_COMMONER
from qamoki_nlp.lexicon.words import KNOWN, Kind
from qamoki_nlp.phonetics.alignment import sounds_in
from qamoki_nlp.phonetics.phonemes import rough_sounds

SHORTEST_DOUBTED = 3
# How many letters may differ from a homophone fit for a card, from any other, and from the word
# that a headword is defined as a variant of. Wider bounds doubt over 2% of real rare words.
FROM_A_CARD, FROM_ANOTHER_WORD, FROM_THE_USUAL_SPELLING = 3, 1, 2


def mark_doubtful(
    by_key: Mapping[str, Sequence[Entry]],
    guessed: Mapping[str, list[str]],
    variants: Mapping[str, str],
) -> None:
    """`variants` gives the word that each headword is defined as another spelling of."""
    common = _CommonWords(entry for entries in by_key.values() for entry in entries)
    for key, entries in by_key.items():
        everyday = [entry.spelling for entry in entries if entry.everyday]
        for entry in entries:
            if everyday:
                # Other accents and hyphens are allowed since 1990, but "parceque" is not.
                spaced = all(" " in spelling and spelling.islower() for spelling in everyday)
                entry.doubtful = spaced and entry.spelling.isalpha() and entry.spelling.islower()
            elif len(key) >= SHORTEST_DOUBTED and not entry.cited:
                sounds = entry.sounds or map(sounds_in, guessed.get(entry.spelling, ()))
                usual = variants.get(entry.spelling)
                entry.doubtful = common.has_homophone(key, entry.familiarity, sounds) or (
                    usual is not None and common.has_spelling(key, usual)
                )


class _CommonWords:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._spellings: set[str] = set()
        self._by_sound: dict[str, list[Entry]] = {}
        for entry in entries:
            if not entry.everyday or entry.familiarity < KNOWN or entry.kind == Kind.NAME:
                continue
            self._spellings.add(entry.spelling)
            if entry.familiarity >= COMMON and entry.in_dictionary_form:
                for sound in map(rough_sounds, entry.sounds):
                    self._by_sound.setdefault(sound, []).append(entry)

    def has_spelling(self, key: str, usual: str) -> bool:
        return usual in self._spellings and _distance(key, usual) <= FROM_THE_USUAL_SPELLING

    def has_homophone(self, key: str, familiarity: float, sounds: Iterable[str]) -> bool:
        return any(
            _distance(key, word.spelling) <= (FROM_A_CARD if word.offered else FROM_ANOTHER_WORD)
            for heard in sounds
            for word in self._by_sound.get(rough_sounds(heard), ())
            if word.familiarity >= familiarity + FAR_COMMONER
        )


def _distance(key: str, spelling: str) -> int:
    return OSA.distance(key, solid(bare(spelling)))
