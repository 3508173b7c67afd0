"""Words that a family product never offers. Players may still type them."""

import re
from functools import cache

from qamoki_nlp.lexicon.spelling import accented
from qamoki_nlp.paths import shipped

_ENDINGS = ("", "s", "x", "e", "es")
# Expressions with a part that is listed.
_HARMLESS = re.compile(
    r"\b(?:piques? niqu\w+|culs? de (?:sac|lampe|four|poule|bouteille)|amuse gueule|baise main"
    r"|gueules? d[eu] loup|lapins crétins|porto ricaine?|nicolas gogol)s?\b"
)


def is_offensive(spelling: str) -> bool:
    """Whether this word, its singular or masculine, or one of its parts is on the list."""
    key = _HARMLESS.sub("", accented(spelling))
    words = {key, *key.replace("'", " ").split()}
    return any(word.removesuffix(ending) in _listed() for word in words for ending in _ENDINGS)


@cache
def _listed() -> frozenset[str]:
    lines = (shipped("data") / "offensive.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(accented(line) for line in lines if line and not line.startswith("#"))
