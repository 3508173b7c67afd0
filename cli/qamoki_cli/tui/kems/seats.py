"""A player: name and score, face and gesture, last swap or shown hand."""

from textual.content import Content

from qamoki_cli.tui import widgets
from qamoki_cli.tui.widgets import Item, Part
from qamoki_nlp.host.boards import KemsSeat, PlayingCard

LONGEST_NAME = 8
MOST_PIPS = 7
RED_SUITS = "♥♦"
SHOUT = "bold $background on $foreground"
HAIR = (".---.", "/^^^\\", ",|||,", ".~~~.", "_///_", "(@@@)", ".'''.", "_vvv_")
# A face knows its gesture, never whether it is a sign.
FACES = {
    "calm": ("  #####  ", " ( o o ) ", "  \\ - /  "),
    "glad": ("  #####  ", " ( ^ ^ ) ", "  \\ v /  "),
    "glum": ("  #####  ", " ( . . ) ", "  \\ ~ /  "),
    "shouting": ("  #####  ", " ( O O ) ", "  \\ O /  "),
    "ear": ("  #####  ", " ( o o )@", "  \\ - / |"),
    "nose": ("  #####  ", " ( o@o ) ", "  \\ | /  "),
    "wink": ("  #####  ", " ( o - ) ", "  \\ v /  "),
    "cough": ("  #####  ", " ( > < ) ", "  \\ o /=3"),
    "yawn": ("  ##### z", " ( - - ) ", "  \\ O /  "),
    "hair": (" @#####  ", "|( o o ) ", "  \\ - /  "),
    "tap": ("  #####  ", " ( o o ) ", "_@\\ - /  "),
    "stretch": ("@ ##### @", "\\( - - )/", "  \\ o /  "),
}


class SeatBox(Part):
    _shown: object = None

    def show_seat(self, seat: KemsSeat, number: int, target: int, accused: bool, low: bool) -> None:
        """`low` leaves out the first row, where the window has no room for it."""
        if self._shown == (seat, accused, low):
            return
        self._shown = seat, accused, low
        pips = "●" * seat.score + "○" * (target - seat.score)
        name = Content.styled(f"{'▸ ' * accused}{seat.name[:LONGEST_NAME]}", "bold")
        self.border_title = name + f" {pips if target <= MOST_PIPS else f'{seat.score}/{target}'}"
        self.border_subtitle = _foot(seat)
        beside = (
            Content.styled(f" {seat.role}", "$secondary"),
            _caption(seat),
            Content.styled(seat.passed and f" ✓ {seat.passed}", "$secondary"),
        )
        face = (Content(row.replace("#####", HAIR[number])) for row in FACES[seat.face])
        rows = [row + words for row, words in zip(face, beside, strict=True)]
        classes = f"seat {'accused' if accused else f'team-{seat.team}'}"
        self.show(Item(widgets.stacked(rows[low:]), classes, f"click({number})"))


def _caption(seat: KemsSeat) -> Content:
    if seat.signing:
        return Content.styled(f" ★ {seat.caption} ", widgets.KEY)
    if seat.face == "shouting":
        return Content.styled(f" {seat.caption}! ", SHOUT)
    return Content.styled(seat.caption and f" {seat.caption} ", "bold on #3b6b5d")


def _foot(seat: KemsSeat) -> Content:
    if seat.hand:
        return Content(" ").join(_small(card, seat.hand.four_of_a_kind) for card in seat.hand.cards)
    if seat.swap:
        return Content.assemble("+", _small(seat.swap.took), (f" −{seat.swap.gave}", "$secondary"))
    return Content()


def _small(card: PlayingCard, gold: bool = False) -> Content:
    ink = "#b3121f" if card.suit in RED_SUITS else "#1b1b1b"
    return Content.styled(f"{card!s:>3}", f"bold {ink} on {'#ffd36b' if gold else '#f6efdc'}")
