"""espeak-ng through phonemizer, made safe for threads, batches and French ears."""

import re
import threading
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from qamoki_nlp.phonetics.letters import FRENCH_LETTERS, plain
from qamoki_nlp.phonetics.phonemes import CONSONANTS, GLIDES, VOWELS, from_ipa

# The native library is one per process, and mixes up the answers of concurrent calls.
_LOCK = threading.Lock()
_LANGUAGE_FLAG = re.compile(r"\([a-z-]+\)")
_ENGLISH_GROUPS = {
    "eɪ": "ɛ", "aɪ": "aj", "ɔɪ": "ɔj", "əʊ": "o", "oʊ": "o", "aʊ": "aw", "ɪə": "iʁ", "eə": "ɛʁ",
    "ʊə": "uʁ", "ɜː": "œʁ",
}  # fmt: skip
_ENGLISH_GROUP = re.compile("|".join(_ENGLISH_GROUPS))
_NEAREST_FRENCH = str.maketrans("ɪᵻʊɒʌɐæɜɚθðɹɾxçɬ", "iiuɔœaaœœtzʁʁʁʃl")
_NOT_FRENCH = re.compile(f"[^{CONSONANTS}{GLIDES}{VOWELS}gr\u0303]|(?<![ɑaɛeɔoœø])\u0303")
# One letter of another script corrupts the calls that follow.
_UNSAFE = re.compile(f"[^{FRENCH_LETTERS}œæñäöß0-9' -]")


class Voice(StrEnum):
    FRENCH = "fr-fr"
    ENGLISH = "en-gb"


class EspeakReading(NamedTuple):
    sounds: str  # French sounds only; empty if espeak said nothing
    foreign: bool  # espeak took the word for English or another language


def ask_espeak(spellings: Sequence[str], voice: Voice = Voice.FRENCH) -> list[EspeakReading]:
    """One opinion a spelling, in order."""
    texts = [_UNSAFE.sub(_made_safe, spelling.lower()).strip("' -") for spelling in spellings]
    # phonemizer drops empty items, which would shift the batch.
    spoken = [text for text in dict.fromkeys(texts) if text]
    with _LOCK:
        answers = dict(zip(spoken, _backend(voice).phonemize(spoken, strip=True), strict=True))
    return [_reading(answers.get(text, ""), voice) for text in texts]


def _made_safe(character: re.Match[str]) -> str:
    letters = plain(character[0])
    return letters if letters.isascii() and letters.isalpha() else " "


def _reading(ipa: str, voice: Voice) -> EspeakReading:
    ipa, switches = _LANGUAGE_FLAG.subn("", ipa)
    if switches or voice == Voice.ENGLISH:
        ipa = _ENGLISH_GROUP.sub(lambda group: _ENGLISH_GROUPS[group[0]], ipa)
    sounds = from_ipa(_NOT_FRENCH.sub("", ipa.translate(_NEAREST_FRENCH))) or ""
    # espeak has no ɥ, and would give "nuit" two syllables.
    return EspeakReading(sounds.replace("yi", "ɥi"), switches > 0)


@cache
def _backend(voice: Voice) -> Any:
    import espeakng_loader
    from phonemizer.backend import EspeakBackend
    from phonemizer.backend.espeak.wrapper import EspeakWrapper

    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    # "remove-flags" would hide a switch of language and keep its phonemes.
    return EspeakBackend(voice.value, language_switch="keep-flags")
