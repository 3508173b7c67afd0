"""Opening the full screen."""

from qamoki_cli.fronts.kems_host import Host
from qamoki_cli.fronts.kems_table import TableChoice
from qamoki_cli.tui.app import GameApp
from qamoki_cli.tui.kems.board import Board
from qamoki_cli.tui.kems.controls import Controls
from qamoki_cli.tui.kems.guide import Guide
from qamoki_cli.tui.kems.menu import Menu
from qamoki_cli.tui.kems.replaying import Replay
from qamoki_cli.tui.kems.scene import Driver
from qamoki_nlp.games.kems.rules import KemsMatch
from qamoki_nlp.language import Language


def show_menu(given: TableChoice) -> TableChoice | None:
    return GameApp[TableChoice](Menu(given)).run()


def show_guide(choice: TableChoice) -> tuple[bool, float]:
    return _show(Guide(choice))


def show_match(host: Host, speed: float) -> tuple[bool, float]:
    return _show(Controls(host, speed))


def show_replay(match: KemsMatch, language: Language) -> None:
    _show(Replay(match, language))


def _show(driver: Driver) -> tuple[bool, float]:
    """Run until the person leaves. Returns whether they go on to a match, and at what speed."""
    GameApp[None](Board(driver)).run()
    return driver.goes_on, driver.speed
