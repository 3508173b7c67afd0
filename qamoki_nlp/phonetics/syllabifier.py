"""The one syllabifier: it cuts an alignment, and so the sounds and the spelling at once."""

import re
from functools import lru_cache
from itertools import pairwise

from qamoki_nlp.phonetics.alignment import sounds_in
from qamoki_nlp.phonetics.phonemes import CONSONANTS, GLIDES, VOWELS, has_vowel, to_ipa

_SILENT = "[A-Z-]*+"
# What may open a syllable: one consonant, or one with l or r. Any other closes the one before,
# s included (mous-tique). A dropped e leaves t-l, d-l and v-l apart (mate-las, en-ve-loppe).
_PAIR = f"(?:[pbtdkɡfv]{_SILENT}ʁ|[pbkɡf]{_SILENT}l|[tdv][A-DF-Z]*+l)(?!{_SILENT}j)|t{_SILENT}ʃ"
_OPENING = f"(?:{_PAIR}|[{CONSONANTS.replace('ŋ', '')}]|j(?={_SILENT}[wɥ])){_SILENT}"
# The letter w opens its own syllable (tram-way), but for the tw of tweet and twist.
_ONSET = f"(?:{_OPENING}(?:(?<!W)|(?<=tW)(?=w[EI]i)|(?!w)))?(?:[{GLIDES}]{_SILENT})?"
# An h that is not part of ch, ph or th goes with the vowel after it: ca-hier.
_START = f"(?:(?<![{CONSONANTS}])H)?[A-Z]?+{_ONSET}[{VOWELS}]"
_SYLLABLE = re.compile(f"[^{VOWELS}]*+.(?:[^{VOWELS}]*+$|.*?(?={_START}))")
# A word that opens with a consonant keeps it, and takes none from the word before: la sta-tion.
_NEW_WORD = re.compile(
    f"(?<=-)(?=[A-Z]++[{CONSONANTS}](?:(?!E[A-Z][{CONSONANTS}])[^{VOWELS}-])*+"
    f"(?:-[A-Z{GLIDES}]*+)?[{VOWELS}])"
)
# Schools cut between two letters that make one consonant: bal-lon, bouil-lon, pis-cine.
_FIRST_OF_TWO = re.compile(
    f"IjL(?=L)|([B-DF-HJ-NP-TV-Z])[{CONSONANTS}j]*(?=\\1)|Ss?(?=C[^H])|Ck?(?=[KQ])"
)
_BEFORE_VOWEL = re.compile(f"[^{VOWELS}]*")
_BETWEEN_WORDS = re.compile("[ .-]+")
# Sources mark these vowels unevenly, which would make a strict table refuse at random.
_BY_POSITION = {"ɔ(?=z?$)": "o", "o(?=ʁ)": "ɔ", "e(?=ʁ)": "ɛ", "ø(?=[ʁlfvjbp])": "œ"}
_UNEVEN_VOWEL = re.compile("|".join(f"({pattern})" for pattern in _BY_POSITION))


def syllabify(spelling: str, alignment: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The spoken syllables, in IPA, and the part of the spelling that makes each."""
    spoken, cuts, at = [], [], 0
    several = "-" in alignment
    for run in _runs(alignment) if several else (alignment,):
        start = at
        for ipa, width, given_back, onset in map(_read, _SYLLABLE.findall(run)):
            if at == start:
                cuts.append(at)
            # A liaison is heard in the next word, but written in its own: bonnes i-dées.
            elif several and (gap := _BETWEEN_WORDS.search(spelling, at, at + onset)):
                cuts.append(gap.end())
            else:
                cuts.append(at + given_back)
            spoken.append(ipa)
            at += width
    cuts.append(at)
    return tuple(spoken), tuple([spelling[start:end] for start, end in pairwise(cuts)])


def _runs(alignment: str) -> list[str]:
    """The stretches of a compound between which no sound passes. Each holds a vowel."""
    runs = [""]
    for words in _NEW_WORD.split(alignment):
        if has_vowel(runs[-1]):
            runs.append("")
        runs[-1] += words
    return runs


@lru_cache(maxsize=8192)
def _read(piece: str) -> tuple[str, int, int, int]:
    """Its IPA, and how many letters it has: in all, to give back, and up to its vowel."""
    vowels = list(_BY_POSITION.values())
    sounds = _UNEVEN_VOWEL.sub(lambda found: vowels[(found.lastindex or 0) - 1], sounds_in(piece))
    return (
        to_ipa(sounds),
        len(piece) - len(sounds),
        _letters_in(_FIRST_OF_TWO.match(piece)),
        _letters_in(_BEFORE_VOWEL.match(piece)),
    )


def _letters_in(found: re.Match[str] | None) -> int:
    return len(found[0]) - len(sounds_in(found[0])) if found else 0
