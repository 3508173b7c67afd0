"""Known words that make a phrase, although no dictionary lists it."""

import re
from collections.abc import Sequence

from qamoki_nlp.lexicon.choice import is_conjugated
from qamoki_nlp.lexicon.tables import Row
from qamoki_nlp.lexicon.words import KNOWN, Kind

MOST_WORDS = 6

_REFLEXIVE = re.compile("se |s'")
_LINK = re.compile("de|du|des|à|aux?|en|et|sans|sous|sur|pour|par|dans|avec|le|la|les|une?")
_OPENER = re.compile(
    "en|à|aux?|sans|sous|sur|dans|avec|chez"
    "|[mts](?:on|a|es)|[nv]o(?:tre|s)|leurs?|ce(?:t|tte|s)?|chaque|quelques|plusieurs"
    "|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze|vingt|cent|mille"
)
_PARTICIPLE = re.compile("(ée?s?|i[st]?|us?|ant)$")
_ELIDED_LINK = re.compile(" [dl]'")


def is_reflexive_verb(spelling: str, parts: Sequence[Row]) -> bool:
    """Such as "se doucher" or "s'esclaffer". `parts` are its words, less the elided ones."""
    verb = parts[-1]
    return (
        _REFLEXIVE.match(spelling) is not None
        and len(parts) == spelling.count(" ") + 1 == 1 + spelling.startswith("se ")
        and not verb.doubtful
        and (verb.kind == Kind.VERB or verb.spelling.endswith(("er", "ir")))
    )


def is_phrase(spelling: str, parts: Sequence[Row]) -> bool:
    """Such as "tarte aux myrtilles" or "petit chat", but not two nouns side by side."""
    if " " not in spelling or not 1 < len(parts) <= MOST_WORDS or not all(map(_may_be_part, parts)):
        return False
    first = parts[0]
    if _REFLEXIVE.match(spelling) or (first.kind == Kind.VERB and first.spelling == first.lemma):
        return True  # a verb is learnt with its preposition: se souvenir de
    return not _LINK.fullmatch(parts[-1].spelling) and (
        bool(_OPENER.fullmatch(first.spelling) or _ELIDED_LINK.search(spelling))
        or any(_LINK.fullmatch(part.spelling) for part in parts[1:])
        or any(part.kind == Kind.ADJECTIVE for part in parts)
    )


def _may_be_part(row: Row) -> bool:
    """An obscure word or a conjugated verb is more likely a slip: "chauve sourie"."""
    if row.doubtful or row.familiarity < KNOWN:
        return False
    return not is_conjugated(row) or _PARTICIPLE.search(row.spelling) is not None
