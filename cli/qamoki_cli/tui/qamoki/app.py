"""Opening the full screen."""

from typing import ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from qamoki_cli.fronts.qamoki_host import Host
from qamoki_cli.fronts.qamoki_table import TableChoice
from qamoki_cli.tui.qamoki.menu import Menu
from qamoki_cli.tui.qamoki.playing import MatchBoard
from qamoki_cli.tui.qamoki.replaying import ReplayBoard
from qamoki_cli.tui.shared import THEME
from qamoki_nlp.games.qamoki.rules import QamokiMatch
from qamoki_nlp.language import Language

ResultT = TypeVar("ResultT")


class QamokiApp(App[ResultT]):
    TITLE = "Qamoki"
    CSS_PATH = "qamoki.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, first: Screen[None]) -> None:
        super().__init__()
        self.first = first
        self.register_theme(THEME)
        self.theme = THEME.name

    def get_default_screen(self) -> Screen[None]:
        return self.first


def show_menu(given: TableChoice) -> TableChoice | None:
    return QamokiApp[TableChoice](Menu(given)).run()


def show_match(host: Host, speed: float) -> bool:
    """Play until the people leave. True if they want another match."""
    return bool(QamokiApp[bool](MatchBoard(host, speed)).run())


def show_replay(match: QamokiMatch, language: Language) -> None:
    QamokiApp[None](ReplayBoard(match, language)).run()
