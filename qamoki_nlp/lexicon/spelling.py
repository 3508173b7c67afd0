"""Typed text: its tidy form, its keys, and what makes it no word."""

import re
import unicodedata

from qamoki_nlp.language import Catalogue
from qamoki_nlp.phonetics.letters import plain

tr = Catalogue("words")


LONGEST = 80

PROBLEMS = {
    "empty": tr("there is no word"),
    "too_long": tr("it is too long for a word ({most} characters at most)").with_fields(
        most=LONGEST
    ),
    "digits": tr("it holds digits: write numbers in letters"),
    "script": tr("it holds letters of another script"),
    "symbols": tr("it holds signs that are not letters"),
}

_TYPOGRAPHY = (
    dict.fromkeys("’‘ʼ`´′", "'")
    | dict.fromkeys("‐‑‒–—−", "-")
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "İ": "I"}
)
_TYPOGRAPHIC = re.compile(f"[{''.join(_TYPOGRAPHY)}]")
# Soft hyphens, zero-width and direction marks, variation selectors and the byte-order mark.
_INVISIBLE = re.compile("[\xad\u034f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_PLAIN_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-ÿ]+")
_KEY_WORD = re.compile("[' ]*[a-z][a-z' ]*")


def tidy(text: str) -> str:
    """NFC, trimmed, with single spaces, straight apostrophes and no invisible character."""
    if not ((text.isascii() and text.isalpha()) or _PLAIN_WORD.fullmatch(text)):
        text = " ".join(_INVISIBLE.sub("", text).split())
        text = unicodedata.normalize("NFC", text)
        text = _TYPOGRAPHIC.sub(lambda sign: _TYPOGRAPHY[sign[0]], text)
    return text


def accented(text: str) -> str:
    """The key blind to case, œ and æ, dots, and hyphen versus space, but not to accents."""
    if text.isascii() and text.isalpha():
        return text.lower()
    key = tidy(text).lower().replace("œ", "oe").replace("æ", "ae")
    if key.isalpha():
        return key
    return " ".join(key.replace(".", "").replace("-", " ").replace("' ", "'").split())


def bare(text: str) -> str:
    """The key that is blind to accents too: what a card in capitals tells of a word."""
    return plain(accented(text))


def solid(key: str) -> str:
    """A key without its spaces, under which "week-end" and "weekend" meet."""
    return key.replace(" ", "")


def is_word_key(key: str) -> bool:
    """Whether a bare key holds letters, and nothing but letters, spaces and apostrophes."""
    return _KEY_WORD.fullmatch(key) is not None


def problem_with(text: str) -> str:
    """Why tidy text cannot be read as a word, as a key of PROBLEMS; empty if it can."""
    if not text:
        return "empty"
    if len(text) > LONGEST:
        return "too_long"
    key = bare(text)
    if is_word_key(key):
        return ""
    if any(map(str.isdigit, key)):
        return "digits"
    foreign = any(character.isalpha() and not character.isascii() for character in key)
    return "script" if foreign else "symbols"
