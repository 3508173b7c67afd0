"""Accents and sounds for a single word that no dictionary holds."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from qamoki_nlp.lexicon.readings import RIVAL
from qamoki_nlp.lexicon.tables import GUESSER_FILE
from qamoki_nlp.phonetics.alignment import align, interleave, sounds_in
from qamoki_nlp.phonetics.letters import FRENCH_LETTERS, plain, spelled_out
from qamoki_nlp.phonetics.phonemes import has_vowel

if TYPE_CHECKING:
    from qamoki_nlp.phonetics.guesser import Guesser

_FRENCH = re.compile(f"[{FRENCH_LETTERS}]+")
_FOREIGN_LETTER = re.compile(f"[^{FRENCH_LETTERS}]")
_VOWEL_LETTER = re.compile("[aeiouy]")


class Guessing:
    def __init__(self, models: Path) -> None:
        self._models = models

    @cached_property
    def _guesser(self) -> "Guesser":
        from qamoki_nlp.phonetics.guesser import Guesser

        return Guesser.load(self._models / GUESSER_FILE)

    def guess(self, words: Sequence[str]) -> list[tuple[str, str]]:
        """The spelling and the alignments of each lower-case word. One with no accent may gain some."""
        if not words:
            return []
        shown = [word.upper() if word.isascii() else _in_french(word) for word in words]
        found = []
        for word, guesses in zip(words, self._guesser.guess(shown), strict=True):
            spelling, alignments = guesses[0]
            if len(guesses) > 1 and has_vowel(guesses[1].alignment):
                alignments += RIVAL + guesses[1].alignment
            if not has_vowel(guesses[0].alignment):
                spelling, alignments = word, interleave(word, spelled_out(word))
            elif not word.isascii() and spelling != word:
                spelling, alignments = word, _with_second_opinion(word, alignments)
            found.append((spelling, alignments))
        return found


def _in_french(word: str) -> str:
    return _FOREIGN_LETTER.sub(lambda letter: plain(letter[0]), word.replace("ñ", "gn"))


def _with_second_opinion(word: str, alignments: str) -> str:
    """The guesser read plain letters in place of ñ, ö or œ; espeak knows them."""
    from qamoki_nlp.phonetics.espeak import ask_espeak

    (opinion,) = ask_espeak([word])
    guesses = [sounds_in(alignments.split(RIVAL)[0])]
    if has_vowel(opinion.sounds) and not opinion.foreign:
        guesses.append(opinion.sounds)
    return RIVAL.join(align(word, sounds) for sounds in dict.fromkeys(guesses))
