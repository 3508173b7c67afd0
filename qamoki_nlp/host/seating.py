"""Naming the players of a new table."""

from collections.abc import Sequence
from itertools import count

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Language

tr = Catalogue("matches")

BOT_NAMES = ("Léa", "Hugo", "Zoé", "Noé", "Inès", "Tom", "Lou", "Max")
LONGEST_NAME = 16
PLAYER = tr("Player {number}")
SAME_NAME = tr.coded("same_name", "Two players have the same name.")


def is_name(text: str) -> bool:
    return 0 < len(text) <= LONGEST_NAME and text.isprintable() and not text.isdecimal()


def named(seats: Sequence[Player], language: Language) -> tuple[Player, ...]:
    """Where a name is empty, a bot gets one of its own and a person a number."""
    given = [player.name.casefold() for player in seats if player.name]
    if len(set(given)) < len(given):
        raise QamokiError(SAME_NAME)
    numbered = (PLAYER.say(language, number=number) for number in count(1))
    people, bots = (
        (n for n in names if n.casefold() not in given) for names in (numbered, BOT_NAMES)
    )
    return tuple(Player(p.name or next(bots if p.level else people), p.level) for p in seats)
