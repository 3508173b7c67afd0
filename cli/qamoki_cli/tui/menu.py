"""The start menu of either game: a list of settings, each with a few values."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from qamoki_cli.tui import widgets
from qamoki_cli.tui.shared import Page
from qamoki_cli.tui.widgets import Clicked, Piece, Row, Rows, button
from qamoki_nlp.language import Language, Message
from qamoki_nlp.wording import matches as wording
from qamoki_nlp.wording.voice import Line, Tone, Voice

WIDTH = 60


class Setting(NamedTuple):
    label: Message
    values: dict[Any, Message | str]


LANGUAGES = Setting(wording.LANGUAGE, {Language.FR: "français", Language.EN: "English"})
SWITCH: dict[Any, Message | str] = {False: wording.WITHOUT, True: wording.WITH}


class StartMenu(Screen[None]):
    """Closes the window with `choice()`. One of the settings must be "language"."""

    TAGLINE: ClassVar[Message]

    def __init__(self, wanted: dict[str, Any]) -> None:
        super().__init__()
        self.wanted = wanted
        self.current = next(iter(wanted))
        self.rows = Rows("menu")

    def settings(self) -> dict[str, Setting]:
        """What may be chosen, given the other choices."""
        raise NotImplementedError

    def choice(self) -> object:
        raise NotImplementedError

    def about(self) -> Message:
        """What the current setting does."""
        raise NotImplementedError

    def logo(self) -> list[Row]:
        raise NotImplementedError

    def rules_page(self) -> Page:
        raise NotImplementedError

    def choose(self, value: object) -> None:
        self.wanted[self.current] = value

    @property
    def voice(self) -> Voice:
        return Voice((), self.wanted["language"], you=None)

    def values(self) -> dict[str, Any]:
        """What is wanted, or else the nearest that is allowed."""
        values = {}
        for name, setting in self.settings().items():
            wanted, allowed = self.wanted[name], setting.values
            values[name] = wanted if wanted in allowed else max(allowed) if wanted else min(allowed)
        return values

    def compose(self) -> ComposeResult:
        yield self.rows

    def on_mount(self) -> None:
        self._draw()

    def on_key(self, event: events.Key) -> None:
        self._press(widgets.key_name(event))

    def on_clicked(self, message: Clicked) -> None:
        name, _, key = str(message.value).rpartition(" ")
        self.current = name or self.current
        self._press(key)

    def _press(self, key: str) -> None:
        if key in ("up", "down", "tab"):
            self.current = _next_to(self.current, list(self.wanted), -1 if key == "up" else 1)
        elif key in ("left", "right", "space"):
            allowed = list(self.settings()[self.current].values)
            value = _next_to(self.values()[self.current], allowed, -1 if key == "left" else 1)
            self.choose(value)
        elif key == "enter":
            self.app.exit(self.choice())
        elif key in ("question_mark", "f1"):
            self.app.push_screen(self.rules_page())
        elif key in ("q", "escape"):
            self.app.exit()
        self._draw()

    def _draw(self) -> None:
        voice, settings, values = self.voice, self.settings(), self.values()
        described = widgets.wrapped(Line(voice.say(self.about()), Tone.TURN), WIDTH)
        keys = {"enter": wording.START, "question_mark": wording.HELP, "q": wording.QUIT}
        rows = [
            [Piece(voice.say(self.TAGLINE), widgets.MUTED)],
            [],
            *(self._row(name, setting, values[name]) for name, setting in settings.items()),
            [],
            *[*described, []][:2],
            [],
            [Piece(voice.say(wording.MENU_KEYS), widgets.MUTED)],
            widgets.buttons(button(key, label, voice) for key, label in keys.items()),
        ]
        self.rows.show([*self.logo(), *(widgets.centred(row, WIDTH) for row in rows)])

    def _row(self, name: str, setting: Setting, value: object) -> Row:
        voice, current = self.voice, name == self.current
        shown = setting.values[value]
        text = shown if isinstance(shown, str) else voice.say(shown)
        fixed = len(setting.values) == 1
        style = widgets.MUTED if fixed else widgets.BRIGHT
        label = f"{'▸' if current else ' '} {voice.say(setting.label):<16}"
        return [
            Piece(label, widgets.ACCENT if current else style, f"{name} "),
            Piece("   " if fixed else " ◂ ", widgets.HEADING, f"{name} left"),
            Piece(f"{text:^16}", widgets.KEY if current else style, f"{name} right"),
            Piece("   " if fixed else " ▸ ", widgets.HEADING, f"{name} right"),
        ]


def _next_to(value: Any, values: Sequence[Any], step: int) -> Any:
    return values[(values.index(value) + step) % len(values)]
