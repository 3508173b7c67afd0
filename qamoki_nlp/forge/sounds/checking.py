"""Checking a source's reading against its spelling, and mending what sources mark unevenly."""

import re

from qamoki_nlp.phonetics.alignment import interleave, share_out, sounds_in
from qamoki_nlp.phonetics.letters import plain
from qamoki_nlp.phonetics.phonemes import CONSONANTS, GLIDES, VOWELS

LONGEST_ABBREVIATION = 4

_VOWEL_LETTERS = "aeiouy"
_NASAL_VOWELS = set("ãẽõũ")
# What each letter can give, alone or first in a group, in French and in the words it borrows.
_CAN_GIVE = {
    "b": "bp", "c": "kɡsʃtʁ", "d": "dt", "f": "fv", "g": "ɡʒdkɲŋnjʁ", "h": "nʁ", "j": "ʒdjʁiʃz",
    "k": "kɡʁ", "l": "ljœøə", "m": "m", "n": "nɲŋj", "p": "pbf", "q": "ktʃ", "r": "ʁ", "s": "szʃʒ",
    "t": "tsdzʃ", "v": "vf", "w": "wvfu", "x": "ksɡzʃʁ", "z": "zsdtʒ",
} | dict.fromkeys(_VOWEL_LETTERS, VOWELS + GLIDES) | {"u": VOWELS + GLIDES + "v"}  # fmt: skip
# Letters said by their names, and abbreviations: K-way, ADN, km.
_SPELLED_OUT = re.compile(r"[A-Z].?[A-Z]|(?i:(?:^|[ .-])(?:[^aeiouy .'-]+|[eiu])(?:$|[ .-]))")
_OPEN_E = re.compile("[èê]|[ae][iî](?=.)|et(?=s?$)(?<=..et)")
_MENDS = {
    # bin-go, not bi-ngo; but Heming-way.
    f"NŋG(?!W)(?=[A-Z]+[{VOWELS}{GLIDES}])": "NŋGɡ",
    # The standard readings come first: -isme with an s, and the b of absinthe as a p.
    "IiSzMm(?=ES?(?:$|-))": "IiSsMm",
    "(?<=[aɔoy])Bb(?=Ss|Tt)": "Bp",
    # A word says its first e in a phrase as it does alone: ours en pe-luche.
    f"(-[A-Z][{CONSONANTS}]E)(?=[A-Z][{CONSONANTS}][A-Z]+[{VOWELS}])": r"\1ə",
    "GŋN": "GɲN",
    "Iẽ(?![A-Z]?[NM])": "Ii",
    # bou-cli-er: a glide cannot follow a consonant with l or r.
    "(?<=[pbtdkɡfv])([A-DF-Z]+[lʁ]I)j": r"\1ij",
    # Nobody at a table says both l's of "illégal".
    r"([lmnʁdtkpbfj])([A-DF-Z]+)\1": r"\1\2",
}


def can_spell(spelling: str, sounds: str) -> bool:
    """Whether the letters can give every sound. "ouistiti" cannot give /le.wis.ti.ti/."""
    letters = "".join(plain(letter.lower())[-1] for letter in spelling)
    if _SPELLED_OUT.search(plain(spelling)) or len(sounds) > len(letters) <= LONGEST_ABBREVIATION:
        return True
    for at, share in enumerate(share_out(spelling, sounds)[0]):
        nasal = not set(letters[at + 1 : at + 4]).isdisjoint("nm")
        possible = set(_CAN_GIVE.get(letters[at], "zt"))
        # The n of "enivrer" and of "en avant" makes a nasal vowel, and sounds too.
        possible = possible | {"n"} if nasal else possible - _NASAL_VOWELS
        if not possible.issuperset(share):
            return False
    return True


def mended_sounds(spelling: str, sounds: str) -> str:
    """The sounds of `mended_alignment`, without aligning the many words that need no mending."""
    if not re.search(r"ŋ|[lʁ]j|(.)\1", sounds):
        return sounds
    return sounds_in(mended_alignment(spelling, sounds))


def mended_alignment(spelling: str, sounds: str) -> str:
    """Sources mark a/â, é/è and in/un unevenly, so for strict tables the spelling decides."""
    shares = share_out(spelling, sounds)[0]
    for open_e in _OPEN_E.finditer(spelling.lower()):
        shares[open_e.start()] = shares[open_e.start()].replace("e", "ɛ")
    for at, letter in enumerate(spelling.lower()):
        shares[at] = shares[at].replace(*("aɑ" if letter == "â" else "ɑa"))
        if letter == "u":
            shares[at] = shares[at].replace("ẽ", "ũ")
    return mended(interleave(spelling, shares))


def mended(alignment: str) -> str:
    """Without the slips that sources, and the guessers that learn from them, make by habit."""
    for found, replacement in _MENDS.items():
        alignment = re.sub(found, replacement, alignment)
    return alignment
