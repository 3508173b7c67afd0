"""What players, the referee and the clock can do. Actions name cards, never positions."""

from msgspec import Struct

from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Verdict


class _Action(Struct, frozen=True, omit_defaults=True, tag_field="do", tag=str.lower):
    pass


class Cover(_Action, frozen=True):
    """Put a card on another: a shared syllable, or an easy joker."""

    card: int
    target: int


class Beside(_Action, frozen=True):
    """Open a pile beside a card: a shared idea, or an easy Pasmoki."""

    card: int
    target: int
    reasons: tuple[Phrase, ...] = ()


class Announce(_Action, frozen=True):
    """Play an expert joker. A Pasmoki comes with the card that covers it."""

    card: int
    target: int
    word: str
    cover: int | None = None
    reasons: tuple[Phrase, ...] = ()


class SetAside(_Action, frozen=True):
    card: int


class Pass(_Action, frozen=True):
    """End the turn or, in PROKO, admit to being stuck."""


class Allow(_Action, frozen=True):
    pass


class Contest(_Action, frozen=True):
    pass


class Vote(_Action, frozen=True):
    keep: bool


class Hear(_Action, frozen=True):
    """The referee's reading of an announced word: None if it cannot be a word at all."""

    word: Card | None
    known: bool = True
    remark: Phrase | None = None


class Finding(Struct, frozen=True, omit_defaults=True):
    verdict: Verdict
    reason: Phrase | None = None


class Rule(_Action, frozen=True):
    """The referee's finding on each link of a contested move."""

    findings: tuple[Finding, ...]


class TimeUp(_Action, frozen=True):
    pass


Play = Cover | Beside | Announce
Action = Play | SetAside | Pass | Allow | Contest | Vote | Hear | Rule | TimeUp
