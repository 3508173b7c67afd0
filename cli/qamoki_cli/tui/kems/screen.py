"""The screen of Kem's: rivals down the sides, the partner across, the hand below the centre."""

from collections.abc import Sequence
from math import ceil
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content

from qamoki_cli.tui import widgets
from qamoki_cli.tui.driver import Frame, Selection
from qamoki_cli.tui.kems.controls import CENTRE_KEYS, HAND_KEYS
from qamoki_cli.tui.kems.seats import RED_SUITS, SHOUT, SeatBox
from qamoki_cli.tui.keys import bindings
from qamoki_cli.tui.screen import SHARED_KEYS, TableScreen
from qamoki_cli.tui.widgets import Item, Part, Shelf
from qamoki_nlp.host.boards import KemsBoard, PlayingCard
from qamoki_nlp.language import Catalogue

tr = Catalogue("matches")

SEAT_ROWS, OTHER_ROWS = 5, 3  # the title, the gestures and the buttons
FUSE = 12


def card_item(card: PlayingCard, look: str = "", action: str = "") -> Item:
    face = f" {card.rank:<6}\n{card.suit:^7}\n{card.rank:>6} "
    return Item(face, f"playing-card {look} {'red' * (card.suit in RED_SUITS)}", action)


LOGO = [card_item(PlayingCard(0, *face), "gold") for face in zip("KEMS", "♠♥♦♣", strict=True)]


class KemsScreen(TableScreen):
    SMALLEST = 80, 24
    KEYS: ClassVar = {
        **{f"card {key}": key for key in HAND_KEYS + CENTRE_KEYS},
        **{f"letter {key}": key for key in "abeghlnostvwy"},
        "card 6": "6,minus",  # on AZERTY one key is both
        "pass": "space",
        "kems": "k",
        "double": "d",
        "contre": "c",
        "accuse": "enter",
        "next rival": "right,down,tab",
        "last rival": "left,up",
        "cancel": "escape,backspace",
        "agree": "enter",
        "review": "enter",
        "skip": "escape",
        "pause": "p,escape",
        "faster": "up,plus,add",
        "slower": "down,subtract",
        **SHARED_KEYS,
    }
    BINDINGS: ClassVar = bindings(KEYS)
    ABOUT_KEYS = tr(
        "1 to 4: the card to put down. 5 to 8: the card to take (no Shift on AZERTY). Space: "
        "pass. Each gesture has its letter. K: Kem's. D: Double. C: Contre, then ← → to aim and "
        "Enter. P: pause. ↑ ↓: speed. Cards, keys and rivals can be clicked. The match is saved "
        "at every move."
    )

    def compose_table(self) -> ComposeResult:
        scene = self.driver.frame().scene
        count, self.me = len(scene.board.seats), max(scene.seat, 0)
        self.boxes = [SeatBox() for _ in range(count)]
        mine, *around = self.boxes[self.me :] + self.boxes[: self.me]
        across = count // 2 - 1
        with Vertical(id="room"), Horizontal(id="felt"):
            yield Vertical(Vertical(*around[:across][::-1], classes="rivals"), mine, classes="side")
            with Vertical(id="middle"):
                yield Center(around[across])
                yield Vertical(
                    Part("status"), Shelf("middle-cards"), Shelf("middle-keys"), id="pool"
                )
                yield Shelf("own-cards")
                yield Shelf("own-keys")
            yield Vertical(
                Vertical(*around[across + 1 :], classes="rivals"), Part("sign"), classes="side"
            )
        yield Part("prompt")
        yield Shelf("gestures")

    def draw_table(self, frame: Frame, prompt_rows: int) -> None:
        board: KemsBoard = frame.scene.board
        selection, hand = frame.selection, board.hand
        rows = self.app.size.height - OTHER_ROWS - max(2, prompt_rows)
        low = rows < SEAT_ROWS * len(board.seats) // 2
        for number, (box, seat) in enumerate(zip(self.boxes, board.seats, strict=True)):
            box.show_seat(
                seat, number, board.target, number == selection.cursor, low and number == self.me
            )
        self.part("status").show(Item(_status(board, frame.scene.now)))
        self.shelf("middle-cards").display = self.shelf("middle-keys").display = board.playing
        keyed = selection.playable and board.playing
        self._draw_cards(
            "middle", board.centre, CENTRE_KEYS * keyed, selection, bool(selection.held)
        )
        self._draw_cards(
            "own", hand.cards, HAND_KEYS * keyed, selection, not selection.held, hand.four_of_a_kind
        )
        self._draw_gestures(board, selection, low)

    def _draw_cards(
        self,
        name: str,
        cards: Sequence[PlayingCard],
        keys: str,
        selection: Selection,
        bright: bool,
        gold: bool = False,
    ) -> None:
        items, caps = [], []
        for place, card in enumerate(cards):
            key, held = keys[place : place + 1], card.id in selection.held
            look = (
                "gold raised" if held else "dim" if card.id in selection.dimmed else "gold" * gold
            )
            action = f"command('card {key}')"
            items.append(card_item(card, look, action))
            style = widgets.QUIET_KEY if bright else "$secondary"
            caps.append(Item(Content.styled(key and f" {key} ", style), action=action))
        self.shelf(f"{name}-cards").show(items or [Item("", "no-card")] * len(HAND_KEYS))
        self.shelf(f"{name}-keys").show(caps)

    def _draw_gestures(self, board: KemsBoard, selection: Selection, low: bool) -> None:
        items, reminder, sign = [], Item(""), selection.sign or board.sign
        for each in board.gestures:
            ours, action = each.gesture == sign, f"command('letter {each.letter}')"
            key = Content.styled(
                f" {each.letter.upper()} ", widgets.KEY if ours else widgets.QUIET_KEY
            )
            name = Content.styled(each.name, "bold $accent" if ours else "")
            items.append(Item(key + ("★" if ours else " ") + name, action=action))
            if ours:
                shown = key + " " + name if selection.playable else name
                rows = [Content(), shown, Content(board.sign_note)]
                reminder = Item(widgets.stacked(rows[low:]), "seat", action)
        self.shelf("gestures").show(items if selection.playable else [])
        widgets.entitle(self.part("sign"), board.sign_title)
        self.part("sign").show(reminder)


def _status(board: KemsBoard, now: int) -> Content:
    if not board.playing:
        banner = [Content.styled(f"  {board.banner.upper()}  ", SHOUT), Content()] * bool(
            board.banner
        )
        return widgets.stacked([*banner, *map(widgets.toned, board.notes)])
    if board.countdown is None:
        return Content.styled(board.status, "$secondary")
    start, end = board.countdown.start, board.countdown.end
    left = max(0, ceil(FUSE * (end - now) / (end - start)))
    style = "bold $primary" if board.centre and left > FUSE // 3 else "bold $accent"
    return Content.assemble(
        (f"{board.status} {'━' * left}", style), ("─" * (FUSE - left), "#2f5a4e")
    )
