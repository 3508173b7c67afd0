"""Who plays and how, as the command line or the start menu chose it."""

from typing import NamedTuple

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.qamoki.setup import MOST_PLAYERS, Options, check_player_count
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.qamoki import story
from qamoki_nlp.wording.voice import BOT_NAMES

tr = Catalogue("matches")


LONGEST_NAME = 16


class TableChoice(NamedTuple):
    options: Options
    people: tuple[str, ...]  # an empty name is numbered
    levels: tuple[str, ...]
    language: Language
    speed: float = 1

    def players(self) -> tuple[Player, ...]:
        check_player_count(len(self.people) + len(self.levels))
        if self.options.real_time and len(self.people) > 1:
            raise QamokiError(
                tr.coded(
                    "proko_one_person",
                    "In QAMOKI-PROKO all play at once, so one keyboard seats one person.",
                )
            )
        names = [
            name or story.PLAYER.say(self.language, number=number)
            for number, name in enumerate(self.people, 1)
        ]
        taken = {name.casefold() for name in names}
        if len(taken) < len(names):
            raise QamokiError(tr.coded("same_name", "Two players have the same name."))
        free = (name for name in BOT_NAMES if name.casefold() not in taken)
        return (*map(Player, names), *map(Player, free, self.levels))


def read_people(text: str) -> tuple[str, ...]:
    """A number of people, or their names."""
    if text.strip() in map(str, range(MOST_PLAYERS + 1)):
        return ("",) * int(text)
    names = tuple(name.strip() for name in text.split(","))
    if not all(0 < len(n) <= LONGEST_NAME and n.isprintable() and not n.isdecimal() for n in names):
        raise QamokiError(
            tr.coded(
                "bad_players",
                "--players takes a number up to {most}, or names of at most {longest} "
                "characters with commas between them.",
            ),
            most=MOST_PLAYERS,
            longest=LONGEST_NAME,
        )
    return names
