"""The widgets of both games. Text never goes through markup, so words stay words."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple, Self

from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from qamoki_nlp.wording.voice import Line, Tone

TONES = {
    Tone.QUIET: "$secondary",
    Tone.TURN: "$primary",
    Tone.MOVE: "$foreground",
    Tone.ALERT: "$accent",
    Tone.GOOD: "$success",
    Tone.BAD: "$error",
}
KEY = "bold $background on $accent"
QUIET_KEY = "bold $background on $primary"
_CARD_WORD = re.compile(r"\b[A-ZÀ-ÖØ-ÞŒ·]{3,}\b")
_UNBREAKABLE = re.compile(r" (?=[:;!?»])|(?<=«) ")


class Item(NamedTuple):
    text: Content | str
    classes: str = ""
    action: str = ""  # what a click runs


class Part(Static):
    """Shows an item, and is redrawn only when it changes."""

    ALLOW_SELECT = False

    def __init__(self, id: str | None = None) -> None:
        self._painted: dict[tuple[Region, Size], list[Strip]] = {}
        super().__init__(id=id, markup=False)
        self.item = Item("")

    def show(self, item: Item) -> None:
        if item is self.item:
            return
        old, new = (
            Content(i.text) if isinstance(i.text, str) else i.text for i in (self.item, item)
        )
        if not new.is_same(old):
            self.update(new, layout=self._room_for(new) != self._room_for(old))
        if item.classes != self.item.classes:
            self.set_classes(item.classes)
        self.item = item

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._painted.clear()
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual asks again for every widget that lies between two that changed."""
        if (key := (crop, self.outer_size)) not in self._painted:
            self._painted[key] = super().render_lines(crop)
        return self._painted[key]

    def _room_for(self, text: Content) -> tuple[int, int]:
        """Laying the screen out is slow, and a width that is given does not follow the text."""
        rows, width = text.plain.split("\n"), self.styles.width
        longest = max(map(len, rows))
        return len(rows), longest if not width or width.is_auto or longest > self.size.width else 0

    async def on_click(self) -> None:
        if self.item.action:
            await self.app.run_action(self.item.action, self.screen)


class Shelf(Widget):
    """Any number of parts. Spare ones are hidden and used again, as mounting is slow."""

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.parts: list[Part] = []

    def show(self, items: Sequence[Item]) -> None:
        more = [Part() for _ in items[len(self.parts) :]]
        self.parts += more
        for part, item in zip_longest(self.parts, items):
            part.display = item is not None
            if item is not None:
                part.show(item)
        if more:
            self.mount_all(more)


def entitle(widget: Widget, title: str) -> None:
    """Setting a border's title repaints the whole widget, so it is done only on a change."""
    if widget.border_title != Content(title).markup:
        widget.border_title = Content(title)


def button(cap: str, label: str, action: str, style: str = KEY) -> Item:
    return Item(Content.assemble((f" {cap} ", style), label and f" {label}"), action=action)


def toned(line: Line) -> Content:
    return Content.styled(line.text, TONES[line.tone]).highlight_regex(_CARD_WORD, style="bold")


def wrapped(lines: Iterable[Line], width: int) -> list[Content]:
    """Unlike Textual's own wrapping, this never parts French punctuation from its word."""
    return [
        toned(Line(row, line.tone))
        for line in lines
        for row in textwrap.wrap(
            _UNBREAKABLE.sub("\u00a0", line.text), max(width, 10), subsequent_indent="  "
        )
    ]


def stacked(rows: Iterable[Content | str]) -> Content:
    return Content("\n").join(rows)
