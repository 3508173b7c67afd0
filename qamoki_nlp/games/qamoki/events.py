"""What everyone at the table sees happen."""

from enum import Enum, auto

from msgspec import Struct

from qamoki_nlp.engine.rules import Outcome
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.table import Claim, Pile
from qamoki_nlp.language import Phrase


class Zone(Enum):
    HAND = auto()
    RESERVE = auto()
    CENTRE = auto()


class Fault(Enum):
    NOT_A_WORD = auto()
    SAME_WORD = auto()
    NO_SYLLABLE = auto()
    BARRED = auto()
    REFUSED = auto()


class TurnedUp(Struct, frozen=True):
    cards: tuple[int, ...]


class TurnBegan(Struct, frozen=True):
    seat: int
    opening: bool


class Drew(Struct, frozen=True):
    seat: int
    count: int
    penalty: bool = False


class Reshuffled(Struct, frozen=True):
    pass


class Covered(Struct, frozen=True):
    seat: int
    card: int
    target: Pile
    source: Zone = Zone.HAND
    victim: int | None = None  # whose reserve received the card
    heard: Card | None = None


class PasmokiLaid(Struct, frozen=True):
    seat: int
    card: int
    target: Pile


class Claimed(Struct, frozen=True):
    claim: Claim


class WordUnknown(Struct, frozen=True):
    claim: Claim
    remark: Phrase | None


class Contested(Struct, frozen=True):
    seat: int


class Ruled(Struct, frozen=True):
    claim: Claim


class Voted(Struct, frozen=True):
    keep: tuple[int, ...]
    against: tuple[int, ...]


class Stood(Struct, frozen=True):
    claim: Claim


class TakenBack(Struct, frozen=True):
    claim: Claim
    fault: Fault
    remark: Phrase | None = None


class WasSetAside(Struct, frozen=True):
    seat: int
    card: int


class Passed(Struct, frozen=True):
    seat: int
    played: bool


class TimedOut(Struct, frozen=True):
    seat: int


class Ended(Struct, frozen=True):
    outcome: Outcome


Event = (
    TurnedUp
    | TurnBegan
    | Drew
    | Reshuffled
    | Covered
    | PasmokiLaid
    | Claimed
    | WordUnknown
    | Contested
    | Ruled
    | Voted
    | Stood
    | TakenBack
    | WasSetAside
    | Passed
    | TimedOut
    | Ended
)
