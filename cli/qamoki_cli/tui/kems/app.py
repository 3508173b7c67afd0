"""Opening the full screen."""

from qamoki_cli.fronts.kems_host import Host
from qamoki_cli.fronts.kems_table import TableChoice
from qamoki_cli.tui.app import GameApp
from qamoki_cli.tui.kems.board import Board
from qamoki_cli.tui.kems.controls import Controls
from qamoki_cli.tui.kems.guide import Guide
from qamoki_cli.tui.kems.menu import Menu
from qamoki_cli.tui.kems.replaying import Replay
from qamoki_nlp.games.kems.rules import KemsMatch
from qamoki_nlp.language import Language


def show_menu(given: TableChoice) -> TableChoice | None:
    return GameApp[TableChoice](Menu(given)).run()


def show_guide(choice: TableChoice) -> bool:
    """True if the guided round was finished or skipped, False if the player quit."""
    guide = Guide(choice)
    GameApp[None](Board(guide)).run()
    return guide.goes_on


def show_match(host: Host, speed: float) -> tuple[bool, float]:
    """Play until the person leaves. Returns whether they want another match, and at what speed."""
    controls = Controls(host, speed)
    GameApp[None](Board(controls)).run()
    return controls.goes_on, controls.speed


def show_replay(match: KemsMatch, language: Language) -> None:
    GameApp[None](Board(Replay(match, language))).run()
