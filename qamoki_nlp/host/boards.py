"""The tables of the games, as a scene shows them. Each is tagged with its `game`."""

from enum import StrEnum

from qamoki_nlp.host.scene import Data
from qamoki_nlp.wording.voice import Line

CUT = "·"


class Mark(StrEnum):
    NONE = ""
    FRESH = "fresh"
    DISPUTED = "disputed"
    WAITING = "waiting"  # a joker that may not be played yet


class WordCard(Data, frozen=True):
    id: int
    cut: str  # CA·LU·MET
    spelled: str = ""  # where the cut hides a hyphen or a space
    joker: str = ""  # its name, which an announced word replaces on the card
    mark: Mark = Mark.NONE
    under: str = ""  # in a reserve, the cut of the card that it covers

    @property
    def word(self) -> str:
        return self.spelled or self.cut.replace(CUT, "")


class Reserve(Data, frozen=True):
    title: str
    cards: tuple[WordCard, ...]


class QamokiSeat(Data, frozen=True):
    name: str
    title: str  # with a bot's level
    cards: int
    score: int | None = None  # in a match of several deals
    active: bool = False
    stuck: bool = False
    reserve: Reserve | None = None


class Standing(Data, frozen=True):
    name: str
    text: str
    won: bool = False


class Results(Data, frozen=True):
    title: str
    headline: Line
    standings: tuple[Standing, ...] = ()  # best first
    note: str = ""
    share: str = ""  # text to copy, which spoils nothing


class QamokiBoard(Data, frozen=True, tag_field="game", tag="qamoki"):
    title: str
    facts: tuple[str, ...]
    seats: tuple[QamokiSeat, ...]
    centre_title: str
    centre: tuple[WordCard, ...]
    hand_title: str
    hand: tuple[WordCard, ...]
    real_time: bool = False
    results: Results | None = None  # once a deal is over
    review: str = ""  # the label of `Host.review`, once there is one

    @property
    def cards(self) -> dict[int, WordCard]:
        reserves = (card for seat in self.seats if seat.reserve for card in seat.reserve.cards)
        return {card.id: card for card in (*self.hand, *self.centre, *reserves)}


class PlayingCard(Data, frozen=True):
    id: int
    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit


class Hand(Data, frozen=True):
    cards: tuple[PlayingCard, ...] = ()
    four_of_a_kind: bool = False


class LastSwap(Data, frozen=True):
    took: PlayingCard
    gave: PlayingCard
    until: int


class KemsSeat(Data, frozen=True):
    name: str
    team: int
    score: int
    role: str = ""  # "partner", in the scene's language
    face: str = "calm"  # or glad, glum, shouting, or a gesture
    caption: str = ""  # the gesture's name, or the call
    until: int = 0  # when the last gesture ends, or ended
    signing: bool = False  # the gesture is pointed out as a sign
    passed: str = ""
    swap: LastSwap | None = None
    hand: Hand | None = None  # when hands are shown


class GestureName(Data, frozen=True):
    gesture: str
    name: str
    letter: str


class Countdown(Data, frozen=True):
    start: int
    end: int


class KemsBoard(Data, frozen=True, tag_field="game", tag="kems"):
    title: str
    facts: tuple[str, ...]
    target: int
    seats: tuple[KemsSeat, ...]  # clockwise
    centre: tuple[PlayingCard, ...]
    hand: Hand
    gestures: tuple[GestureName, ...]
    sign: str  # the team's, or one to propose; empty for an onlooker
    sign_title: str
    sign_note: str
    playing: bool
    status: str = ""  # above the centre
    countdown: Countdown | None = None
    banner: str = ""  # between rounds, in place of the centre
    notes: tuple[Line, ...] = ()  # under the banner
    review: str = ""  # the label of `Host.review`, once there is one


Board = QamokiBoard | KemsBoard
