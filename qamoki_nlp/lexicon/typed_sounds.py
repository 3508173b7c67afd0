"""Sounds as a player types them: in IPA, or in ordinary letters read by the school rules."""

import re

from qamoki_nlp.lexicon.spelling import LONGEST, tidy
from qamoki_nlp.phonetics.alignment import align
from qamoki_nlp.phonetics.letters import plain
from qamoki_nlp.phonetics.phonemes import VOWELS, from_ipa, has_vowel
from qamoki_nlp.phonetics.syllabifier import syllabify

_BRACKETED = re.compile(r"/(.+)/|\[(.+)\]")
_IPA_ONLY = re.compile("[ɑɛɔøəɥɡʃʒɲŋʁʀ\u0303]")
_BREAK = re.compile("[ .·'-]+")
_VOWEL = "[aeiouyàâéèêëîïôùûüœ]"
_NASAL = f"[nm](?!{_VOWEL}|[nm])"
# The first rule that matches reads the next letters. Unlike a word, a respelling has no
# exceptions: "ti" is /ti/ and "cher" is /ʃɛʁ/.
_RULES = {
    "e?au": "o", f"oi{_NASAL}": "wẽ", f"oy(?={_VOWEL})": "waj", "o[iîy]": "wa",
    "o[uùû](?=[aioéè]|e.)": "w", "o[uùû]": "u", "(?:œ|oe|e)u": "ø", "œ": "ø",
    "(?<=[aeu])il(?:l|$)": "j", "a(?=il(?:l|$))": "a", "e(?=il(?:l|$))": "ɛ", "ill": "ij",
    f"[ae]?[iy]{_NASAL}": "ẽ", f"(?<=[iyé])e{_NASAL}": "ẽ", f"[ae]{_NASAL}": "ã",
    f"o{_NASAL}": "õ", f"u{_NASAL}": "ũ", f"[ae]y(?={_VOWEL})": "ɛj", "[ae][iîy]": "ɛ",
    "é|ez$": "e", "[èêë]|et$": "ɛ",
    "e(?=[^aeiouy]$|x|(?![bcdfgptv][lr]|ch|ph|gn)[^aeiouyéè]{2})": "ɛ",
    "e": "ə", "â": "ɑ", "[aà]": "a", "ô": "o", "o": "ɔ",
    "(?<![bcdfgptv][lr])[iy](?=[aouéè]|e.)": "j", "[iîïy]": "i", "u(?=i)": "ɥ", "[uùûü]": "y",
    "s?[cs]h": "ʃ", "ph": "f", "gn": "ɲ", "ng$": "ŋ", "qu?|ck|k": "k", "s?c(?=[eiyéèê])|ç": "s",
    "c": "k", "ge(?=[ao])|g(?=[eiyéèê])|j": "ʒ", "gu(?=[eiyéèêa])|g": "ɡ",
    f"(?<={_VOWEL})s(?={_VOWEL})": "z", "x": "ks", "r+": "ʁ", "h": "",
    **{f"{letter}+": letter for letter in "bdflmnpstvwz"},
}  # fmt: skip
_MUTE_END = re.compile(f"(?<=[{VOWELS}])([^{VOWELS}]*)ə$")


def sounds_typed(text: str) -> str | None:
    """The sounds of "ka-mo-ki" or of "/ka.mo.ki/"; None if the text is neither."""
    text = tidy(text).lower()
    if len(text) > 2 * LONGEST:
        return None
    if bracketed := _BRACKETED.fullmatch(text):
        sounds = from_ipa(bracketed[1] or bracketed[2])
    elif _IPA_ONLY.search(text):
        sounds = from_ipa(text)
    else:
        pieces = [_read(piece) for piece in _BREAK.split(text)]
        sounds = None if None in pieces else "".join(filter(None, pieces))
    return sounds if sounds and has_vowel(sounds) else None


def syllable_typed(text: str) -> str | None:
    sounds = sounds_typed(text)
    spoken = syllabify("-", align("-", sounds))[0] if sounds else ()
    return spoken[0] if len(spoken) == 1 else None


def _read(letters: str) -> str | None:
    # Compiled here, and cached by `re`, so that importing the lexicon stays quick.
    rules = re.compile("|".join(f"({pattern})" for pattern in _RULES))
    if not plain(letters).isascii() or rules.sub("", letters):
        return None
    sounds = list(_RULES.values())
    return _MUTE_END.sub(r"\1", rules.sub(lambda rule: sounds[(rule.lastindex or 0) - 1], letters))
