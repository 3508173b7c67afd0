"""Drawing playing cards."""

from rich.style import Style

from qamoki_cli.tui.widgets import Piece, Row
from qamoki_nlp.games.kems.cards import suit_of
from qamoki_nlp.wording.kems import story
from qamoki_nlp.wording.kems.narrator import Narrator

WIDTH, HEIGHT = 7, 5
PAPER, GOLD, DIM = "#f6efdc", "#ffd36b", "#b5b29f"
INKS = ("#1b1b1b", "#b3121f", "#b3121f", "#1b1b1b")  # by suit
OUTLINE = Style(color="#2f5a4e")


def card_rows(card: int, narrator: Narrator, paper: str, key: str) -> list[Row]:
    return face(narrator.rank(card), suit_of(card), paper, key)


def face(rank: str, suit: int, paper: str, key: str | None = None) -> list[Row]:
    edge, ink = Style(color=paper), _ink(suit, paper)
    return [
        [Piece("▄" * WIDTH, edge, key)],
        [Piece(f" {rank:<{WIDTH - 1}}", ink, key)],
        [Piece(story.SUITS[suit].center(WIDTH), ink, key)],
        [Piece(f"{rank:>{WIDTH - 1}} ", ink, key)],
        [Piece("▀" * WIDTH, edge, key)],
    ]


def empty_place() -> list[Row]:
    inside = WIDTH - 2
    rows = [f"╭{'┄' * inside}╮", *[f"┆{' ' * inside}┆"] * (HEIGHT - 2), f"╰{'┄' * inside}╯"]
    return [[Piece(row, OUTLINE)] for row in rows]


def side_by_side(places: list[list[Row]]) -> list[Row]:
    return [
        [piece for part in parts for piece in (Piece(" "), *part)][1:]
        for parts in zip(*places, strict=True)
    ]


def small_card(card: int, narrator: Narrator, paper: str = PAPER) -> Piece:
    return Piece(f"{narrator.card(card):>3}", _ink(suit_of(card), paper))


def _ink(suit: int, paper: str) -> Style:
    return Style(color=INKS[suit], bgcolor=paper, bold=True)
