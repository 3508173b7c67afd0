"""The ordinary other ways to say a word, worked out on its alignment."""

import re

from qamoki_nlp.phonetics.phonemes import CONSONANTS, GLIDES, VOWELS

MOST_VARIANTS = 8

_SILENT = "[A-Z]*+"
_VOWEL, _CONSONANT = f"[{VOWELS}]", f"[{CONSONANTS}j]"
_NEXT_SYLLABLE = f"[A-Z]{_CONSONANT}[A-Zlʁ{GLIDES}]*+{_VOWEL}"
_FIRST_ONSET = re.compile(f"^[^{VOWELS}]*[{CONSONANTS}][A-Z]*$")
_LONE_CONSONANT = re.compile(f"{_VOWEL}[A-Z-]*{_CONSONANT}[A-Z]*$")
_CLUSTER = re.compile(f"[pbtdkɡfv]{_SILENT}[lʁ]{_SILENT}$")
_VOWEL_LAST = re.compile(f"{_VOWEL}$")
_CONSONANT_LAST = re.compile(f"{_CONSONANT}[A-Z]*$")

# Each rule: what it finds, what must stand before it, and what it becomes.
_RULES = (
    # sa-me-di, sam-di; but the e of ven-dre-di and of a-te-lier always sounds.
    (f"Eə(?=-?{_NEXT_SYLLABLE})(?![A-Z]*[lʁ]{_SILENT}j)", _LONE_CONSONANT, "E"),
    # al-mand, a-lle-mand. The e of "geo" only softens the g, and has no consonant after it.
    (f"(?<!L[œøə]l)E(?=[B-DF-GJ-NP-TV-Z])(?={_NEXT_SYLLABLE})", _CONSONANT_LAST, "Eə"),
    # lion, li-on; pia-no, pi-a-no. Not pied or bien, nor the endings -tion and -ier.
    ("Ij(?=[AO][aɑoɔãõ])", _FIRST_ONSET, "Ii"),
    ("Yj(?=[AO][aɑoɔãõ])", _FIRST_ONSET, "Yi"),
    # nuage, nu-age; jouet, jou-et. Not nuit, oui or pingouin.
    (f"Uɥ(?={_SILENT}[^iẽ])", _CONSONANT_LAST, "Uy"),
    (f"OwU(?={_SILENT}[^iẽ])", _CONSONANT_LAST, "OuU"),
    # tou-risme, with an s or a z.
    ("Ss(?=MmES?$)", _VOWEL_LAST, "Sz"),
    ("Sz(?=MmES?$)", _VOWEL_LAST, "Ss"),
    # tri-angle is heard with or without a y.
    (f"Iij(?=[AEO]{_VOWEL})", _CLUSTER, "Ii"),
    (f"Ii(?=[AEO]{_VOWEL})", _CLUSTER, "Iij"),
)
_SITE = re.compile("|".join(f"{found}()" for found, _, _ in _RULES))
# The e of tomate, Jacques and parlent, that of matelas, and that of porte-clés but not "belle île".
_MUTE_E = (
    f"((?<!L[œøə]){_CONSONANT}[A-DF-Z]*+E)(?=(?:S|NT)?(?:-*$|[zt]?-+[A-Z]++{_CONSONANT}|[zt]-)"
    f"|[B-DF-GJ-NP-TV-Z]{_CONSONANT})"
)


def with_mute_e_sounded(alignment: str) -> str:
    """As at school and in the South: to-ma-te, ma-te-las."""
    return re.sub(_MUTE_E, r"\1ə", alignment)


def variants(alignment: str) -> list[str]:
    """The alignment itself, then its variants, those with the fewest changes first."""
    found = [alignment]
    if not _SITE.search(alignment):
        return found
    for known in found:
        for site in _SITE.finditer(known):
            _, before, replacement = _RULES[(site.lastindex or 0) - 1]
            head = known[: site.start()]
            variant = head + replacement + known[site.end() :]
            if variant not in found and before.search(head):
                found.append(variant)
        if len(found) >= MOST_VARIANTS:
            break
    return found[:MOST_VARIANTS]
