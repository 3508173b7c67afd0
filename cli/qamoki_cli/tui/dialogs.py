"""What opens over the table: a page to read, or a line to type."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from qamoki_cli.tui.widgets import stacked, toned
from qamoki_nlp.host.scene import Blank
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.voice import Section

tr = Catalogue("matches")

CLOSE = tr("↑ ↓ scroll · Esc close")
HOW_TO_TYPE = tr("Enter confirms, Esc declines")


class Page(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,enter,q,question_mark,f1", "dismiss")]

    def __init__(
        self, heading: str, sections: Sequence[Section], language: Language, at_end: bool = False
    ) -> None:
        super().__init__()
        self.heading, self.sections, self.language, self.at_end = (
            heading,
            sections,
            language,
            at_end,
        )

    def compose(self) -> ComposeResult:
        with VerticalScroll() as page:
            page.border_title, page.border_subtitle = self.heading, CLOSE.say(self.language)
            for heading, lines in self.sections:
                if heading:
                    yield Static(Content(heading), classes="heading")
                yield Static(stacked(map(toned, lines)))

    def on_mount(self) -> None:
        if self.at_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)


class Typing(ModalScreen[Callable[[], None]]):
    """Asks for the blank of an offer, and closes with what to do. Esc gives an empty answer."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "answer('')")]

    def __init__(
        self, blank: Blank, text: str, language: Language, answer: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.blank, self.text, self.language, self.answer = blank, text, language, answer

    def compose(self) -> ComposeResult:
        with Vertical() as dialog:
            dialog.border_title = f" {HOW_TO_TYPE.say(self.language)} "
            yield Static(Content(self.blank.question))
            yield Input(self.text, max_length=self.blank.longest, compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.action_answer(event.value.strip())

    def action_answer(self, text: str) -> None:
        if self.is_active:  # a second Enter may already be on its way
            self.dismiss(partial(self.answer, text))
