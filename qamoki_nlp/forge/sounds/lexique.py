"""Lexique 3.83: inflected forms with their sounds, lemmas and frequencies."""

import re
from pathlib import Path
from typing import NamedTuple

from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.phonetics.phonemes import VOWELS, from_ipa, has_vowel

_TO_IPA = str.maketrans(
    dict(zip("REO°ZS928NGx", "ʁɛɔəʒʃœøɥɲŋʁ", strict=True))
    | {"@": "ɑ̃", "§": "ɔ̃", "5": "ɛ̃", "1": "œ̃"}
)
_KINDS = {"NOM": Kind.NOUN, "ADJ": Kind.ADJECTIVE, "VER": Kind.VERB, "AUX": Kind.VERB}
# Lexique has no ligature. In other words than these, o and e are two letters (moelle, coexister).
_LIGATURE = re.compile("oe(?=u|il)|^oe|(?<=^f)oe(?=t)|(?<=^c)oe(?=l[aie])")


_SOUNDED_FINAL_E = re.compile(f"([{VOWELS}][^{VOWELS}]+)[əø]$")


class Form(NamedTuple):
    spelling: str
    sounds: str
    lemma: str
    kind: Kind
    frequency: float  # per million words, films and books averaged
    lemma_frequency: float


def read_lexique(path: Path) -> list[Form]:
    forms = []
    for line in path.read_text(encoding="latin-1").splitlines()[1:]:
        spelling, code, lemma, category, _, _, *figures = line.split("\t")[:10]
        sounds = from_ipa(code.translate(_TO_IPA))
        if sounds and has_vowel(sounds):
            # Now and then Lexique sounds a final mute e.
            if spelling.endswith(("e", "es")) and not spelling.endswith(("eue", "eues")):
                sounds = _SOUNDED_FINAL_E.sub(r"\1", sounds)
            lemma_films, lemma_books, films, books = (float(x.replace(",", ".")) for x in figures)
            forms.append(
                Form(
                    _respell(spelling),
                    sounds,
                    _respell(lemma or spelling),
                    _KINDS.get(category, Kind.OTHER),
                    (films + books) / 2,
                    (lemma_films + lemma_books) / 2,
                )
            )
    return forms


def _respell(spelling: str) -> str:
    # A spreadsheet once turned "vrai" and "faux" into VRAI and FAUX.
    return _LIGATURE.sub("œ", spelling.lower().strip())
