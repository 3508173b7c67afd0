"""Speaking of the players of either game. `[pose|posez]` is a verb for another, then for "you"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.language import Catalogue, Language, Message, Phrase
from qamoki_nlp.wording.controls import strip_controls

tr = Catalogue("matches")


LEVELS = {
    "easy": tr("easy"),
    "medium": tr("medium"),
    "hard": tr("hard"),
    "greedy": tr("greedy"),
}
BOT_NAMES = ("Léa", "Hugo", "Zoé", "Noé", "Inès", "Tom", "Lou", "Max")
YOU = tr("You")
_CONJUGATED = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")


class Tone(Enum):
    QUIET = auto()
    TURN = auto()
    MOVE = auto()
    ALERT = auto()
    GOOD = auto()
    BAD = auto()


class Line(NamedTuple):
    text: str
    tone: Tone


class Voice:
    def __init__(self, players: Sequence[Player], language: Language, you: int | None) -> None:
        self.players, self.language, self.you = players, language, you

    def say(self, phrase: Message | Phrase, seat: int | None = None, /, **fields: object) -> str:
        if isinstance(phrase, Phrase):
            return strip_controls(phrase.say(self.language))
        if seat is None:
            return strip_controls(phrase.say(self.language, **fields))
        form = r"\2" if seat == self.you else r"\1"
        conjugated = replace(phrase, text=_CONJUGATED.sub(form, phrase.template(self.language)))
        return self.say(conjugated, **fields | {"who": self.name(seat)})

    def name(self, seat: int) -> str:
        return self.say(YOU) if seat == self.you else strip_controls(self.players[seat].name)

    def title(self, seat: int) -> str:
        level = LEVELS.get(self.players[seat].level or "")
        return f"{self.name(seat)} ({self.say(level)})" if level else self.name(seat)
