"""The sounds of French.

Inside the library a pronunciation is a string of *sounds*: IPA in which each nasal vowel is a
single character, so that one character is one sound. Users only ever see real IPA.
"""

import re
import unicodedata
from functools import lru_cache

VOWELS = "aɑeɛiɔouyøœəãẽõũ"
GLIDES = "jwɥ"
CONSONANTS = "pbtdkɡfvszʃʒmnɲŋlʁ"

_NASALS = {"ã": "ɑ̃", "ẽ": "ɛ̃", "õ": "ɔ̃", "ũ": "œ̃"}
_TO_IPA = str.maketrans(_NASALS)
_NASAL_OF = dict(zip("ɑaɛeɔoœøu", "ããẽẽõõũũũ", strict=True))
_NASAL = re.compile("([ɑaɛeɔoœøu])\u0303")
# Other ways to write the same sounds, then marks of stress, length, liaison and cuts.
_NOTATION = str.maketrans("grʀεǝ", "ɡʁʁɛə", ".·‿-ːˈˌ:'’ʔh \u0361")
_SOUNDS = re.compile(f"[{CONSONANTS}{GLIDES}{VOWELS}]+")
# é/è, open and closed o, open and closed eu and sounded e, a/â, in/un.
_SAME = str.maketrans("ɛɔœəɑũ", "eoøøaẽ")
_BLURRED = str.maketrans("jwɥz", "iuys", "ə")
_DOUBLED = re.compile(r"(.)\1")
_VOWEL = re.compile(f"[{VOWELS}]")


def from_ipa(ipa: str) -> str | None:
    """The sounds of an IPA text, or None unless they are all French."""
    sounds = _join_nasals(ipa).translate(_NOTATION)
    return sounds if _SOUNDS.fullmatch(sounds) else None


def to_ipa(sounds: str) -> str:
    return sounds.translate(_TO_IPA)


def has_vowel(sounds: str) -> bool:
    return _VOWEL.search(sounds) is not None


def fold_sounds(sounds: str) -> str:
    """Sounds without the contrasts that players ignore."""
    return sounds.translate(_SAME)


def rough_sounds(sounds: str) -> str:
    """Folded, without mute e's, and blind to glides, doubling, s or z, and the b of ab-sent."""
    blurred = sounds.translate(_BLURRED).replace("bs", "ps").replace("bt", "pt")
    return _DOUBLED.sub(r"\1", fold_sounds(blurred))


@lru_cache(maxsize=8192)
def fold(syllable: str) -> str:
    """The key under which two IPA syllables are the same. It is IPA too."""
    return to_ipa(fold_sounds(_join_nasals(syllable)))


def _join_nasals(ipa: str) -> str:
    return _NASAL.sub(lambda nasal: _NASAL_OF[nasal[1]], unicodedata.normalize("NFD", ipa))
