"""Word cards. Every state has a mark as well as a colour."""

from collections.abc import Sequence
from functools import lru_cache

from textual.content import Content

from qamoki_cli.tui.driver import Selection
from qamoki_cli.tui.widgets import Item
from qamoki_nlp.host.boards import CUT, WordCard

NARROWEST, ROOMY, WIDEST = 15, 17, 26
MARKS = {
    "cursor": "▸◂",
    "held": "▴▴",
    "disputed": "??",
    "joker": "★★",
    "fresh": " •",
    "waiting": " …",
}
FAINT, SHADED = "not bold #6b6250", "on #5a4600 18%"


def card_width(cards: Sequence[WordCard], window: int) -> int:
    longest = max((len(card.word) for card in cards), default=0)
    return min(max(ROOMY if window >= 90 else NARROWEST, longest + 2), WIDEST)


def look_of(card: WordCard, selection: Selection) -> str:
    if card.id == selection.cursor:
        return "cursor"
    if card.id in selection.held:
        return "held"
    return "joker" if card.joker and card.mark in ("", "fresh") else card.mark


@lru_cache(maxsize=512)
def card_item(card: WordCard, look: str, width: int, key: str = "") -> Item:
    marks = MARKS.get(look, "  ")
    room, pieces = width - 2, card.cut.split(CUT)
    if len("".join(pieces)) > room:
        pieces = ["".join(pieces)[: room - 1] + "…"]
    dot = Content.styled(CUT * (len(card.cut) <= room), FAINT)
    word = dot.join(Content.styled(p, SHADED if n % 2 else "") for n, p in enumerate(pieces))
    tag = "" if look == "cursor" else key or "+" * bool(card.under)
    spare = room - word.cell_length
    left, right = " " * (spare - spare // 2), " " * (spare // 2) + marks[1]
    text = Content.assemble((tag, FAINT) if tag else marks[0], left, word, right)
    return Item(text, f"card {look}", f"click({card.id})")
