"""Sounds in ordinary letters, for players who read no IPA."""

import re
from collections.abc import Sequence
from functools import lru_cache

from qamoki_nlp.phonetics.alignment import share_out
from qamoki_nlp.phonetics.phonemes import GLIDES, VOWELS, from_ipa

_AFTER_VOWEL = "(?<=[aɑeɛiɔouyøœə])"
# The first rule that matches spells the next sounds. A "-" marks a syllable inside a word.
_RULES = {
    "w[aɑ]": "oi", "wẽ": "oin", "^j": "y", "jẽ": "ien", "^k(?=[aɑoɔuãõwlʁ])": "c", "ɡɥ": "gü",
    "ɡ(?=[eɛiøœəẽj])": "gu", "[eɛ]j": "eille", "[oɔ]j": "oy", "ij": "ille",
    f"(?<=[{VOWELS}])j": "ille", "e(?=-?$)": "é", f"{_AFTER_VOWEL}n(?=.)": "nn",
    f"{_AFTER_VOWEL}m(?=.)": "mm", f"{_AFTER_VOWEL}s$": "sse", f"{_AFTER_VOWEL}z$": "se",
    "ɡ$": "gue", "ɡn": "ggn", "-": "",
}  # fmt: skip
_STRICT_RULES = {"ɑ": "â", "o(?=[^-])": "ô", "e": "é", "œ": "œu"}
_LETTERS = {
    "ɑ": "a", "e": "è", "ɛ": "è", "ə": "e", "ø": "eu", "œ": "eu", "ɔ": "o", "u": "ou", "y": "u",
    "ã": "an", "ẽ": "in", "õ": "on", "ũ": "un", "j": "i", "w": "ou", "ɥ": "u", "ɡ": "g", "ʁ": "r",
    "ʃ": "ch", "ʒ": "j", "ɲ": "gn", "ŋ": "ng",
}  # fmt: skip
# A reader needs an e to sound these endings: "mate", not "mat".
_NEEDS_E = re.compile(f"(?:[tdpbvmnʃʒɲ]|[^{VOWELS}{GLIDES}][szlʁ]|[ãẽõũ][sz])$")
_OFTEN_SILENT = "dpstxz"


def syllable_in_letters(syllable: str, strict: bool = False) -> str:
    """An IPA syllable as a child would write it: "pan" for /pɑ̃/.

    With `strict`, close vowels are written apart as well.
    """
    return _respelled(from_ipa(syllable) or "", strict)


def word_in_letters(syllables: Sequence[str]) -> str:
    """Such as "tak-si"."""
    inner = (_respelled(f"{from_ipa(syllable)}-", False) for syllable in syllables[:-1])
    return "-".join([*inner, syllable_in_letters(syllables[-1])])


@lru_cache(maxsize=8192)
def spells(letters: str, syllable: str) -> bool:
    """Whether these letters, read alone, give the syllable. The "bal" of ballon does not."""
    sounds = from_ipa(syllable) or ""
    if not letters.isalpha() or (letters[0] in "lL" and sounds[0] == "j"):
        return False
    sounded = {letters, letters.rstrip(_OFTEN_SILENT) or letters}
    return any(share_out(part, sounds)[1] == 0 for part in sounded)


@lru_cache(maxsize=4096)
def _respelled(sounds: str, strict: bool) -> str:
    rules = _STRICT_RULES | _RULES if strict else _RULES
    spellings = list(rules.values())

    def spell(found: re.Match[str]) -> str:
        rule = found.lastindex
        return spellings[rule - 1] if rule else _LETTERS.get(found[0], found[0])

    letters = re.sub("|".join(f"({pattern})" for pattern in rules) + "|.", spell, sounds)
    return letters + "e" if _NEEDS_E.search(sounds) else letters
