"""What opens over the board: help, the log, an announcement, the end."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from qamoki_cli.tui import widgets
from qamoki_cli.tui.shared import Page
from qamoki_cli.tui.widgets import Clicked, Piece, Rows, button
from qamoki_nlp.games.qamoki.setup import Options
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.wording import matches as common
from qamoki_nlp.wording.qamoki import help as rules
from qamoki_nlp.wording.qamoki import screen as wording
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.voice import Line, Tone

LONGEST_ANNOUNCEMENT = 60
END_WIDTH = 56


def help_page(options: Options, narrator: Narrator) -> Page:
    sections = (
        Text.assemble((narrator.say(heading), widgets.ACCENT), "\n", narrator.say(body))
        for heading, body in (*rules.sections(options), wording.KEYS)
    )
    return Page(narrator.say(rules.TITLE), Text("\n\n").join(sections), narrator.language)


def journal_page(story: Sequence[Line], narrator: Narrator) -> Page:
    text = Text("\n").join(Text(line.text, widgets.TONES[line.tone]) for line in story)
    return Journal(narrator.say(wording.JOURNAL), text, narrator.language)


class Journal(Page):
    def on_mount(self) -> None:
        self.query_one("VerticalScroll").scroll_end(animate=False)


class Announcement(ModalScreen[str]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss('')")]

    def __init__(self, question: str, suggestion: str, narrator: Narrator) -> None:
        super().__init__()
        self.question, self.suggestion, self.narrator = question, suggestion, narrator

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = self.narrator.say(wording.ANNOUNCE_TITLE)
            yield Static(self.question, markup=False)
            yield Input(self.suggestion, max_length=LONGEST_ANNOUNCEMENT, compact=True)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.dismiss(event.value.strip())


class Ending(ModalScreen[str]):
    """Closes with the key that was chosen."""

    def __init__(self, view: View, narrator: Narrator) -> None:
        super().__init__()
        self.view, self.narrator = view, narrator
        keys = {"n": common.AGAIN, "v": wording.SEE_TABLE, "q": common.QUIT}
        self.offered = [button(key, label, narrator) for key, label in keys.items()]

    def compose(self) -> ComposeResult:
        view, narrator = self.view, self.narrator
        assert view.outcome
        rows = [[], *widgets.wrapped(Line(narrator.ending(view.outcome), Tone.GOOD), END_WIDTH), []]
        for seat in sorted(range(len(view.players)), key=view.cards_left):
            won = seat in view.outcome.winners
            style = widgets.ACCENT if won else widgets.BRIGHT
            name = Piece(f"    {'★' if won else ' '} {narrator.title(seat)} ", style)
            left = Piece(f" {narrator.count(view.cards_left(seat))}      ", style)
            rows.append(widgets.spread([name], [left], END_WIDTH, "·"))
        length = wording.RACE_LENGTH if view.options.real_time else wording.LENGTH
        summary = [Piece(narrator.say(length, turns=view.outcome.turns), widgets.MUTED)]
        for row in ([], summary, [], widgets.buttons(self.offered)):
            rows.append(widgets.centred(row, END_WIDTH))
        results = Rows("results")
        results.show(rows)
        with Vertical(classes="dialog") as dialog:
            dialog.border_title = narrator.say(wording.GAME_OVER)
            yield results

    def on_key(self, event: events.Key) -> None:
        key = widgets.key_name(event)
        if key == "escape" or key in (offer.key for offer in self.offered):
            event.stop()
            self.dismiss(key)

    def on_clicked(self, message: Clicked) -> None:
        self.dismiss(str(message.value))
