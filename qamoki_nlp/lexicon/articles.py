"""Setting a leading article aside: "la montagne" is the noun, but "Le Havre" stays whole."""

import re
from collections.abc import Sequence

from qamoki_nlp.lexicon.words import CARD_KINDS, KNOWN, ORDINARY, Word

EVERYDAY_NOUN = 3.5  # on the Zipf scale

_ARTICLE = re.compile(
    r"((?:de )?l' ?|(?:le|la|les|un|une|des|du|de la) )(?=[^\W\d_])", re.IGNORECASE
)


def split_article(text: str) -> tuple[str, str]:
    """The article that opens tidy text, which may be none, and what follows it."""
    found = _ARTICLE.match(text)
    return (found[1].strip(), text[found.end() :]) if found else ("", text)


def stays_whole(text: str, whole: Sequence[Word], rest: Sequence[Word]) -> bool:
    """Whether the article belongs to a name or a phrase, given the words with and without it."""
    if not whole or not rest:
        return True
    entry, noun, typed_noun = whole[0], rest[0], split_article(text)[1]
    ordinary = noun.familiarity >= ORDINARY
    if not entry.listed:
        # A name or a title that no dictionary holds: Le Goff, Le Chat perché.
        return text[0].isupper() and typed_noun[0].isupper() and not (text.isupper() or ordinary)
    if noun.doubtful or not noun.listed or text == entry.spelling != text.lower():
        return True
    if not split_article(entry.spelling)[0]:
        return True  # LA BAS is là-bas
    if entry.spelling.islower():
        return noun.kind not in CARD_KINDS  # un peu, la fermer
    if entry.familiarity < KNOWN:
        return not ordinary
    # "la fontaine" is no poet, but "le havre" may well be the port.
    common = any(word.spelling.islower() and word.familiarity >= EVERYDAY_NOUN for word in rest)
    return not (common and typed_noun.islower())
