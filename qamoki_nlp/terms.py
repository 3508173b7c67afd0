"""The words of the game, shared by the referee, the rules and the front ends."""

from enum import StrEnum


class Link(StrEnum):
    SYLLABLE = "syllable"
    IDEA = "idea"


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    DEBATABLE = "debatable"
    REFUSED = "refused"
    UNKNOWN = "unknown"


WORST_FIRST = (Verdict.REFUSED, Verdict.UNKNOWN, Verdict.DEBATABLE, Verdict.ACCEPTED)


class Strictness(StrEnum):
    """How far-fetched an idea a table tolerates."""

    STRICT = "strict"
    NORMAL = "normal"
    LENIENT = "lenient"


class Joker(StrEnum):
    SURMOKI = "surmoki"
    PASMOKI = "pasmoki"

    @property
    def link(self) -> Link:
        return Link.SYLLABLE if self is Joker.SURMOKI else Link.IDEA


class Position(StrEnum):
    """Where a syllable stands in its word."""

    FIRST = "first"
    MIDDLE = "middle"
    LAST = "last"
