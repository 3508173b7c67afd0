"""A deck as A4 sheets to print and cut. Lengths are in millimetres, type sizes in points."""

import math
from collections.abc import Sequence
from itertools import accumulate, groupby
from pathlib import Path
from typing import NamedTuple

from fpdf import FPDF

from qamoki_nlp import paths
from qamoki_nlp.atomic import replacing
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.lists.reports.rules_sheet import add_rules
from qamoki_nlp.lists.reports.silent_letters import silent_letters
from qamoki_nlp.terms import Joker

tr = Catalogue("decks")


FONT = paths.shipped("data") / "fonts" / "DejaVuSansCondensed-Bold.ttf"
WIDTH, HEIGHT = 63.0, 44.0
LARGE = 1.5  # how much larger a large card is
SIDE_MARGIN, TOP_MARGIN = 6.0, 10.0  # at least
FRAME = 2.5  # inside the cut, so that unsteady scissors spoil nothing
TEXT_WIDTH, TEXT_HEIGHT = 54.0, 22.0
MARK_GAP, MARK_LENGTH = 1.0, 4.0
LARGEST_TYPE, SMALL_TYPE, ONE_LINE_DOWN_TO = 22.0, 7.5, 12.0
POINT = 25.4 / 72
PADDING, LINE_HEIGHT = 0.16, 1.65  # in ems

Colour = tuple[int, int, int]
INK, GREY, WHITE, GOLD = (29, 42, 48), (105, 120, 128), (255, 255, 255), (217, 140, 0)
SILENT = (150, 158, 163)
SHADES = ((176, 218, 230), (255, 240, 194))  # still two shades on a black-and-white printer
JOKER_COLOURS = {Joker.SURMOKI: (31, 98, 122), Joker.PASMOKI: (178, 66, 42)}
JOKER_HINTS = {
    Joker.SURMOKI: tr("joker: goes on a card"),
    Joker.PASMOKI: tr("joker: goes beside a card"),
}
FOOTER = tr("Sheet {page} of {pages} · Print at 100%, then cut from mark to mark.")


class Style(NamedTuple):
    lowercase: bool = False
    silent_letters: bool = False
    shading: bool = True
    large: bool = False
    rules: bool = False


BOX_STYLE = Style()


def write_cards(
    cards: Sequence[Card], out: Path, language: Language, style: Style = BOX_STYLE
) -> int:
    """Write word cards and jokers in their order, and return the number of sheets."""
    sheets = _Sheets(language, style)
    each = sheets.columns * sheets.rows
    pages = math.ceil(len(cards) / each)
    for number, card in enumerate(cards):
        page, place = divmod(number, each)
        if not place:
            sheets.start(FOOTER.say(language, page=page + 1, pages=pages))
        row, column = divmod(place, sheets.columns)
        sheets.draw(card, sheets.left + column * WIDTH, sheets.top + row * HEIGHT)
    if style.rules:
        add_rules(sheets.pdf, {card.joker for card in cards if card.joker}, language)
    with replacing(out) as draft:
        draft.write_bytes(sheets.pdf.output())
    return sheets.pdf.pages_count


