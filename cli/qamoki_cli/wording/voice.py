"""Speaking of the players of either game. `[pose|posez]` is a verb for another, then for "you"."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from qamoki_cli.output import inert
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.language import Language, Phrase

LEVELS = {
    "easy": Phrase(fr="facile", en="easy"),
    "medium": Phrase(fr="moyen", en="medium"),
    "hard": Phrase(fr="difficile", en="hard"),
    "greedy": Phrase(fr="glouton", en="greedy"),
}
BOT_NAMES = ("Léa", "Hugo", "Zoé", "Noé", "Inès", "Tom", "Lou", "Max")
YOU = Phrase(fr="Vous", en="You")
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

    def say(self, phrase: Phrase, seat: int | None = None, /, **fields: object) -> str:
        if seat is not None:
            form = r"\2" if seat == self.you else r"\1"
            phrase = Phrase(*(_CONJUGATED.sub(form, text) for text in phrase))
            fields["who"] = self.name(seat)
        return inert(phrase.say(self.language, **fields))

    def name(self, seat: int) -> str:
        return self.say(YOU) if seat == self.you else inert(self.players[seat].name)

    def title(self, seat: int) -> str:
        level = LEVELS.get(self.players[seat].level or "")
        return f"{self.name(seat)} ({self.say(level)})" if level else self.name(seat)
