"""Who plays Kem's and how, as the command line or the start menu chose it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from qamoki_nlp import paths
from qamoki_nlp.bots.kems.levels import character_of
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.kems.setup import TABLE_SIZES, Options, Setup
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.voice import BOT_NAMES

tr = Catalogue("matches")


SPEEDS = (0.25, 0.5, 0.75, 1, 1.5, 2, 3)
PERSON = Player("Player")


class TableChoice(NamedTuple):
    options: Options
    levels: tuple[str, ...]  # by team; the first is the partner's
    language: Language
    speed: float = 1
    guide: bool = False

    def setup(self, seed: int) -> Setup:
        bots = map(Player, BOT_NAMES, (self.levels * 2)[1:])
        return Setup(seed, (PERSON, *bots), self.options)


def read_levels(text: str) -> tuple[str, ...]:
    levels = tuple(level.strip().lower() for level in text.split(","))
    for level in levels:
        character_of(level)
    return levels


def team_levels(levels: Sequence[str], players: int | None, options: Options) -> tuple[str, ...]:
    """A level for each team. One level serves all of them; several also set the table's size."""
    players = max(TABLE_SIZES[0], 2 * len(levels)) if players is None else players
    options.check(players)
    if len(levels) not in (1, players // 2):
        raise QamokiError(
            tr.coded(
                "levels_and_teams",
                "{players} players make {teams} teams, but --bots gives {levels} levels.",
            ),
            players=players,
            teams=players // 2,
            levels=len(levels),
        )
    return tuple(levels) * (players // 2 // len(levels))


def with_able_partner(levels: tuple[str, ...]) -> tuple[str, ...]:
    """Asking for easy rivals is not asking for an absent-minded partner."""
    return ("medium" if levels[0] == "easy" else levels[0], *levels[1:])


def guide_marker() -> Path:
    """An empty file, which exists once the guided round has been played or skipped."""
    return paths.home() / "kems-guide-seen"
