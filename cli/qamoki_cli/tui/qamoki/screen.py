"""The screen of Qamoki: seats, table, story and hand, fitted to any window."""

from collections.abc import Sequence
from math import ceil
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.content import Content

from qamoki_cli.tui import widgets
from qamoki_cli.tui.driver import Frame
from qamoki_cli.tui.keys import bindings
from qamoki_cli.tui.qamoki.cards import ROOMY, card_item, card_width, look_of
from qamoki_cli.tui.qamoki.controls import CARD_KEYS, shortened
from qamoki_cli.tui.screen import SHARED_KEYS, TableScreen
from qamoki_cli.tui.widgets import Item, Part, Shelf
from qamoki_nlp.host.boards import QamokiBoard, QamokiSeat, Results, WordCard
from qamoki_nlp.language import Catalogue

tr = Catalogue("matches")

WIDE = 116  # columns, from which the story moves to the side
SIDE_STORY = 36
SHORTEST_STORY = 4
FIXED_ROWS = 5  # title, seats, two rules and the buttons
RESULTS_WIDTH = 54
# The rows that a line of cards takes on the table and in the hand, best first.
HEIGHTS = ((3, 3), (3, 2), (2, 2), (1, 2), (1, 1))
LOGO = [
    card_item(WordCard(0, cut), "title" * (cut == "QA·MO·KI"), ROOMY)._replace(action="")
    for cut in ("CA·LU·MET", "QA·MO·KI", "KI·MO·NO")
]


