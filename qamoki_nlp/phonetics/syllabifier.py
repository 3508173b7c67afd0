"""The one syllabifier: it cuts an alignment, and so the sounds and the spelling at once."""

import re
from functools import lru_cache
from itertools import groupby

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
_NEW_WORD = (
    f"(?<=-)(?=[A-Z]++[{CONSONANTS}](?:(?!E[A-Z][{CONSONANTS}])[^{VOWELS}-])*+"
    f"(?:-[A-Z{GLIDES}]*+)?[{VOWELS}])"
)
# Schools cut between two letters that make one consonant: bal-lon, pis-cine, bon-heur.
_FIRST_OF_TWO = re.compile(
    f"IjL(?=L)|([B-DF-HJ-NP-TV-Z])[{CONSONANTS}j]*(?=\\1)|Ss?(?=C[^H])|Ck?(?=[KQ])"
    "|(?:Ll|Nn|Sz)(?=H)"
)
_BEFORE_VOWEL = re.compile(f"[^{VOWELS}]*")
_BETWEEN_WORDS = re.compile("[ .-]+")
# Sources mark these vowels unevenly, which would make a strict table refuse at random.
_BY_POSITION = {"ɔ(?=z?$)": "o", "o(?=ʁ)": "ɔ", "e(?=ʁ)": "ɛ", "ø(?=[ʁlfvjbp])": "œ"}
_UNEVEN_VOWEL = re.compile("|".join(f"({pattern})" for pattern in _BY_POSITION))


def syllabify(spelling: str, alignment: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The spoken syllables, in IPA, and the part of the spelling that makes each."""
    several = "-" in alignment
    spoken: list[str] = []
    written, start, at = [], 0, 0
    for piece in _pieces_of_compound(alignment) if several else _SYLLABLE.findall(alignment):
        ipa, width, given_back = _read(piece)
        if spoken:
            cut = at + given_back
            if several:
                # A liaison is heard in the next word, but written in its own: bonnes i-dées.
                vowel = at + _letters_in(_BEFORE_VOWEL.match(piece))
                if gap := _BETWEEN_WORDS.search(spelling, max(start, at - 1), vowel):
                    cut = gap.end()
            written.append(spelling[start:cut])
            start = cut
        spoken.append(ipa)
        at += width
    if spoken:
        written.append(spelling[start:])
    return tuple(spoken), tuple(written)


def _pieces_of_compound(alignment: str) -> list[str]:
    """Each run of words between which sounds pass is cut on its own."""
    runs = [""]
    for words in re.split(_NEW_WORD, alignment):
        if has_vowel(runs[-1]):
            runs.append("")
        runs[-1] += words
    return [piece for run in runs for piece in _SYLLABLE.findall(run)]


@lru_cache(maxsize=16_384)
def _read(piece: str) -> tuple[str, int, int]:
    """Its IPA, its number of letters, and how many of them go to the syllable before."""
    sounds = sounds_in(piece)
    return _in_ipa(sounds), len(piece) - len(sounds), _letters_in(_FIRST_OF_TWO.match(piece))


@lru_cache(maxsize=8192)
def _in_ipa(sounds: str) -> str:
    vowels = list(_BY_POSITION.values())
    sounds = _UNEVEN_VOWEL.sub(lambda found: vowels[(found.lastindex or 0) - 1], sounds)
    # A guess may say both l's of "bill".
    return to_ipa("".join(sound for sound, _ in groupby(sounds)))


def _letters_in(found: re.Match[str] | None) -> int:
    return len(found[0]) - len(sounds_in(found[0])) if found else 0
