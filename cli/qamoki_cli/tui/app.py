"""The window of either game."""

from typing import ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from qamoki_cli.tui.shared import THEME

ResultT = TypeVar("ResultT")


class GameApp(App[ResultT]):
    TITLE = "Qamoki"
    CSS_PATH: ClassVar = ["shared.tcss", "qamoki/qamoki.tcss"]
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, first: Screen[None]) -> None:
        super().__init__()
        self.first = first
        self.register_theme(THEME)
        self.theme = THEME.name

    def get_default_screen(self) -> Screen[None]:
        return self.first
