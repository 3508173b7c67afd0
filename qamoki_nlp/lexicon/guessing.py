"""Accents and sounds for a single word that no dictionary holds."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from qamoki_nlp.lexicon.readings import RIVAL
from qamoki_nlp.lexicon.tables import GUESSER_FILE
from qamoki_nlp.lexicon.typed_sounds import sounds_typed
from qamoki_nlp.phonetics.alignment import align, interleave, sounds_in
from qamoki_nlp.phonetics.letters import FRENCH_LETTERS, plain, spelled_out
from qamoki_nlp.phonetics.phonemes import has_vowel

if TYPE_CHECKING:
    from qamoki_nlp.phonetics.guesser import Guesser

_RESPELLED = {"œu": "eu", "œi": "eui", "œ": "é", "æ": "é", "ñ": "gn", "ö": "eu", "ä": "è"}
_FOREIGN_LETTER = re.compile(f"[^{FRENCH_LETTERS}]")
_MC = re.compile(f"(?<![^{RIVAL}])MmC(?=k|[CKQ]k)")  # McLaren has a vowel that no letter gives


class WordGuesser:
    def __init__(self, models: Path) -> None:
        self._models = models

    @cached_property
    def _guesser(self) -> "Guesser":
        from qamoki_nlp.phonetics.guesser import Guesser

        return Guesser.load(self._models / GUESSER_FILE)

    def guess(self, words: Iterable[str]) -> dict[str, tuple[str, str]]:
        """The spelling and alignments of each lower-case word. A bare one may gain accents."""
        shown = {word: word.upper() if word.isascii() else _in_french(word) for word in words}
        if not shown:
            return {}
        found = {}
        for word, guesses in zip(shown, self._guesser.guess(list(shown.values())), strict=True):
            spelling, alignments = guesses[0]
            if not has_vowel(alignments):
                spelling, alignments = word, _by_the_rules(word)
            elif not word.isascii() and spelling != word:
                spelling, alignments = word, _with_foreign_letters(word, alignments)
            elif len(guesses) > 1 and has_vowel(guesses[1].alignment):
                alignments += RIVAL + guesses[1].alignment
            found[word] = spelling, _MC.sub("MmaC", alignments)
        return found


def _in_french(word: str) -> str:
    if not _FOREIGN_LETTER.search(word):
        return word
    for letters, french in _RESPELLED.items():
        word = word.replace(letters, french)
    return _FOREIGN_LETTER.sub(lambda letter: plain(letter[0]), word)


def _by_the_rules(word: str) -> str:
    """For "che", in which the guesser hears no vowel, and for "xkcd", which has none."""
    sounds = sounds_typed(word)
    return align(word, sounds) if sounds else interleave(word, spelled_out(word))


def _with_foreign_letters(word: str, alignment: str) -> str:
    """The guesser read a French respelling, whose gn it may have taken for that of "gnou"."""
    sounds = sounds_in(alignment)
    return align(word, sounds.replace("ɡn", "ɲ") if "ñ" in word else sounds)
