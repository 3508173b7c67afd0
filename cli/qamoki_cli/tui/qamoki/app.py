"""Opening the full screen."""

from qamoki_cli.fronts.qamoki_host import Host
from qamoki_cli.fronts.qamoki_table import TableChoice
from qamoki_cli.tui.app import GameApp
from qamoki_cli.tui.qamoki.menu import Menu
from qamoki_cli.tui.qamoki.playing import MatchBoard
from qamoki_cli.tui.qamoki.replaying import ReplayBoard
from qamoki_nlp.games.qamoki.rules import QamokiMatch
from qamoki_nlp.language import Language


def show_menu(given: TableChoice) -> TableChoice | None:
    return GameApp[TableChoice](Menu(given)).run()


def show_match(host: Host, speed: float) -> bool:
    """Play until the people leave. True if they want another match."""
    board = MatchBoard(host, speed)
    again = GameApp[bool](board).run()
    if board.failure:
        raise board.failure
    return bool(again)


def show_replay(match: QamokiMatch, language: Language) -> None:
    GameApp[None](ReplayBoard(match, language)).run()
