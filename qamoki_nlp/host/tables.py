"""Opening a table: a new match of each game, or a saved one."""

import datetime
from collections.abc import Sequence
from typing import Any

from qamoki_nlp.bots.puzzle.generator import daily_puzzle
from qamoki_nlp.bots.qamoki.seating import new_setup
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.engine.saves import Save, damaged
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.kems import setup as kems
from qamoki_nlp.games.kems.rules import KemsRules
from qamoki_nlp.games.puzzle.rules import PuzzleRules
from qamoki_nlp.games.qamoki import setup as qamoki
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.host.game import NO_HOUSE, Game, HouseStore
from qamoki_nlp.host.kems.game import KemsGame
from qamoki_nlp.host.qamoki.game import QamokiGame
from qamoki_nlp.host.qamoki.puzzle import PuzzleGame
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lists.decks import load_deck
from qamoki_nlp.referee.referee import Referee

tr = Catalogue("matches")

GAMES: dict[str, type[Game[Any]]] = {"qamoki": QamokiGame, "kems": KemsGame, "puzzle": PuzzleGame}
UNKNOWN_LEVEL = tr.coded("unknown_saved_level", "no bot has the level {level!r}")
UNKNOWN_GAME = tr.coded(
    "unknown_game", "{path} holds a game that this version of qamoki does not know."
)


def new_qamoki(
    seed: int,
    players: Sequence[Player],
    options: qamoki.Options,
    cards: Sequence[Card],
    referee: Referee,
    store: HouseStore = NO_HOUSE,
) -> QamokiGame:
    """The referee is the one that read the cards: `bots.qamoki.seating.referee_for`."""
    return QamokiGame(Match(QamokiRules(new_setup(seed, players, options, cards, referee))), store)


def new_kems(seed: int, players: Sequence[Player], options: kems.Options) -> KemsGame:
    return KemsGame(Match(KemsRules(kems.Setup(seed, tuple(players), options))))


def new_puzzle(date: datetime.date) -> PuzzleGame:
    referee = Referee()  # with no house, so that everyone gets the same
    return PuzzleGame(Match(PuzzleRules(daily_puzzle(date, load_deck(None, referee), referee))))


def open_save(save: Save, store: HouseStore = NO_HOUSE) -> Game[Any]:
    """For a `Host` to resume, or a `Replay` to show."""
    if save.game not in GAMES:
        raise QamokiError(UNKNOWN_GAME, path=save.path)
    game = GAMES[save.game](save.match(GAMES[save.game].rules_type), store)
    for player in game.players:
        if player.level and player.level not in game.levels:
            raise damaged(save.path, 1, QamokiError(UNKNOWN_LEVEL, level=player.level))
    return game
