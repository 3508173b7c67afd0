"""The screen of either game: it draws a driver's frames, and hands it keys, clicks and time."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen

from qamoki_cli.tui import widgets
from qamoki_cli.tui.dialogs import Page
from qamoki_cli.tui.driver import HELP, QUIT, Command, Commands, Driver, Frame
from qamoki_cli.tui.keys import cap
from qamoki_cli.tui.widgets import Item, Part, Shelf
from qamoki_nlp.engine.rules import SECOND
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Language, Message
from qamoki_nlp.wording.voice import Line, Section, Tone

tr = Catalogue("matches")

TICK = 0.05  # seconds between two looks at the clock
LONGEST_TICK = 0.25  # a stall or a suspended process costs no game time
RULES, LOG = tr("Rules"), tr("Log")
TOO_SMALL = tr("Enlarge the window to at least {width}×{height}. The match is waiting.")
SHARED_KEYS = {
    "back": "left",
    "next": "right",
    "first": "home",
    "last": "end",
    "last round": "pageup",
    "next round": "pagedown",
    "autoplay": "space,p",
    "go on": "space,p,escape,enter",
    "start": "enter",
    "again": "n",
    "help": "question_mark,f1",
    "log": "j",
    "quit": "q",
}


class TableScreen(Screen[None]):
    KEYS: ClassVar[dict[str, str]]
    ABOUT_KEYS: ClassVar[Message]
    SMALLEST: ClassVar[tuple[int, int]]

    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self.driver, self.language = driver, driver.language
        self.commands: Commands = {}
        self._ticked = monotonic()

    def compose_table(self) -> ComposeResult:
        raise NotImplementedError

    def draw_table(self, frame: Frame, prompt_rows: int) -> None:
        raise NotImplementedError

    @classmethod
    def help_page(cls, rules: list[Section], language: Language) -> Page:
        keys = Section(
            tr("Keyboard and mouse").say(language), (Line(cls.ABOUT_KEYS.say(language)),)
        )
        return Page(RULES.say(language), [*rules, keys], language)

    @property
    def too_small(self) -> bool:
        return self.app.size.width < self.SMALLEST[0] or self.app.size.height < self.SMALLEST[1]

    @property
    def table_width(self) -> int:
        return self.app.size.width

    def part(self, id: str) -> Part:
        return self.query_one(f"#{id}", Part)

    def shelf(self, id: str) -> Shelf:
        return self.query_one(f"#{id}", Shelf)

    def compose(self) -> ComposeResult:
        yield Horizontal(Part("title"), Shelf("corner", "buttons"), id="bar")
        yield from self.compose_table()
        yield Shelf("buttons", "buttons")
        yield Part("cramped")

    def on_mount(self) -> None:
        self.set_interval(TICK, self._tick)
        self._do(None)

    def on_resize(self) -> None:
        self.draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "command" or parameters[0] in self.commands

    def action_command(self, name: str) -> None:
        self._do(partial(self.driver.run, self.commands[name]))

    def action_click(self, place: int) -> None:
        self._do(partial(self.driver.run, Command(partial(self.driver.click, place))))

    def let_pass(self, elapsed: int) -> None:
        if self.is_active and not self.too_small:
            self._do(partial(self.driver.let_pass, elapsed))

    def draw(self) -> None:
        driver = self.driver
        corner = {
            "help": Command(self._open_help, HELP),
            "log": Command(self._open_log, LOG),
            "quit": Command(driver.leave, QUIT),
        }
        self.set_class(self.too_small, "cramped")
        if self.too_small:
            width, height = self.SMALLEST
            self.commands = corner
            self.part("cramped").show(Item(driver.say(TOO_SMALL, width=width, height=height)))
            return
        frame = driver.frame()
        self.commands = corner | frame.commands
        prompt = widgets.wrapped([frame.line], self.table_width - 2)
        self.part("title").show(Item(self._title(frame)))
        self.shelf("corner").show(self._buttons(corner, widgets.QUIET_KEY))
        self.part("prompt").show(Item(widgets.stacked(prompt), "urgent" * frame.urgent))
        self.shelf("buttons").show(self._buttons(frame.commands, widgets.KEY))
        self.draw_table(frame, len(prompt))

    def _do(self, change: Callable[[], bool | None] | None) -> None:
        """Make a change and draw it, unless it returns False."""
        driver = self.driver
        try:
            if change and change() is False:
                return
        except (OSError, QamokiError) as error:  # a full disk ends with a message, no traceback
            driver.failure = error
        if driver.left or driver.failure:
            self.app.exit()
        elif self.children:
            self.draw()
            if dialog := driver.dialog:
                driver.dialog = None
                self.app.push_screen(dialog, self._after_dialog)

    def _after_dialog(self, change: Callable[[], None] | None) -> None:
        self._do(change)

    def _tick(self) -> None:
        last, self._ticked = self._ticked, monotonic()
        self.let_pass(round(min(self._ticked - last, LONGEST_TICK) * SECOND))

    def _title(self, frame: Frame) -> Content:
        board, seconds, speed = frame.scene.board, frame.scene.seconds_left, self.driver.speed
        facts = [f"×{speed:g}"] * (speed != 1) + list(board.facts)
        return Content.assemble(
            (f"{board.title.upper()} ", "bold $accent"),
            (f" {seconds} s " * (seconds is not None), widgets.KEY),
            (" " + "  ".join(facts), widgets.TONES[Tone.QUIET]),
        )

    def _buttons(self, commands: Commands, style: str) -> list[Item]:
        return [
            widgets.button(
                cap(key or self.KEYS[name].split(",")[0], self.language),
                label if isinstance(label, str) else label.say(self.language),
                f"command({name!r})",
                style,
            )
            for name, (_, label, key) in commands.items()
            if label is not None
        ]

    def _open_help(self) -> None:
        self.driver.dialog = self.help_page(self.driver.rules(), self.language)

    def _open_log(self) -> None:
        story = [Section("", tuple(self.driver.story()))]
        self.driver.dialog = Page(LOG.say(self.language), story, self.language, at_end=True)
