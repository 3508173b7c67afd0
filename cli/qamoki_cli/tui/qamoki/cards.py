"""Drawing cards. Every state has a mark as well as a colour."""

from collections.abc import Sequence
from enum import Enum, IntEnum
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.style import Style

from qamoki_cli.tui.widgets import MUTED, Piece, Row, width_of
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.wording.controls import strip_controls

INK, FAINT_INK = "#1b1b1b", "#6b6250"
LOWER_EDGE = Style(underline=True)  # all that parts cards whose lines touch
NARROWEST, ROOMY, WIDEST = 15, 17, 26


class Size(IntEnum):
    """The rows that a line of cards takes."""

    TIGHT = 1
    SPACED = 2
    FULL = 3
    WITH_SOUNDS = 4


class Look(Enum):
    """Left mark, right mark, paper, and the shade of every other syllable."""

    PLAIN = " ", " ", "#f6efdc", "#dccb9c"
    RESERVE = " ", " ", "#cfdcdc", "#a9bfc0"
    JOKER = "★", "★", "#d9c8f5", "#bda3ea"
    FRESH = " ", "•", "#d3f0cf", "#a5d9a0"
    DISPUTED = "?", "?", "#ffc2b3", "#f79c86"
    HELD = "▴", "▴", "#ffd36b", "#eeb134"
    TITLE = " ", " ", "#ffd36b", "#eeb134"
    CURSOR = "▸", "◂", "#a9dcff", "#74bdf2"


class Slot(NamedTuple):
    card: int
    face: Card
    look: Look
    tag: str = ""  # one character: its key, or a sign that it hides another card


class Group(NamedTuple):
    slots: Sequence[Slot]
    title: str = ""  # a reserve has one, which takes the first place of its line


class Spread:
    """Groups of cards laid out on a grid."""

    def __init__(self, groups: Sequence[Group], width: int) -> None:
        longest = max((cell_len(s.face.word) for g in groups for s in g.slots), default=0)
        self.card_width = min(max(ROOMY if width >= 90 else NARROWEST, longest + 2), WIDEST)
        self.columns = max(2, (width + 1) // (self.card_width + 1))
        self.margin = (width + 1 - self.columns * (self.card_width + 1)) // 2
        self.lines: list[tuple[bool, list[Slot | str]]] = []
        for slots, title in groups:
            cells: list[Slot | str] = [title, *slots] if title else [*slots]
            for first in range(0, len(cells), self.columns):
                self.lines.append((bool(title), cells[first : first + self.columns]))

    def heights(self, size: Size) -> list[int]:
        small = size if size is Size.WITH_SOUNDS else Size.TIGHT
        return [small if in_reserve else size for in_reserve, _ in self.lines]

    def grid(self) -> list[dict[int, int]]:
        """For each line, the column of each card."""
        return [
            {cell.card: column for column, cell in enumerate(cells) if isinstance(cell, Slot)}
            for _, cells in self.lines
        ]

    def draw(self, size: Size) -> list[Row]:
        rows = []
        for (_, cells), height in zip(self.lines, self.heights(size), strict=True):
            drawn = [_cell(cell, Size(height), self.card_width) for cell in cells]
            for parts in zip_longest(*drawn, fillvalue=[]):
                row = [Piece(" " * self.margin)]
                for part in parts:
                    row += [*part, Piece(" " * (self.card_width + 1 - width_of(part)))]
                rows.append(row)
        return rows


@lru_cache(maxsize=512)
def _cell(cell: Slot | str, size: Size, width: int) -> list[Row]:
    middle = (
        [Piece(cell[:width].rjust(width), MUTED)] if isinstance(cell, str) else _word(cell, width)
    )
    if size is Size.TIGHT and isinstance(cell, Slot):
        return [[piece._replace(style=piece.style + LOWER_EDGE) for piece in middle]]
    if size < Size.FULL:
        return [middle, []][:size]
    if isinstance(cell, str):
        return [[], middle, [], []][:size]
    paper = cell.look.value[2]
    top, bottom = ([Piece(half * width, Style(color=paper), cell.card)] for half in "▄▀")
    if size is Size.FULL:
        return [top, middle, bottom]
    sounds = strip_controls(".".join(syllable.spoken for syllable in cell.face.syllables))
    sounds = f"/{sounds}/" if sounds else "joker"
    text = set_cell_size(" " * ((width - cell_len(sounds)) // 2) + sounds, width)
    return [top, middle, [Piece(text, Style(color=FAINT_INK, bgcolor=paper), cell.card)], bottom]


def _word(slot: Slot, width: int) -> Row:
    left, right, paper, shade = slot.look.value
    plain = Style(color=INK, bgcolor=paper, bold=True)
    faint = Style(color=FAINT_INK, bgcolor=paper)
    pieces = [strip_controls(piece) for piece in slot.face.pieces]
    room = width - 2
    dotted = cell_len("·".join(pieces)) <= room
    if cell_len("".join(pieces)) > room:
        pieces = [set_cell_size("".join(pieces), room - 1) + "…"]
    word: Row = []
    for number, piece in enumerate(pieces):
        if number and dotted:
            word.append(Piece("·", faint))
        shaded = Style(color=INK, bgcolor=shade, bold=dotted)
        word.append(Piece(piece, shaded if number % 2 else plain))
    spare = room - width_of(word)
    tagged = slot.tag and slot.look is not Look.CURSOR
    row = [
        Piece(slot.tag, faint) if tagged else Piece(left, plain),
        Piece(" " * (spare - spare // 2), plain),
        *word,
        Piece(" " * (spare // 2) + right, plain),
    ]
    return [piece._replace(value=slot.card) for piece in row]
