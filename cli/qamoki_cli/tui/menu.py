"""The start menu of either game: a list of settings, each with a few values."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen

from qamoki_cli.tui import widgets
from qamoki_cli.tui.driver import HELP, QUIT
from qamoki_cli.tui.keys import cap
from qamoki_cli.tui.screen import TableScreen
from qamoki_cli.tui.widgets import Item, Part, Shelf
from qamoki_nlp.host.menu import Menu
from qamoki_nlp.language import Catalogue
from qamoki_nlp.wording.voice import Line, Tone

tr = Catalogue("matches")

WIDTH = 60
BUTTONS = (
    ("enter", tr.coded("start", "Play"), "start"),
    ("question_mark", HELP, "help"),
    ("q", QUIT, "app.quit"),
)


class StartMenu(Screen[None]):
    """Closes the window with True once the menu holds the table to play."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)"),
        Binding("down,tab", "move(1)"),
        Binding("left", "change(-1)"),
        Binding("right,space", "change(1)"),
        Binding("enter", "start"),
        Binding("question_mark,f1", "help"),
        Binding("q,escape", "app.quit"),
    ]

    def __init__(self, menu: Menu, logo: Sequence[Item], screen: type[TableScreen]) -> None:
        super().__init__()
        self.menu, self.logo, self.table_screen = menu, logo, screen
        self.current = next(iter(menu.settings()))

    def compose(self) -> ComposeResult:
        yield Vertical(
            Shelf("logo"),
            Part("tagline"),
            Shelf("settings"),
            Part("about"),
            Shelf("start", "buttons"),
        )

    def on_mount(self) -> None:
        self.query_one("#logo", Shelf).show(self.logo)
        self._draw()

    def action_move(self, step: int) -> None:
        self.current = _next_to(self.current, list(self.menu.settings()), step)
        self._draw()

    def action_change(self, step: int, name: str = "") -> None:
        name = self.current = name or self.current
        allowed = list(self.menu.settings()[name].values)
        self.menu.choose(name, _next_to(self.menu.values()[name], allowed, step))
        self._draw()

    def action_start(self) -> None:
        self.app.exit(True)

    def action_help(self) -> None:
        self.app.push_screen(self.table_screen.help_page(self.menu.rules(), self.menu.language))

    def _draw(self) -> None:
        language, settings, values = self.menu.language, self.menu.settings(), self.menu.values()
        cells = []
        for name, (label, _, allowed) in settings.items():
            shown, current = allowed[values[name]], name == self.current
            state = "current" if current else "fixed" * (len(allowed) == 1)
            left, right = ("◂", "▸") if len(allowed) > 1 else ("", "")
            text = shown if isinstance(shown, str) else shown.say(language)
            cells += [
                Item(
                    f"{'▸' if current else ' '} {label.say(language)}",
                    state,
                    f"change(0, {name!r})",
                ),
                Item(left, "arrow", f"change(-1, {name!r})"),
                Item(text, f"value {state}", f"change(1, {name!r})"),
                Item(right, "arrow", f"change(1, {name!r})"),
            ]
        about = widgets.wrapped(
            [Line(settings[self.current].about.say(language), Tone.TURN)], WIDTH
        )
        self.query_one("#tagline", Part).show(Item(self.menu.TAGLINE.say(language)))
        self.query_one("#settings", Shelf).show(cells)
        self.query_one("#about", Part).show(Item(widgets.stacked(about)))
        self.query_one("#start", Shelf).show(
            [
                widgets.button(cap(key, language), text.say(language), do)
                for key, text, do in BUTTONS
            ]
        )


def _next_to(value: Any, values: Sequence[Any], step: int) -> Any:
    return values[(values.index(value) + step) % len(values)]
