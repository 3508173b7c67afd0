"""The window of either game."""

from typing import ClassVar, TypeVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.theme import Theme
from textual.widgets import Input

from qamoki_cli.tui.keys import key_name

ResultT = TypeVar("ResultT")

THEME = Theme(
    name="qamoki",
    primary="#5fb3a1",
    secondary="#9db8ae",
    accent="#ffc857",
    warning="#ffc857",
    error="#ff7b72",
    success="#8fd694",
    foreground="#ece7da",
    background="#10231f",
    surface="#17322c",
    panel="#1f433a",
)


class GameApp(App[ResultT]):
    TITLE = "Qamoki"
    CSS_PATH: ClassVar = ["shared.tcss", "qamoki/qamoki.tcss", "kems/kems.tcss"]
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, first: Screen[None]) -> None:
        super().__init__()
        self.first = first
        self.register_theme(THEME)
        self.theme = THEME.name

    def get_default_screen(self) -> Screen[None]:
        return self.first

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not isinstance(self.focused, Input):
            event.key = key_name(event)
        await super().on_event(event)