class _Sheets:
    def __init__(self, language: Language, style: Style) -> None:
        self._language, self._style = language, style
        # Large cards are the same drawing in a larger unit.
        self._zoom = LARGE if style.large else 1.0
        self.pdf = FPDF(format="A4", unit=self._zoom / POINT)
        self.columns = int((self.pdf.w - 2 * SIDE_MARGIN) // WIDTH)
        self.rows = int((self.pdf.h - 2 * TOP_MARGIN) // HEIGHT)
        self.left = (self.pdf.w - self.columns * WIDTH) / 2
        self.top = (self.pdf.h - self.rows * HEIGHT) / 2
        self.pdf.set_title("Qamoki")
        self.pdf.set_lang(language.value)
        self.pdf.add_font("cards", fname=FONT)
        self.pdf.set_font("cards")

    def start(self, footer: str) -> None:
        pdf = self.pdf
        pdf.add_page()
        pdf.set_draw_color(INK)
        pdf.set_line_width(0.15)
        right, bottom = self.left + self.columns * WIDTH, self.top + self.rows * HEIGHT
        reach = MARK_GAP + MARK_LENGTH / self._zoom**2
        for x in (self.left + column * WIDTH for column in range(self.columns + 1)):
            pdf.line(x, self.top - reach, x, self.top - MARK_GAP)
            pdf.line(x, bottom + MARK_GAP, x, bottom + reach)
        for y in (self.top + row * HEIGHT for row in range(self.rows + 1)):
            pdf.line(self.left - reach, y, self.left - MARK_GAP, y)
            pdf.line(right + MARK_GAP, y, right + reach, y)
            # Once a strip is cut off, the margin's marks are gone: crosses take over.
            for x in (self.left + column * WIDTH for column in range(1, self.columns)):
                pdf.line(x - 1, y, x + 1, y)
                pdf.line(x, y - 1, x, y + 1)
        self._centred(footer, pdf.w / 2, bottom + reach + 2, SMALL_TYPE / self._zoom, GREY)

    def draw(self, card: Card, left: float, top: float) -> None:
        pdf = self.pdf
        x, y = left + WIDTH / 2, top + HEIGHT / 2
        pdf.set_draw_color(JOKER_COLOURS[card.joker] if card.joker else SHADES[0])
        pdf.set_line_width(0.9 if card.joker else 0.5)
        self._box(left + FRAME, top + FRAME, WIDTH - 2 * FRAME, HEIGHT - 2 * FRAME, "D")
        if card.joker:
            self._joker(card, card.joker, x, y)
            return
        self._syllables(card, x, y)
        # For the players across the table.
        with pdf.rotation(180, x, y):
            label = self._cased(card.word)
            size = min(SMALL_TYPE + 1.5, TEXT_WIDTH / (self._ems(label) * POINT))
            self._centred(label, x, y + 15, size, GREY)
        if card.junior:
            self._centred("★ JUNIOR", x, y + 15, SMALL_TYPE + 1, GOLD)

    def _joker(self, card: Card, joker: Joker, x: float, y: float) -> None:
        colour = JOKER_COLOURS[joker]
        # Two little cards: one on the other, or side by side.
        shift, drop = (2.0, 1.0) if joker is Joker.SURMOKI else (7.0, 0.0)
        self.pdf.set_line_width(0.5)
        for side, fill in ((-1, WHITE), (1, colour)):
            self.pdf.set_fill_color(fill)
            self._box(x - 6 + side * shift, y - 14 + side * drop, 12, 8.5, "DF")
        self._centred(self._cased(card.word), x, y + 3, LARGEST_TYPE, colour)
        self._centred(JOKER_HINTS[joker].say(self._language), x, y + 12.5, SMALL_TYPE, GREY)

    def _syllables(self, card: Card, x: float, y: float) -> None:
        # Unlike on a screen, hyphens stay: the shades show the cuts.
        pieces = [syllable.written for syllable in card.syllables if syllable.written]
        starts = list(accumulate(map(len, pieces), initial=0))
        sounds = "".join(syllable.spoken for syllable in card.syllables)
        silent = silent_letters("".join(pieces), sounds) if self._style.silent_letters else set()
        padding = PADDING if self._style.shading else 0
        widths = [self._ems(self._cased(piece)) + 2 * padding for piece in pieces]
        size, lines = _fit(widths)
        em = size * POINT
        top, height = y - len(lines) * LINE_HEIGHT * em / 2, LINE_HEIGHT * em
        for line in lines:
            left = x - sum(widths[at] for at in line) * em / 2
            for at in line:
                if self._style.shading:
                    self.pdf.set_fill_color(SHADES[at % 2])
                    self.pdf.rect(left, top, widths[at] * em, height - 0.3, style="F")
                greyed = {place - starts[at] for place in silent}
                self._letters(pieces[at], greyed, left + padding * em, top + height / 2, size)
                left += widths[at] * em
            top += height

    def _letters(self, text: str, greyed: set[int], left: float, y: float, size: float) -> None:
        for grey, places in groupby(range(len(text)), greyed.__contains__):
            run = self._cased("".join(text[place] for place in places))
            width = self._ems(run) * size * POINT
            self._centred(run, left + width / 2, y, size, SILENT if grey else INK)
            left += width

    def _cased(self, text: str) -> str:
        return text if self._style.lowercase else text.upper()

    def _box(self, left: float, top: float, width: float, height: float, style: str) -> None:
        self.pdf.rect(
            left, top, width, height, style, round_corners=True, corner_radius=height / 14
        )

    def _ems(self, text: str) -> float:
        return float(self.pdf.get_string_width(text) / self.pdf.font_size)

    def _centred(self, text: str, x: float, y: float, size: float, colour: Colour) -> None:
        self.pdf.set_font_size(size * self._zoom)
        self.pdf.set_text_color(colour)
        em = size * POINT
        self.pdf.text(x - self._ems(text) * em / 2, y + 0.36 * em, text)


def _fit(widths: Sequence[float]) -> tuple[float, list[list[int]]]:
    """The largest type at which the syllables fit, and their numbers line by line."""
    size = LARGEST_TYPE
    while True:
        room = TEXT_WIDTH / (size * POINT)
        lines: list[list[int]] = [[]]
        for at, width in enumerate(widths):
            if lines[-1] and sum(widths[other] for other in lines[-1]) + width > room:
                lines.append([])
            lines[-1].append(at)
        fits = max(widths) <= room and len(lines) * LINE_HEIGHT * size * POINT <= TEXT_HEIGHT
        if fits and (len(lines) == 1 or size <= ONE_LINE_DOWN_TO):
            return size, lines
        size *= 0.97
