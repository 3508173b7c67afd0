"""What players, the referee and the clock can do. Actions name cards, never positions."""

from msgspec import Struct, field

from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Verdict

LONGEST_PLEA = 200  # characters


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


class Plead(_Action, frozen=True):
    """Defend a contested card. An empty text is no plea."""

    text: str = ""


class Appeal(_Action, frozen=True):
    """Ask the people at the table to overrule the decision on a contest."""


class Concede(_Action, frozen=True):
    """Take the decision on a contest as it is."""


class Ready(_Action, frozen=True):
    """Go on to the next deal."""


class Vote(_Action, frozen=True):
    keep: bool


class Hear(_Action, frozen=True):
    """The referee's reading of an announced word: None if it cannot be a word at all."""

    word: Card | None
    known: bool = True
    remark: Phrase | None = None


class Opinion(Struct, frozen=True, omit_defaults=True):
    """What the referee thinks of one idea."""

    verdict: Verdict
    reason: Phrase | None = None
    strength: float = 0.5  # from 0 to 1: debatable from a third, accepted from two thirds
    swayed: bool = False  # the plea changed the verdict
    house: bool = False  # the table's own ruling


class Rule(_Action, frozen=True):
    """The referee's opinion on each link of a contested move."""

    opinions: tuple[Opinion, ...] = field(name="findings")  # as saves name them


class TimeUp(_Action, frozen=True):
    pass


Play = Cover | Beside | Announce
Answer = Allow | Contest | Plead | Vote | Appeal | Concede | Ready
Action = Play | SetAside | Pass | Answer | Hear | Rule | TimeUp
