"""The screen of Kem's: it draws a driver's scene, and hands it keys, clicks and time."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from qamoki_cli.tui import widgets
from qamoki_cli.tui.kems import felt
from qamoki_cli.tui.kems.scene import Driver, Scene
from qamoki_cli.tui.shared import TICK, Page, Stopwatch
from qamoki_cli.tui.widgets import Clicked, Piece, Row, Rows, button
from qamoki_nlp.games.kems.actions import GESTURES
from qamoki_nlp.games.kems.rules import KemsMatch
from qamoki_nlp.wording import matches as common
from qamoki_nlp.wording.kems import help as rules
from qamoki_nlp.wording.kems import screen as wording
from qamoki_nlp.wording.kems import story
from qamoki_nlp.wording.kems.debrief import sections
from qamoki_nlp.wording.kems.narrator import Narrator
from qamoki_nlp.wording.voice import Line, Tone, Voice

PROMPT_ROWS = 2
FIXED_ROWS = 3 + PROMPT_ROWS  # with the title, the gestures and the buttons
SMALLEST = 80, felt.HEIGHT + FIXED_ROWS
GUESSES_ACROSS = 2


class Board(Screen[None]):
    def __init__(self, driver: Driver) -> None:
        super().__init__()
        self.driver, self.narrator = driver, driver.narrator
        names = "title", "felt", "prompt", "gestures", "buttons"
        self.parts = {name: Rows(name) for name in names}
        self._stopwatch = Stopwatch()

    @property
    def too_small(self) -> bool:
        return self.app.size.width < SMALLEST[0] or self.app.size.height < SMALLEST[1]

    def compose(self) -> ComposeResult:
        yield from self.parts.values()

    def on_mount(self) -> None:
        self._stopwatch.lap()
        self.clock = self.set_interval(TICK, lambda: self.let_pass(self._stopwatch.lap()))

    def let_pass(self, elapsed: int) -> None:
        if self.app.screen is self and not self.too_small:
            self.driver.let_pass(elapsed)
            self.draw()

    def on_resize(self) -> None:
        self.draw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._press(widgets.key_name(event))

    def on_clicked(self, message: Clicked) -> None:
        if isinstance(message.value, int):
            self.driver.click_seat(message.value)
            self.draw()
        else:
            self._press(message.value)

    def draw(self) -> None:
        width, height = self.app.size
        self.set_class(self.too_small, "cramped")
        if self.too_small:
            text = self.narrator.say(common.TOO_SMALL, width=SMALLEST[0], height=SMALLEST[1])
            self.parts["title"].show(widgets.wrapped(Line(text, Tone.ALERT), max(width, 10)))
            return
        scene = self.driver.scene()
        prompt = [*widgets.wrapped(scene.prompt.line, width), [], []][:PROMPT_ROWS]
        self.parts["title"].show([self._title(scene, width)])
        self.parts["felt"].show(felt.felt(scene, self.narrator, width, height - FIXED_ROWS))
        self.parts["prompt"].set_class(scene.prompt.urgent, "urgent")
        self.parts["prompt"].show(prompt)
        self.parts["gestures"].show([widgets.centred(self._gestures(scene), width)])
        self.parts["buttons"].show([widgets.centred(widgets.buttons(scene.prompt.buttons), width)])

    def _press(self, key: str) -> None:
        driver = self.driver
        if key in ("question_mark", "f1"):
            self.app.push_screen(help_page(self.narrator))
        elif key == "q" or not self.too_small:
            driver.press(key)
        if driver.wants_debrief:
            driver.wants_debrief = False
            self.app.push_screen(debrief_page(driver.match, self.narrator))
        if driver.left:
            self.app.exit()
        self.draw()

    def _title(self, scene: Scene, width: int) -> Row:
        table, say = scene.view.table, self.narrator.say
        facts = [scene.mode] if scene.mode else []
        if table.round and not (scene.mode and scene.playable):
            facts += [say(wording.ROUND, round=table.round), say(common.STOCK, count=table.stock)]
        left = [Piece(" KEM'S", widgets.ACCENT), *(Piece(f"  {f}", widgets.MUTED) for f in facts)]
        keys = {"question_mark": common.HELP, "q": common.QUIT}
        offered = [button(key, label, self.narrator) for key, label in keys.items()]
        speed = [
            Piece(" ↓ ", widgets.HEADING, "down"),
            Piece(f"×{self.driver.speed:g}", widgets.MUTED),
            Piece(" ↑ ", widgets.HEADING, "up"),
        ]
        return widgets.spread(left, speed + widgets.buttons(offered, widgets.QUIET_KEY), width)

    def _gestures(self, scene: Scene) -> Row:
        row: Row = []
        for gesture in GESTURES if scene.playable else ():
            key, ours = self.narrator.key(gesture), gesture is scene.sign
            name = f"{'★' if ours else ' '}{self.narrator.gesture(gesture)}"
            row += [
                Piece(" "),
                Piece(f" {key.upper()} ", widgets.KEY if ours else widgets.QUIET_KEY, key),
                Piece(name, widgets.ACCENT if ours else widgets.BRIGHT, key),
            ]
        return row[1:]


def help_page(narrator: Voice) -> Page:
    parts = (
        Text.assemble((narrator.say(heading), widgets.ACCENT), "\n", narrator.say(body))
        for heading, body in (*rules.RULES, rules.KEYS)
    )
    return Page(narrator.say(rules.TITLE), Text("\n\n").join(parts), narrator.language)


def debrief_page(match: KemsMatch, narrator: Narrator) -> Page:
    parts: list[RenderableType] = []
    for heading, rows in sections(match, narrator):
        grid = Table.grid(padding=(0, 3))
        grid.add_column(no_wrap=True)
        for label, lines in rows:
            cells = [Text(line.text, widgets.TONES[line.tone]) for line in lines]
            for first in range(0, len(cells), GUESSES_ACROSS):
                grid.add_row(Text("" if first else label), *cells[first : first + GUESSES_ACROSS])
        parts += [Text(heading, widgets.ACCENT), grid, Text()]
    return Page(narrator.say(story.DEBRIEF), Group(*parts), narrator.language)
