"""Speaking of the players of either game, to one of them or to an onlooker."""

from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.language import Catalogue, Language, Message
from qamoki_nlp.wording.controls import strip_controls

tr = Catalogue("matches")

LEVELS = {
    "easy": tr("easy"),
    "medium": tr("medium"),
    "hard": tr("hard"),
    "greedy": tr("greedy"),
    "blind": tr("blind"),
}
YOU = tr("You")
AWAY = tr("away")
LABELLED = tr("{label}: {text}")


class Tone(StrEnum):
    QUIET = auto()
    TURN = auto()
    MOVE = auto()
    ALERT = auto()
    GOOD = auto()
    BAD = auto()


class Line(NamedTuple):
    text: str
    tone: Tone = Tone.MOVE


class Section(NamedTuple):
    heading: str
    lines: tuple[Line, ...]


class About(NamedTuple):
    """A message about a player: the field `who` names another, and "you" has its own grammar."""

    other: Message
    you: Message


class Voice:
    def __init__(self, players: Sequence[Player], language: Language, you: int) -> None:
        self.players, self.language, self.you = players, language, you

    def say(self, message: Message | About, seat: int | None = None, /, **fields: object) -> str:
        if isinstance(message, About):
            message = message.you if seat == self.you else message.other
        if seat is not None:
            fields["who"] = self.name(seat)
        return strip_controls(message.say(self.language, **fields))

    def name(self, seat: int) -> str:
        return self.say(YOU) if seat == self.you else strip_controls(self.players[seat].name)

    def title(self, seat: int, away: Collection[int] = ()) -> str:
        note = AWAY if seat in away else LEVELS.get(self.players[seat].level or "")
        return f"{self.name(seat)} ({self.say(note)})" if note else self.name(seat)

    def labelled(self, label: Message | str, text: str) -> str:
        return self.say(LABELLED, label=label, text=text)


def sections(parts: Sequence[tuple[Message, Message]], language: Language) -> list[Section]:
    return [Section(title.say(language), (Line(text.say(language)),)) for title, text in parts]
