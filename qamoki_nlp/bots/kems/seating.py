"""Seating the bots at a match."""

from collections.abc import Mapping

from qamoki_nlp.bots.kems.bot import KemsBot
from qamoki_nlp.bots.kems.levels import LEVELS, Character
from qamoki_nlp.engine.chance import source
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.games.kems.actions import Action
from qamoki_nlp.games.kems.rules import KemsMatch
from qamoki_nlp.games.kems.setup import Setup
from qamoki_nlp.games.kems.table import State, View

KemsRunner = Runner[State, Action, View]


def bot_for(setup: Setup, seat: int, level: str, cast: Mapping[str, Character] = LEVELS) -> KemsBot:
    """`cast` may add characters to the usual levels."""
    teams = len(setup.players) // 2
    return KemsBot(
        cast.get(level) or LEVELS[level],
        [team for team in range(teams) if team != seat % teams],
        source(setup.seed, "bot", seat),
    )


def bots_for(setup: Setup, cast: Mapping[str, Character] = LEVELS) -> dict[int, KemsBot]:
    """A bot for each seat that has a level."""
    return {
        seat: bot_for(setup, seat, player.level, cast)
        for seat, player in enumerate(setup.players)
        if player.level is not None
    }


def seat_bots(match: KemsMatch, cast: Mapping[str, Character] = LEVELS) -> KemsRunner:
    runner = Runner(match, bots_for(match.rules.setup, cast))
    runner.remind_bots()
    return runner
