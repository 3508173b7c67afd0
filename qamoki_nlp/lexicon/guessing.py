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

_FOREIGN_LETTER = re.compile(f"[^{FRENCH_LETTERS}]")


class Guessing:
    def __init__(self, models: Path) -> None:
        self._models = models

    @cached_property
    def _guesser(self) -> "Guesser":
        from qamoki_nlp.phonetics.guesser import Guesser

        return Guesser.load(self._models / GUESSER_FILE)

    def guess(self, words: Iterable[str]) -> dict[str, tuple[str, str]]:
        """The spelling and alignments of each lower-case word. One without accents may gain some."""
        shown = {word: word.upper() if word.isascii() else _in_french(word) for word in words}
        if not shown:
            return {}
        found = {}
        for word, guesses in zip(shown, self._guesser.guess(list(shown.values())), strict=True):
            spelling, alignments = guesses[0]
            if not has_vowel(alignments):
                spelling, alignments = word, _by_the_rules(word)
            elif not word.isascii() and spelling != word:
                spelling, alignments = word, _with_second_opinion(word, alignments)
            elif len(guesses) > 1 and has_vowel(guesses[1].alignment):
                alignments += RIVAL + guesses[1].alignment
            found[word] = spelling, alignments
        return found


def _in_french(word: str) -> str:
    return _FOREIGN_LETTER.sub(lambda letter: plain(letter[0]), word.replace("ñ", "gn"))


def _by_the_rules(word: str) -> str:
    """For "che", in which the guesser hears no vowel, and for "xkcd", which has none."""
    sounds = sounds_typed(word)
    return align(word, sounds) if sounds else interleave(word, spelled_out(word))


def _with_second_opinion(word: str, alignment: str) -> str:
    """The guesser read plain letters in place of ñ, ö or œ; espeak knows them."""
    from qamoki_nlp.phonetics.espeak import ask_espeak

    (opinion,) = ask_espeak([word])
    guesses = [sounds_in(alignment)]
    if has_vowel(opinion.sounds) and not opinion.foreign:
        guesses.append(opinion.sounds)
    return RIVAL.join(align(word, sounds) for sounds in dict.fromkeys(guesses))
