"""Lines of styled text with places to click. Nothing here reads markup, so words stay words."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.message import Message as Notice
from textual.strip import Strip
from textual.widget import Widget

from qamoki_cli.tui.shared import THEME, digit
from qamoki_nlp.language import Message
from qamoki_nlp.wording import matches as wording
from qamoki_nlp.wording.voice import Line, Tone, Voice

BRIGHT = Style(color=THEME.foreground)
MUTED = Style(color="#9db8ae")
RULE = Style(color="#47766a")
HEADING = Style(color=THEME.primary, bold=True)
ACCENT = Style(color=THEME.accent, bold=True)
KEY = Style(color=THEME.background, bgcolor=THEME.accent, bold=True)
QUIET_KEY = Style(color=THEME.background, bgcolor=THEME.primary, bold=True)
BOLD = Style(bold=True)
TONES = {
    Tone.QUIET: MUTED,
    Tone.TURN: Style(color=THEME.primary),
    Tone.MOVE: BRIGHT,
    Tone.ALERT: Style(color=THEME.accent),
    Tone.GOOD: Style(color=THEME.success),
    Tone.BAD: Style(color=THEME.error),
}
_CAPS: dict[str, Message | str] = {
    "enter": wording.ENTER,
    "escape": wording.ESCAPE,
    "space": wording.SPACE,
    "home": wording.HOME,
    "end": wording.END,
    "pagedown": wording.PAGE_DOWN,
    "up": "↑",
    "down": "↓",
    "plus": "+",
    "minus": "−",
    "question_mark": "?",
    "left": "←",
    "right": "→",
}
_CARD_WORD = re.compile(r"(\b[A-ZÀ-ÖØ-ÞŒ]{3,}\b)")
_UNBREAKABLE = re.compile(r" (?=[:;!?»])|(?<=«) ")


class Piece(NamedTuple):
    text: str
    style: Style = BRIGHT
    value: int | str | None = None  # what a click on it means: a card, or a key


Row = list[Piece]


class Button(NamedTuple):
    key: str  # as Textual names it
    cap: str  # as the keyboard shows it
    label: str


@dataclass
class Clicked(Notice):
    value: int | str


class Rows(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.rows: Sequence[Row] = ()

    def show(self, rows: Sequence[Row]) -> None:
        if rows != self.rows:
            if len(rows) != len(self.rows):
                self.styles.height = len(rows)
            self.rows = rows
            self.refresh()

    def render_line(self, y: int) -> Strip:
        row = self.rows[y] if y < len(self.rows) else []
        strip = Strip(Segment(piece.text, piece.style) for piece in row)
        return strip.adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None or at.y >= len(self.rows):
            return
        right = 0
        for piece in self.rows[at.y]:
            right += width_of([piece])
            if at.x < right:
                if piece.value is not None:
                    self.post_message(Clicked(piece.value))
                return


def width_of(row: Iterable[Piece]) -> int:
    return sum(Segment(piece.text).cell_length for piece in row)


def spread(left: Row, right: Row, width: int, fill: str = " ") -> Row:
    return [*left, Piece(fill * (width - width_of(left + right)), RULE), *right]


def centred(row: Row, width: int) -> Row:
    return [Piece(" " * ((width - width_of(row)) // 2)), *row]


def rule(title: str, width: int, note: str = "") -> Row:
    left = [Piece("─ ", RULE), Piece(f"{title} ", HEADING)]
    return spread(left, [Piece(f" {note} ", ACCENT)] if note else [], width, "─")


def button(key: str, label: Message | str, voice: Voice) -> Button:
    texts = (_CAPS.get(key, key.upper()), label)
    return Button(key, *(text if isinstance(text, str) else voice.say(text) for text in texts))


def buttons(offered: Iterable[Button], cap_style: Style = KEY) -> Row:
    return [
        piece
        for key, cap, label in offered
        for piece in (Piece(" "), Piece(f" {cap} ", cap_style, key), Piece(f" {label} ", value=key))
    ]


def wrapped(line: Line, width: int) -> list[Row]:
    style = TONES[line.tone]
    text = _UNBREAKABLE.sub("\u00a0", line.text)
    return [
        [
            Piece(bit, style + BOLD if odd % 2 else style)
            for odd, bit in enumerate(_CARD_WORD.split(row))
        ]
        for row in textwrap.wrap(text, width - 1, initial_indent=" ", subsequent_indent="   ")
    ]


def key_name(event: events.Key) -> str:
    """The same name for a key whatever the layout or Caps Lock."""
    number = digit(event.character)
    return event.key.lower() if number is None else str(number)
