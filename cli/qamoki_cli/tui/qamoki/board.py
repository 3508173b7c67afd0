"""The board: seats, table, story, hand and prompt, fitted to any window."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from qamoki_cli.tui import widgets
from qamoki_cli.tui.qamoki.cards import Size, Spread
from qamoki_cli.tui.qamoki.dialogs import help_page, journal_page
from qamoki_cli.tui.qamoki.scene import Scene, shortened
from qamoki_cli.tui.widgets import Clicked, Piece, Row, Rows, button
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.wording import matches as common
from qamoki_nlp.wording.qamoki import screen as wording
from qamoki_nlp.wording.qamoki import story
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.voice import Line, Tone

SMALLEST = 60, 18
WIDE = 116  # columns, from which the story moves to the side
SIDE_STORY = 36
SHORTEST_STORY = 4
TALL = 32  # rows, from which cards may show their sounds
PROMPT_ROWS = 2
FIXED_ROWS = 5 + PROMPT_ROWS  # title, seats, two rules and the buttons
SIZES = [  # for the table and the hand, best first
    (Size.WITH_SOUNDS, Size.WITH_SOUNDS),
    (Size.FULL, Size.FULL),
    (Size.FULL, Size.SPACED),
    (Size.SPACED, Size.SPACED),
    (Size.TIGHT, Size.SPACED),
    (Size.TIGHT, Size.TIGHT),
]


class Board(Screen[None]):
    """Subclasses say what the scene is, and what keys and clicks do."""

    ARROWS: ClassVar = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}

    def __init__(self, narrator: Narrator) -> None:
        super().__init__()
        self.narrator = narrator
        names = "title", "seats", "table", "story", "hand", "prompt", "buttons"
        self.parts = {name: Rows(name) for name in names}
        self.grid: list[dict[int, int]] = []
        self.scrolled = {"table": 0, "hand": 0}
        self._followed: object = None

    def scene(self) -> Scene:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """A key, or a click on its button."""
        if key in ("question_mark", "f1"):
            self.app.push_screen(help_page(self.scene().view.options, self.narrator))
        elif key == "j":
            self.app.push_screen(journal_page(self.scene().story, self.narrator))
        elif key == "q":
            self.app.exit()

    def key_for(self, event: events.Key) -> str:
        return widgets.key_name(event)

    def click_card(self, card: int) -> None:
        pass

    @property
    def too_small(self) -> bool:
        return self.app.size.width < SMALLEST[0] or self.app.size.height < SMALLEST[1]

    def compose(self) -> ComposeResult:
        yield from self.parts.values()

    def on_resize(self) -> None:
        self._followed = None
        self.draw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.press(self.key_for(event))
        self.draw()

    def on_clicked(self, message: Clicked) -> None:
        if isinstance(message.value, int):
            self.click_card(message.value)
        else:
            self.press(message.value)
        self.draw()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(event, -1)

    def draw(self) -> None:
        width, height = self.app.size
        self.set_class(width >= WIDE, "wide")
        self.set_class(self.too_small, "cramped")
        if self.too_small:
            text = self.narrator.say(common.TOO_SMALL, width=SMALLEST[0], height=SMALLEST[1])
            self.parts["title"].show(widgets.wrapped(Line(text, Tone.ALERT), max(width, 10)))
            return
        scene = self.scene()
        width -= SIDE_STORY * self.has_class("wide")
        self.parts["title"].show([self._title(scene, width)])
        self.parts["seats"].show([self._seats(scene.view, width)])
        prompt = widgets.wrapped(scene.prompt.line, width)[: PROMPT_ROWS + SHORTEST_STORY - 1]
        prompt += [[]] * (PROMPT_ROWS - len(prompt))
        overflow = len(prompt) - PROMPT_ROWS
        if self.has_class("wide"):
            self._draw_cards(scene, width, height - FIXED_ROWS - overflow)
            self._draw_story(scene, SIDE_STORY, height)
        else:
            story_rows = self._draw_cards(scene, width, height - FIXED_ROWS)
            self._draw_story(scene, width, story_rows - overflow)
        self.parts["prompt"].set_class(scene.prompt.urgent, "urgent")
        self.parts["prompt"].show(prompt)
        self.parts["buttons"].show([widgets.buttons(scene.prompt.buttons)])

    def _wheel(self, event: events.MouseEvent, rows: int) -> None:
        if event.widget and event.widget.id in self.scrolled:
            self.scrolled[event.widget.id] += rows
            self.draw()

    def _title(self, scene: Scene, width: int) -> Row:
        view, say = scene.view, self.narrator.say
        facts = [say(common.STOCK, count=view.stock_size)]
        if not view.options.real_time:
            facts.insert(0, say(wording.TURN, turn=view.turn))
        left = [Piece(f" {story.VARIANTS[view.options.variant].upper()}", widgets.ACCENT)]
        if scene.seconds is not None:
            left += [Piece(" "), Piece(f" {scene.seconds} s ", widgets.KEY)]
        keys = {"question_mark": common.HELP, "j": wording.JOURNAL, "q": common.QUIT}
        offered = [button(key, label, self.narrator) for key, label in keys.items()]
        right = widgets.buttons(offered, widgets.QUIET_KEY)
        for fact in facts:
            if widgets.width_of(left + right) + len(fact) + 2 <= width:
                left.append(Piece(f"  {fact}", widgets.MUTED))
        return widgets.spread(left, right, width)

    def _seats(self, view: View, width: int) -> Row:
        share = width // len(view.players)
        row: Row = []
        for seat in range(len(view.players)):
            active = seat == view.seat and not view.options.real_time
            active = seat in view.outcome.winners if view.outcome else active
            stuck = view.options.real_time and seat in view.passed
            count = f"{' · ' if share > 14 else ':'}{view.cards_left(seat)}{'…' * stuck}"
            room = share - len(count) - 2
            title = self.narrator.title(seat)
            name = title if len(title) <= room else shortened(self.narrator.name(seat), room)
            text = f"{'▸' if active else ' '}{name}{count} "
            style = widgets.KEY if active else widgets.MUTED if stuck else widgets.BRIGHT
            row += widgets.spread([Piece(text, style)], [], share)
        return row

    def _draw_cards(self, scene: Scene, width: int, rows: int) -> int:
        """Draw the largest cards that fit, and return the rows that are left for the story."""
        table = Spread(scene.table(self.narrator), width)
        hand = Spread(scene.hand(self.narrator), width)
        self.grid = [line for line in table.grid() + hand.grid() if line]
        least_story = 0 if self.has_class("wide") else SHORTEST_STORY
        rows -= least_story
        for table_size, hand_size in SIZES[self.app.size.height < TALL :]:
            table_rows, hand_rows = sum(table.heights(table_size)), sum(hand.heights(hand_size))
            if table_rows + hand_rows <= rows:
                break
        hand_rows = min(hand_rows, max(rows - table_rows, rows // 3))
        spare = max(0, rows - table_rows - hand_rows)
        more_story = min(spare, 2 + spare // 3) if least_story else 0
        view, say = scene.view, self.narrator.say
        owner = say(wording.HAND, view.me) if view.me >= 0 else say(wording.HANDS_HIDDEN)
        claim = view.claim
        followed = claim.cards[-1] if claim and scene.cursor is None else scene.cursor
        follow = followed if followed != self._followed else None
        self._followed = followed
        table_rows = rows - hand_rows - more_story
        self._draw_area("table", say(wording.TABLE), table, table_size, table_rows, width, follow)
        self._draw_area("hand", owner, hand, hand_size, hand_rows, width, follow)
        return least_story + more_story

    def _draw_area(
        self,
        name: str,
        title: str,
        spread: Spread,
        size: Size,
        height: int,
        width: int,
        follow: int | None,
    ) -> None:
        rows, first = spread.draw(size), self.scrolled[name]
        for y, row in enumerate(rows if follow is not None else ()):
            if any(piece.value == follow for piece in row):
                first = max(min(first, y), y + 1 - height)
        first = self.scrolled[name] = max(0, min(first, len(rows) - height))
        above, below = _cards_in(rows[:first]), _cards_in(rows[first + height :])
        note = " ".join(f"{arrow} {n}" for arrow, n in (("↑", above), ("↓", below)) if n)
        shown = [*rows[first : first + height], *[[]] * (height - len(rows))]
        self.parts[name].show([widgets.rule(title, width, note), *shown])

    def _draw_story(self, scene: Scene, width: int, height: int) -> None:
        rows = [row for line in scene.story[-height:] for row in widgets.wrapped(line, width)]
        self.parts["story"].show([*rows[-height:], *[[]] * (height - len(rows))])


def _cards_in(rows: list[Row]) -> int:
    return len({piece.value for row in rows for piece in row} - {None})
