"""The letters that early readers are shown in grey: the t of "chat", the h of "hibou"."""

import re

from qamoki_nlp.phonetics.alignment import share_out
from qamoki_nlp.phonetics.phonemes import from_ipa, has_vowel

NASAL_VOWELS = "ãẽõũ"
# Letters that make one sound together. The alignment gives that sound to the first of them.
_GROUP = re.compile(
    r"ill|il\b|[aeo]?[iîu][nm](?![aeiouyéèêmnh])|[aeoy][nm](?![aeiouyéèêmnh])|aon|eau|[oœ]e?u"
    r"|[aeo][iîuûùy]|oo|ee|e[rz]\b|ge(?=[ao])|gu|c?qu|s?ch|[ps]h|gn|ng|sc|ck|(\w)\1"
)


def silent_letters(spelling: str, sounds: str) -> set[int]:
    """Their places in the spelling."""
    shares, _ = share_out(spelling, from_ipa(sounds) or "")
    silent = {at for at, share in enumerate(shares) if not share and spelling[at].isalpha()}
    for at, share in enumerate(shares):
        if share and (group := _GROUP.match(spelling.lower(), at)):
            # The m of "automne" follows a vowel, but does not make it nasal.
            lost_nasal = group[0][-1] in "nm" and has_vowel(share) and share[-1] not in NASAL_VOWELS
            silent -= set(range(at, group.end() - lost_nasal))
    return silent
