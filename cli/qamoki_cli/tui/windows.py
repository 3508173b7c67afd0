"""Opening the full screen."""

from typing import Any

from qamoki_cli.tui.app import GameApp
from qamoki_cli.tui.driver import Driver
from qamoki_cli.tui.kems import screen as kems
from qamoki_cli.tui.kems.controls import KemsControls
from qamoki_cli.tui.menu import StartMenu
from qamoki_cli.tui.qamoki import screen as qamoki
from qamoki_cli.tui.qamoki.controls import QamokiControls
from qamoki_cli.tui.replaying import Replaying
from qamoki_cli.tui.screen import TableScreen
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.menu import Menu
from qamoki_nlp.host.replay import Replay
from qamoki_nlp.language import Language

# By the tag of their board.
SCREENS = {"qamoki": qamoki.QamokiScreen, "kems": kems.KemsScreen}
CONTROLS = {"qamoki": QamokiControls, "kems": KemsControls}
LOGOS = {"qamoki": qamoki.LOGO, "kems": kems.LOGO}


def menu_window(menu: Menu) -> GameApp[bool]:
    return GameApp(StartMenu(menu, LOGOS[menu.BOARD], SCREENS[menu.BOARD]))


def match_window(host: Host[Any], language: Language, speed: float = 1) -> GameApp[None]:
    return GameApp(SCREENS[host.board](CONTROLS[host.board](host, language, speed)))


def replay_window(replay: Replay[Any]) -> GameApp[None]:
    return GameApp(SCREENS[replay.game.board_tag](Replaying(replay)))


def show_match(host: Host[Any], language: Language, speed: float) -> Driver:
    """Play until the people leave. The driver says whether they go on, and at what speed."""
    window = match_window(host, language, speed)
    window.run()
    assert isinstance(window.first, TableScreen)
    driver = window.first.driver
    if driver.failure:
        raise driver.failure
    return driver
