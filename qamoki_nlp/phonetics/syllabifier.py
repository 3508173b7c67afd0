"""The one syllabifier: it cuts an alignment, and so the sounds and the spelling at once."""

import re
from functools import lru_cache

from qamoki_nlp.phonetics.alignment import sounds_in
from qamoki_nlp.phonetics.phonemes import CONSONANTS, GLIDES, VOWELS, to_ipa

_SILENT = "[A-Z-]*+"
# What may open a syllable: one consonant, or one with l or r. Any other closes the one before,
# s included (mous-tique). A dropped e leaves t-l, d-l and v-l apart (mate-las, en-ve-loppe).
_PAIR = f"(?:[pbtdkɡfv]{_SILENT}ʁ|[pbkɡf]{_SILENT}l|[tdv][A-DF-Z]*+l)(?!{_SILENT}j)|t{_SILENT}ʃ"
_ONSET = f"(?:(?:{_PAIR}|[{CONSONANTS}]|j(?={_SILENT}[wɥ])){_SILENT})?(?:[{GLIDES}]{_SILENT})?"
# An h that is not part of ch, ph or th goes with the vowel after it: ca-hier.
_START = f"(?:(?<![{CONSONANTS}])H)?[A-Z]?+{_ONSET}[{VOWELS}]"
_SYLLABLE = re.compile(f"[^{VOWELS}]*+.(?:[^{VOWELS}]*+$|.*?(?={_START}))")
# Sources disagree on these o's, which would make a strict table refuse at random.
_CLOSED_O = re.compile("ɔ(?=z?$)")


def syllabify(spelling: str, alignment: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The spoken syllables, in IPA, and the part of the spelling that makes each."""
    spoken, written, start = [], [], 0
    for ipa, width in map(_read, _SYLLABLE.findall(alignment)):
        spoken.append(ipa)
        written.append(spelling[start : (start := start + width)])
    return tuple(spoken), tuple(written)


@lru_cache(maxsize=8192)
def _read(piece: str) -> tuple[str, int]:
    sounds = sounds_in(piece)
    return to_ipa(_CLOSED_O.sub("o", sounds)), len(piece) - len(sounds)