class QamokiScreen(TableScreen):
    SMALLEST = 60, 18
    KEYS: ClassVar = {
        **{f"card {key}": key for key in CARD_KEYS},
        **{f"contest {key}": key for key in CARD_KEYS},
        **{way: way for way in ("left", "right", "up", "down")},
        "card 6": "6,minus",  # on AZERTY one key is both
        "slower": "minus,subtract",
        "faster": "plus,equals_sign,add",
        "choose": "enter",
        "cover": "s",
        "beside": "i",
        "put back": "escape",
        "skip": "escape",
        "setaside": "x",
        "pass": "p",
        "hint": "h",
        "allow": "enter",
        "contest": "c",
        "yes": "y,o",
        "no": "n",
        "concede": "enter",
        "appeal": "a",
        "keep_ruling": "g",
        "undo": "u,backspace",
        "giveup": "a",
        "ready": "enter",
        "reveal": "enter",
        "hurry": "space",
        "pause": "space",
        "review": "r",
        "table": "v",
        **SHARED_KEYS,
        "next": "right,enter",
    }
    BINDINGS: ClassVar = bindings(KEYS)
    ABOUT_KEYS = tr(
        "Take a card (its number, arrows and Enter, or a click), aim at a pile (arrows or a "
        "click), then press S to put it on or I to lay it beside. The last line always shows "
        "the useful keys, and can be clicked. + and − set the speed, J opens the log, Q quits: "
        "the match is saved at every move."
    )
    _followed: int | None = None

    @property
    def table_width(self) -> int:
        width = self.app.size.width
        return width - SIDE_STORY * (width >= WIDE)

    def compose_table(self) -> ComposeResult:
        seats = self.driver.frame().scene.board.seats
        reserves = (
            Shelf(f"reserve-{n}", "reserve") for n, seat in enumerate(seats) if seat.reserve
        )
        yield Shelf("seats")
        yield VerticalScroll(Shelf("centre"), *reserves, id="table", can_focus=False)
        yield Part("story")
        yield VerticalScroll(Shelf("held"), Shelf("mine", "reserve"), id="hand", can_focus=False)
        yield Part("prompt")
        yield Container(Part("results"), id="ending")

    def draw_table(self, frame: Frame, prompt_rows: int) -> None:
        board: QamokiBoard = frame.scene.board
        width, me, wide = self.table_width, frame.scene.seat, self.app.size.width >= WIDE
        self.set_class(wide, "wide")
        self.shelf("seats").show(_seats(board.seats, width))
        self.shelf("seats").display = bool(board.seats)
        cell = card_width(list(board.cards.values()), width)
        columns = max(2, width // (cell + 1))
        shelves: dict[str, Sequence[WordCard | str]] = {"centre": board.centre}
        mine: Sequence[WordCard | str] = ()
        for number, seat in enumerate(board.seats):
            if seat.reserve:
                cells: Sequence[WordCard | str] = (seat.reserve.title, *seat.reserve.cards)
                shelves[f"reserve-{number}"], mine = ((), cells) if number == me else (cells, mine)
        shelves |= {"held": board.hand, "mine": mine}
        self.driver.grid = [
            [None if isinstance(card, str) else card.id for card in cells[first : first + columns]]
            for cells in shelves.values()
            for first in range(0, len(cells), columns)
        ]
        lines = {name: ceil(len(cells) / columns) for name, cells in shelves.items()}
        rows = self.app.size.height - FIXED_ROWS - max(2, prompt_rows)
        heights, hand_rows, story_rows = _fitted(lines, rows, 0 if wide else SHORTEST_STORY)
        for name, cells in shelves.items():
            self._draw_shelf(name, cells, frame, cell, columns, heights.get(name, 1))
        widgets.entitle(self.query_one("#table"), f" {board.centre_title} ")
        widgets.entitle(self.query_one("#hand"), f" {board.hand_title} ")
        self.query_one("#hand").styles.height = hand_rows + 1
        self._draw_story(*((SIDE_STORY, self.app.size.height) if wide else (width, story_rows)))
        self._draw_results(board.results if frame.selection.results else None)
        self._follow(frame)

    def _draw_shelf(
        self,
        name: str,
        cells: Sequence[WordCard | str],
        frame: Frame,
        width: int,
        columns: int,
        height: int,
    ) -> None:
        shelf, keys = self.shelf(name), CARD_KEYS if name == "held" else ""
        shelf.styles.grid_size_columns, shelf.styles.grid_columns = columns, str(width)
        shelf.set_class(height == 3, "tall")
        shelf.set_class(height == 2, "spaced")
        shelf.display = bool(cells)
        shelf.show(
            [
                Item(card, "owner")
                if isinstance(card, str)
                else card_item(card, look_of(card, frame.selection), width, keys[n : n + 1])
                for n, card in enumerate(cells)
            ]
        )

    def _draw_story(self, width: int, height: int) -> None:
        rows = widgets.wrapped(self.driver.story()[-height:], width - 2)[-height:]
        self.part("story").styles.height = height
        self.part("story").show(Item(widgets.stacked(rows)))

    def _draw_results(self, results: Results | None) -> None:
        self.query_one("#ending").display = results is not None
        if results:
            rows = [*widgets.wrapped([results.headline], RESULTS_WIDTH), Content()]
            for standing in results.standings:
                name = f"{'★' if standing.won else ' '} {standing.name} "
                text = name.ljust(RESULTS_WIDTH - len(standing.text) - 1, "·") + f" {standing.text}"
                rows.append(Content.styled(text, "bold $accent" if standing.won else ""))
            notes = (Content(results.share), Content.styled(results.note, "$secondary"))
            widgets.entitle(self.part("results"), results.title)
            self.part("results").show(Item(widgets.stacked([*rows, *filter(None, notes)])))

    def _follow(self, frame: Frame) -> None:
        """Scroll to the cursor, or else to the card in dispute, when it changes."""
        disputed = [card.id for card in frame.scene.board.centre if card.mark == "disputed"]
        cursor = frame.selection.cursor
        followed = disputed[-1] if disputed and cursor is None else cursor
        if followed != self._followed:
            self._followed = followed
            self.call_after_refresh(self._scroll_to_card, followed)

    def _scroll_to_card(self, card: int | None) -> None:
        for area in (self.query_one("#table"), self.query_one("#hand")):
            for part in area.query(Part) if area.max_scroll_y else ():
                if part.display and part.item.action == f"click({card})":
                    part.scroll_visible(animate=False, immediate=True)


def _fitted(lines: dict[str, int], rows: int, story: int) -> tuple[dict[str, int], int, int]:
    """The largest cards that fit, the rows of the hand, and those of the story."""
    rows -= story
    reserves = sum(lines.values()) - lines["centre"] - lines["held"] - lines["mine"]
    for centre, held in HEIGHTS:
        table, hand = centre * lines["centre"] + reserves, held * lines["held"] + lines["mine"]
        if table + hand <= rows:
            break
    hand = min(hand, max(rows - table, rows // 3))
    spare = max(0, rows - table - hand)
    return {"centre": centre, "held": held}, hand, story + min(spare, 2 + spare // 3)


def _seats(seats: Sequence[QamokiSeat], window: int) -> list[Item]:
    """With the bots' levels, if they all fit."""
    width = window // max(1, len(seats))
    counts = [
        f"{' · ' if width > 14 else ':'}{seat.cards}{'…' * seat.stuck}"
        + (f" ★{seat.score}" if seat.score is not None and width > 12 else "")
        for seat in seats
    ]
    room = width - max(map(len, counts), default=0) - 1 - (width > 12)
    titled = all(len(seat.title) <= room for seat in seats)
    items = []
    for seat, count in zip(seats, counts, strict=True):
        name = seat.title if titled else shortened(seat.name, room)
        style = widgets.KEY if seat.active else "$secondary" if seat.stuck else ""
        items.append(
            Item(Content.styled(f"{'▸' if seat.active else ' '}{name}{count} "[:width], style))
        )
    return items
