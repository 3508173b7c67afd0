"""What everyone at the table sees happen."""

from enum import StrEnum, auto

from qamoki_nlp.engine.rules import Outcome, Tagged
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.scoring import DealResult
from qamoki_nlp.games.qamoki.table import Claim, Pile, Zone
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Joker


class Fault(StrEnum):
    NOT_A_WORD = auto()
    SAME_WORD = auto()
    NO_SYLLABLE = auto()
    BARRED = auto()
    REFUSED = auto()


class DealBegan(Tagged, frozen=True):
    """Only in a match of several deals."""

    number: int
    rounds: int


class RaceBegan(Tagged, frozen=True):
    seats: tuple[int, ...]


class TurnedUp(Tagged, frozen=True):
    cards: tuple[int, ...]


class TurnBegan(Tagged, frozen=True):
    seat: int
    opening: bool


class Drew(Tagged, frozen=True):
    seat: int
    count: int
    penalty: bool = False


class JokersShared(Tagged, frozen=True):
    """Everyone gets one more."""

    joker: Joker


class Reshuffled(Tagged, frozen=True):
    pass


class Covered(Tagged, frozen=True):
    seat: int
    card: int
    target: Pile
    source: Zone = Zone.HAND
    victim: int | None = None  # whose reserve received the card
    heard: Card | None = None
    shared: tuple[str, str] | None = None  # the syllable's letters on the card, and on the target
    house: bool = False  # a ruling of the table allows it

    @classmethod
    def of(
        cls,
        seat: int,
        card: int,
        face: Card,
        target: Pile,
        source: Zone = Zone.HAND,
        victim: int | None = None,
        heard: Card | None = None,
    ) -> "Covered":
        shared, house = face.shared_letters(target.face), bool(face.ruling_on(target.face))
        return cls(seat, card, target, source, victim, heard, shared, house)


class PasmokiLaid(Tagged, frozen=True):
    seat: int
    card: int
    target: Pile


class Claimed(Tagged, frozen=True):
    claim: Claim


class WordUnknown(Tagged, frozen=True):
    claim: Claim
    remark: Phrase | None


class Contested(Tagged, frozen=True):
    seat: int


class Pleaded(Tagged, frozen=True):
    seat: int
    text: str


class Ruled(Tagged, frozen=True):
    claim: Claim


class Voted(Tagged, frozen=True):
    keep: tuple[int, ...]
    against: tuple[int, ...]


class Appealed(Tagged, frozen=True):
    seat: int


class Overruled(Tagged, frozen=True):
    claim: Claim
    kept: bool


class Stood(Tagged, frozen=True):
    claim: Claim


class TakenBack(Tagged, frozen=True):
    claim: Claim
    fault: Fault
    remark: Phrase | None = None
    penalty: bool = False  # it costs a card, and the rest of the turn


class WasSetAside(Tagged, frozen=True):
    seat: int
    card: int


class Passed(Tagged, frozen=True):
    seat: int
    played: bool


class TimedOut(Tagged, frozen=True):
    seat: int


class DealEnded(Tagged, frozen=True):
    result: DealResult


class Ended(Tagged, frozen=True):
    outcome: Outcome


Event = (
    DealBegan
    | RaceBegan
    | TurnedUp
    | TurnBegan
    | Drew
    | JokersShared
    | Reshuffled
    | Covered
    | PasmokiLaid
    | Claimed
    | WordUnknown
    | Contested
    | Pleaded
    | Ruled
    | Voted
    | Appealed
    | Overruled
    | Stood
    | TakenBack
    | WasSetAside
    | Passed
    | TimedOut
    | DealEnded
    | Ended
)


def cards_named(event: Event) -> tuple[int, ...]:
    """The cards that it gives by number alone."""
    if isinstance(event, TurnedUp):
        return event.cards
    if isinstance(event, Covered | PasmokiLaid | WasSetAside):
        return (event.card,)
    return event.claim.cards if isinstance(event, Stood | TakenBack) else ()
