"""From stored or guessed alignments to the readings of a word."""

import re

from qamoki_nlp.lexicon.words import Reading
from qamoki_nlp.phonetics.phonemes import fold
from qamoki_nlp.phonetics.syllabifier import syllabify
from qamoki_nlp.phonetics.variants import variants, with_mute_e_sounded

# Between two alignments of a word: both are right, or one of them is.
VARIANT, RIVAL = ",", " "
_ALIGNMENT = re.compile(f"[^{VARIANT}{RIVAL}]+")


def readings_of(spelling: str, alignments: str, final_e: bool = False) -> tuple[Reading, ...]:
    """Every reading, likeliest first, less those that only a strict table would tell apart."""
    if final_e:
        alignments = _ALIGNMENT.sub(lambda found: with_mute_e_sounded(found[0]), alignments)
    if alignments.isalpha():  # a single alignment, as most words have
        return tuple([Reading(*syllabify(spelling, it)) for it in variants(alignments)])
    readings = []
    for guess, rival in enumerate(alignments.split(RIVAL)):
        for alignment in rival.split(VARIANT):
            for variant in variants(alignment):
                spoken, written = syllabify(spelling, variant)
                readings.append(Reading(spoken, written, guess))
    if VARIANT in alignments:
        distinct: dict[tuple[object, ...], Reading] = {}
        for reading in readings:
            distinct.setdefault((reading.guess, *map(fold, reading.spoken)), reading)
        return tuple(distinct.values())
    return tuple(readings)
