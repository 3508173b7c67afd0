"""Turning the lexicon's words into cards."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from msgspec.structs import replace

from qamoki_nlp.games.qamoki.cards import Card, Syllable
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Lookup, Reading
from qamoki_nlp.phonetics.phonemes import fold
from qamoki_nlp.referee.jokers import forms
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Link, Verdict

SYLLABLES_ON_A_CARD = 3


def printed_card(
    lookup: Lookup, strict_sounds: bool, junior: bool = False, *, any_length: bool = False
) -> Card:
    """A card of the deck. It shows one split: in three syllables if it can, or else the usual one.

    Each printed syllable may be said in any way that the word allows: the A of SAN-GRI-A is
    /ja/ or /a/.
    """
    word = lookup.words[0]
    fitting = (it for it in word.readings if any_length or len(it.spoken) == SYLLABLES_ON_A_CARD)
    reading = next(fitting, word.readings[0])
    shown, places = _syllables(reading, strict_sounds), set(_places(reading))
    others = dict.fromkeys(
        syllable
        for other in (r for w in lookup.words if w.spelling == word.spelling for r in w.readings)
        for place, syllable in zip(_places(other), _syllables(other, strict_sounds), strict=True)
        if place in places and all(syllable.sound != own.sound for own in shown)
    )
    return Card(word.spelling, shown, _forms(lookup), junior, other_syllables=tuple(others))


def announced_card(lookup: Lookup, strict_sounds: bool) -> Card:
    """A word said aloud, for which any reading will do."""
    first, *others = (
        _syllables(reading, strict_sounds) for word in lookup.words for reading in word.readings
    )
    extra = dict.fromkeys(
        syllable for other in others for syllable in other if syllable not in first
    )
    return Card(lookup.words[0].spelling, first, _forms(lookup), other_syllables=tuple(extra))


def with_rulings(
    cards: Sequence[Card], referee: Referee, deck: Sequence[Card] | None = None
) -> tuple[Card, ...]:
    """The cards, marked with the table's rulings on their syllables and those of the deck."""
    house, look_up = referee.house, referee.lexicon.look_up
    named = {bare(w) for r in house.rulings if r.link is Link.SYLLABLE for w in (r.a, r.b)}
    if not named:
        return tuple(cards)
    ruled = [look_up(card.word) for card in deck or cards if bare(card.word) in named]

    def rulings(card: Card) -> Iterator[tuple[str, bool]]:
        for other in ruled if bare(card.word) in named else ():
            verdict = house.ruling(look_up(card.word), other, Link.SYLLABLE)
            if verdict in (Verdict.ACCEPTED, Verdict.REFUSED):
                yield other.typed, verdict is Verdict.ACCEPTED

    return tuple(replace(card, rulings=tuple(rulings(card))) for card in cards)


def sound_of(spoken: str, strict_sounds: bool) -> str:
    return spoken if strict_sounds else fold(spoken)


def _syllables(reading: Reading, strict_sounds: bool) -> tuple[Syllable, ...]:
    return tuple(
        Syllable(written, spoken, sound_of(spoken, strict_sounds))
        for written, spoken in zip(reading.written, reading.spoken, strict=True)
    )


def _places(reading: Reading) -> Iterator[tuple[int, int]]:
    """Where each syllable starts and ends in the spelling."""
    return pairwise(accumulate(map(len, reading.written), initial=0))


def _forms(lookup: Lookup) -> tuple[str, ...]:
    return tuple(sorted(forms(lookup)))
