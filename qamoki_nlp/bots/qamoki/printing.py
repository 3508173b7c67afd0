"""Turning the lexicon's words into cards."""

from qamoki_nlp.games.qamoki.cards import Card, Syllable
from qamoki_nlp.lexicon.words import Lookup, Reading
from qamoki_nlp.phonetics.phonemes import fold
from qamoki_nlp.referee.jokers import forms

SYLLABLES_ON_A_CARD = 3


def printed_card(lookup: Lookup, strict_sounds: bool, junior: bool = False) -> Card:
    """A card of the deck. It shows one reading, in three syllables if the word has one."""
    word = lookup.words[0]
    reading = min(word.readings, key=lambda reading: len(reading.spoken) != SYLLABLES_ON_A_CARD)
    return Card(word.spelling, _syllables(reading, strict_sounds), _forms(lookup), junior)


def announced_card(lookup: Lookup, strict_sounds: bool) -> Card:
    """A word said aloud, for which any reading will do."""
    first, *others = (
        _syllables(reading, strict_sounds) for word in lookup.words for reading in word.readings
    )
    extra = dict.fromkeys(
        syllable for other in others for syllable in other if syllable not in first
    )
    return Card(lookup.words[0].spelling, first, _forms(lookup), other_syllables=tuple(extra))


def sound_of(spoken: str, strict_sounds: bool) -> str:
    return spoken if strict_sounds else fold(spoken)


def _syllables(reading: Reading, strict_sounds: bool) -> tuple[Syllable, ...]:
    return tuple(
        Syllable(written, spoken, sound_of(spoken, strict_sounds))
        for written, spoken in zip(reading.written, reading.spoken, strict=True)
    )


def _forms(lookup: Lookup) -> tuple[str, ...]:
    return tuple(sorted(forms(lookup)))
