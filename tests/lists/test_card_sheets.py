import html
import re
import shutil
import subprocess

import pytest
from fontTools.ttLib import TTFont

from qamoki_nlp.language import Language
from qamoki_nlp.lists.decks import load_deck, with_jokers
from qamoki_nlp.lists.reports import card_sheets as sheets
from qamoki_nlp.lists.reports.silent_letters import silent_letters

MILLIMETRE = 72 / 25.4
BOX = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is missing")


def printed(path):
    """Each piece of text, with its box in millimetres."""
    page = subprocess.check_output(["pdftotext", "-bbox", path, "-"], encoding="utf-8")
    return [
        (html.unescape(text), *(float(edge) / MILLIMETRE for edge in box))
        for *box, text in BOX.findall(page)
    ]


def test_the_font_has_every_french_letter():
    letters = "àâäæçéèêëîïôöœùûüÿñ"
    assert set(map(ord, f"{letters}{letters.upper()}'-★·")) <= set(
        TTFont(sheets.FONT).getBestCmap()
    )


def test_jokers_are_in_the_proportions_of_the_box(small_deck):
    assert [card.word for card in with_jokers(small_deck.cards)[100:]].count("Pasmoki") == 4
    kid = with_jokers(small_deck.cards, junior=True)
    assert [card.word for card in kid if not card.junior] == ["Surmoki"] * 4


@needs_poppler
@pytest.mark.parametrize(
    "word", ["œsophage", "anticonstitutionnellement", "schtroumpfs", "wa" * 40, "bou-" * 19 + "m"]
)
def test_any_word_fits_its_card(referee, saved, tmp_path, word):
    sheets.write_cards(load_deck(saved(word), referee), tmp_path / "a.pdf", Language.FR)
    boxes = [box for box in printed(tmp_path / "a.pdf") if box[2] < 280]
    assert sorted("".join(box[0] for box in boxes)) == sorted(2 * word.upper())
    # The first of 3 by 6 cards, centred on the sheet.
    x, y = (210 - 3 * sheets.WIDTH) / 2, (297 - 6 * sheets.HEIGHT) / 2
    for _, left, top, right, bottom in boxes:
        assert x + sheets.FRAME < left < right < x + sheets.WIDTH - sheets.FRAME
        assert y + sheets.FRAME < top < bottom < y + sheets.HEIGHT - sheets.FRAME


@needs_poppler
def test_the_whole_deck_is_printed(qamoki, tmp_path):
    done = qamoki("deck", "print", "--out", tmp_path / "deck.pdf")
    assert "Word cards: 440. Jokers: 40. A4 sheets: 27." in done.stdout
    texts = [box[0] for box in printed(tmp_path / "deck.pdf")]
    assert [texts.count(mark) for mark in ("SURMOKI", "PASMOKI", "JUNIOR")] == [20, 20, 160]
    assert b"/FontFile2" in (tmp_path / "deck.pdf").read_bytes()


def test_nothing_to_print(qamoki, saved, tmp_path):
    done = qamoki("deck", "print", saved("caribou"), "--junior", "--out", tmp_path / "a.pdf")
    assert (done.returncode, (tmp_path / "a.pdf").exists()) == (2, False)
    assert "no junior word" in done.stderr


@needs_poppler
def test_cards_for_young_readers(qamoki, saved, tmp_path):
    source = saved("l'éléphant\nNoël\nchat\nloup\nours\nlion\nrat")
    options = ("--lowercase", "--silent-letters", "--no-shading", "--large", "--rules")
    done = qamoki("deck", "print", source, "--out", tmp_path / "a.pdf", *options)
    assert "Word cards: 7. Jokers: 2. A4 sheets: 3." in done.stdout
    boxes = printed(tmp_path / "a.pdf")
    assert {"éléphant", "Noël", "Shuffle,"} <= {box[0] for box in boxes}
    assert all(0 < left < right < 210 and 0 < bottom < 297 for _, left, _, right, bottom in boxes)


@pytest.mark.parametrize(
    "marked",
    ["chaT", "Hibou", "autoMnE", "sePt", "doiGT", "temPS", "oiseau", "pigeon", "grenouillE", "nez"],
)
def test_silent_letters(referee, marked):
    word = referee.lexicon.look_up(marked.lower()).words[0]
    silent = silent_letters(marked.lower(), "".join(word.readings[0].spoken))
    assert silent == {at for at, letter in enumerate(marked) if letter.isupper()}
