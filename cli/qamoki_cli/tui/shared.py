"""Pieces of both full-screen games."""

from time import monotonic
from typing import ClassVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.theme import Theme
from textual.widgets import Static

from qamoki_nlp.engine.rules import SECOND
from qamoki_nlp.language import Language
from qamoki_nlp.wording import matches as wording

TICK = 0.05  # seconds between two looks at the clock
LONGEST_TICK = 0.25

THEME = Theme(
    name="qamoki",
    primary="#5fb3a1",
    secondary="#8fa9c9",
    accent="#ffc857",
    warning="#ffc857",
    error="#ff7b72",
    success="#8fd694",
    foreground="#ece7da",
    background="#10231f",
    surface="#17322c",
    panel="#1f433a",
)

# The top row of an AZERTY keyboard, French or Belgian, gives these without Shift.
_DIGIT_OF_KEY = dict(
    zip("&é\"'(-è_çà§!1234567890", map(int, "1234567890681234567890"), strict=True)
)


def digit(character: str | None) -> int | None:
    return _DIGIT_OF_KEY.get(character or "")


class Stopwatch:
    """Turns real time into time on the runner's clock."""

    def __init__(self) -> None:
        self._last = monotonic()

    def lap(self, speed: float = 1) -> int:
        """Milliseconds since the last lap. A stall or a suspended process costs no game time."""
        now = monotonic()
        elapsed, self._last = min(now - self._last, LONGEST_TICK), now
        return round(elapsed * speed * SECOND)


class Page(ModalScreen[None]):
    """A page of text to scroll, such as the rules."""

    DEFAULT_CSS = """
    Page { align: center middle; }
    Page > VerticalScroll {
        width: 100%; max-width: 90; height: 100%; padding: 0 2;
        border: round $primary; border-title-style: bold; background: $surface;
        scrollbar-size-vertical: 1;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,q,question_mark,f1", "dismiss")]

    def __init__(self, heading: str, body: RenderableType, language: Language) -> None:
        super().__init__()
        self.heading, self.body, self.language = heading, body, language

    def compose(self) -> ComposeResult:
        with VerticalScroll() as page:
            page.border_title = self.heading
            page.border_subtitle = wording.CLOSE.say(self.language)
            yield Static(self.body, markup=False)
