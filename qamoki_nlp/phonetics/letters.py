"""Latin letters: their plain forms, and their names when an acronym is spelled out."""

import unicodedata
from functools import cache

FRENCH_LETTERS = "abcdefghijklmnopqrstuvwxyzàâçéèêëîïôùûü"

# Letters that Unicode does not split into a base and an accent.
_UNSPLIT = {
    "œ": "oe", "æ": "ae", "ß": "ss", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th",
    "ı": "i", "ħ": "h",
}  # fmt: skip
_NAMES = {
    "a": "a", "b": "be", "c": "se", "d": "de", "e": "ə", "f": "ɛf", "g": "ʒe", "h": "aʃ",
    "i": "i", "j": "ʒi", "k": "ka", "l": "ɛl", "m": "ɛm", "n": "ɛn", "o": "o", "p": "pe",
    "q": "ky", "r": "ɛʁ", "s": "ɛs", "t": "te", "u": "y", "v": "ve", "w": "dubləve", "x": "iks",
    "y": "iɡʁɛk", "z": "zɛd",
}  # fmt: skip


@cache
def plain_letters() -> dict[int, str]:
    """A `str.translate` table from each marked lower-case Latin letter to ASCII."""
    table = {ord(letter): plain for letter, plain in _UNSPLIT.items()}
    for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00)):
        base = unicodedata.normalize("NFD", chr(code))[0]
        if base.isascii() and base.islower():
            table[code] = base
    return table


def plain(text: str) -> str:
    """Lower-case text without its accents and ligatures."""
    return text if text.isascii() else text.translate(plain_letters())


def spelled_out(spelling: str) -> list[str]:
    """The sounds of each character when letters are said by their names."""
    return [_NAMES.get(plain(letter.lower())[:1], "") for letter in spelling]
