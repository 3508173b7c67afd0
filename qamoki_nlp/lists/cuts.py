"""A deck's own cuts, such as "to-ma-te", in place of the referee's."""

import re
from itertools import accumulate, pairwise

from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Lookup, Reading, Word
from qamoki_nlp.phonetics.alignment import share_out
from qamoki_nlp.phonetics.phonemes import from_ipa, has_vowel, to_ipa

_CUT = re.compile(r"[-‐–·•./| ]+")


def with_cuts(lookup: Lookup, cuts: str, lexicon: Lexicon) -> Lookup | None:
    """The word with that one reading. None if the cuts have other letters, or a piece no vowel."""
    word = lookup.words[0]
    bounds = _bounds(word.spelling, [_letters(piece) for piece in _CUT.split(cuts) if piece])
    if not bounds:
        return None
    written = tuple(word.spelling[start:end] for start, end in bounds)
    readings = _readings(word, lexicon)
    alike = [reading for reading in readings if len(reading.spoken) == len(written)]
    if alike:
        spoken = min(alike, key=lambda reading: reading.written != written).spoken
    else:
        shares, _ = share_out(word.spelling, from_ipa("".join(readings[0].spoken)) or "")
        spoken = tuple(to_ipa("".join(shares[start:end])) for start, end in bounds)
    # A piece without a vowel letter is no syllable, whatever sound the count would give it.
    if not all(map(has_vowel, spoken)) or not all(set(bare(it)) & set("aeiouy") for it in written):
        return None
    return lookup._replace(words=(word._replace(readings=(Reading(spoken, written),)),))


def _readings(word: Word, lexicon: Lexicon) -> list[Reading]:
    """With a final e and without: the cuts tell which is meant."""
    other = lexicon.with_settings(final_e=not lexicon.final_e).look_up(word.spelling).words
    same = (it for it in other if it.spelling == word.spelling)
    return [*word.readings, *(reading for it in same for reading in it.readings)]


def _bounds(spelling: str, pieces: list[str]) -> list[tuple[int, int]]:
    """Where each piece starts and ends in the spelling, whose hyphens and spaces do not count."""
    if "".join(pieces) != _letters(spelling) or not all(pieces):
        return []
    places = [at for at, character in enumerate(spelling) for _ in _letters(character)]
    starts = [places[count] for count in accumulate(map(len, pieces[:-1]))]
    return list(pairwise([0, *starts, len(spelling)]))


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, bare(text)))
