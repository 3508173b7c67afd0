"""What one seat is shown: plain data, already in its language, that survives JSON."""

from enum import StrEnum
from typing import Any, Generic, TypeVar

from msgspec import Struct

from qamoki_nlp.wording.voice import Line, Tone

BoardT = TypeVar("BoardT")
Action = dict[str, Any]  # as JSON has it: "do" names it


class Data(Struct, frozen=True, omit_defaults=True):
    """Defaults stay out of the JSON, to keep a scene small."""


class Blank(Data, frozen=True):
    """A field of an action that the player types."""

    field: str
    question: str
    longest: int


class Offer(Data, frozen=True):
    """Something that the seat may do: `action`, with a value for each choice and for the blank."""

    label: str
    action: Action
    choices: dict[str, tuple[int | str, ...]] = {}
    blank: Blank | None = None
    confirm: str = ""  # a question to put first, on a screen where a finger may slip

    @property
    def do(self) -> str:
        return str(self.action["do"])

    def allows(self, **chosen: object) -> bool:
        return all(value in self.choices.get(field, ()) for field, value in chosen.items())


class Ask(StrEnum):
    """What the table wants of the seat."""

    PLAY = "play"  # its turn
    RACE = "race"  # everyone plays at once
    ANSWER = "answer"  # a question, on which the others wait
    WAIT = "wait"
    OVER = "over"


class Prompt(Data, frozen=True):
    ask: Ask
    text: str
    tone: Tone = Tone.MOVE
    urgent: bool = False
    suggests: Action | None = None  # the move that the text speaks of, for a screen to point at
    deadline: int | None = None  # on the scene's clock


class Scene(Struct, Generic[BoardT], frozen=True):
    seat: int
    now: int  # milliseconds on the match's clock
    board: BoardT
    prompt: Prompt
    offers: tuple[Offer, ...] = ()
    story: tuple[Line, ...] = ()  # its last lines
    told: int = 0  # the length of the whole story

    def offer(self, do: str, **chosen: object) -> Offer | None:
        return next((o for o in self.offers if o.do == do and o.allows(**chosen)), None)

    @property
    def seconds_left(self) -> int | None:
        deadline = self.prompt.deadline
        return None if deadline is None else max(0, -((self.now - deadline) // 1000))
