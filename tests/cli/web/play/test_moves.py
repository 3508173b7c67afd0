"""Each way to make a move of Qamoki, on tables laid out by hand."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from qamoki_nlp.games.qamoki.setup import Jokers, Variant
from qamoki_nlp.host import storage
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.qamoki.game import QamokiGame
from qamoki_nlp.language import Language
from qamoki_nlp.referee.house import House
from tests.games.qamoki.tables import KNOWLEDGE, Table
from tests.host.hosts import hosted


@pytest.fixture
def seated(facing):
    def seat(table, **options):
        game = QamokiGame(table.match)
        game.knowledge = KNOWLEDGE
        return facing(Host(game), **options)

    return seat


def card(word):
    return f".word[aria-label^={word.upper()}]"


def test_a_wrong_syllable_is_explained_and_the_card_stays_in_hand(seated):
    table = Table(["kalumet bogota _", "_"], "baraka colombie")
    phone = seated(table)
    phone.tap(card("baraka"))
    expect(phone.toast).to_contain_text("d'abord")
    phone.tap(card("kalumet"))
    phone.tap(card("colombie"))
    phone.look("on-or-beside")
    phone.tap("[data-do=cover]")
    expect(phone.toast).to_contain_text("syllabe")
    phone.look("refused")
    phone.tap(card("baraka"))
    phone.tap("[data-do=cover]")
    assert table.tops == ["kalumet", "colombie"]
    expect(phone.toast).to_be_empty()


def test_a_card_can_be_dragged_onto_a_pile(seated):
    table = Table(["kalumet _", "_"], "baraka colombie")
    phone = seated(table, reduced_motion="no-preference")
    phone(card("kalumet")).drag_to(phone(card("baraka")))
    phone.tap("[data-do=cover]")
    assert table.tops == ["kalumet", "colombie"]


def test_a_move_is_made_by_keyboard_and_told_to_a_screen_reader(seated):
    table = Table(["kalumet _", "_"], "baraka")
    phone = seated(table)
    phone.page.get_by_role("group", name="Votre main").get_by_role("button").first.focus()
    for key in ("Enter", "ArrowUp", "ArrowUp", "Enter", "Escape"):
        phone.page.keyboard.press(key)
    expect(phone("[aria-pressed=true]")).to_have_count(0)
    phone(card("kalumet")).focus()
    for key in ("Enter", "Shift+Tab", "Shift+Tab", "Enter", "Enter"):
        phone.page.keyboard.press(key)
    expect(phone.page.get_by_role("log")).to_contain_text("KALUMET sur BARAKA")
    expect(phone(".prompt")).to_be_focused()


def test_expert_jokers_take_a_word_and_a_cover(seated):
    table = Table(["surmoki pasmoki camembert _", "_"], "baraka périgord", jokers=Jokers.EXPERT)
    phone = seated(table)
    phone.tap(card("surmoki"))
    phone.tap(card("baraka"))
    expect(phone(".blank input")).to_be_focused()
    phone.page.keyboard.type("karibou")
    phone.look("announce")
    phone.page.keyboard.press("Enter")
    expect(phone(".centre [data-joker]")).to_have_attribute(
        "aria-label", "KARIBOU, SURMOKI, vient d'être posée"
    )

    phone.tap(card("pasmoki"))
    phone.tap(card("périgord"))
    expect(phone(".prompt")).to_contain_text("couvrira")
    phone.tap(card("camembert"))
    phone(".blank input").fill("normandie")
    phone.tap("[data-do=announce]")
    assert [(a.word, b.word) for a, b in table.state.claim.links] == [
        ("périgord", "normandie"),
        ("normandie", "camembert"),
    ]
    phone.look("jokers-laid")


def test_reserves_give_and_take_cards(seated):
    reserves = ["karibou _ _", "makaron _ _", "_ _ _", "_ _ _"]
    table = Table(
        ["_ _ _ _ _ _ _", "_", "_", "_"], "baraka kalumet _ _", reserves, variant=Variant.VIV
    )
    phone = seated(table)
    phone.tap(card("karibou"))
    phone.tap(card("baraka"))
    assert table.tops[0] == "karibou"
    phone.tap(card("kalumet"))
    phone.tap(card("makaron"))
    assert table.reserve(1)[0] == "makaron/kalumet"
    phone.look("reserves")


def test_thirty_piles_and_eight_seats_stay_readable(seated):
    words = "camembert spaghetti normandie périgord parmesan colombie cormoran mélodie"
    table = Table(["kimono judoka bogota taboulé _ _ _", *"_" * 7], words + " _" * 22, rounds=3)
    phone = seated(table)
    phone.look("thirty-piles")
    phone.page.set_viewport_size({"width": 320, "height": 568})
    sizes = phone(".centre .piece").evaluate_all(
        "pieces => pieces.map((piece) => parseFloat(getComputedStyle(piece).fontSize))"
    )
    assert len(sizes) == 90
    assert min(sizes) >= 12
    phone.tap(card("kimono"))
    phone(".centre .word").last.tap()
    expect(phone("[data-do=beside]")).to_be_in_viewport(ratio=1)
    phone.page.set_viewport_size({"width": 720, "height": 340})
    phone.picture("sideways")
    expect(phone("[data-do=beside]")).to_be_in_viewport(ratio=1)


def test_text_twice_as_large_fits_a_narrow_screen(seated):
    table = Table(["camembert spaghetti normandie _ _ _ _", "_", "_", "_"], "baraka périgord _ _")
    phone = seated(table)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.tap(card("camembert"))
    phone.tap(card("périgord"))
    phone.look("large-text")
    phone.tap("[data-do=beside]")
    assert table.state.claim


def test_a_ruling_won_on_appeal_is_named_before_it_is_kept(facing):
    table = Table(["kimono _", "_"], "colombie", levels=(None, "greedy"))
    phone = facing(hosted(table, store=storage.USERS_HOUSE))
    for selector in (card("kimono"), card("colombie"), "[data-do=beside]", "[data-do=no_plea]"):
        phone.tap(selector)
    phone.look("appeal")
    phone.tap("[data-do=appeal]")
    assert table.tops == ["colombie", "kimono"]
    phone.tap("[data-do=keep_ruling]")
    expect(phone(".sheet")).to_contain_text("kimono", ignore_case=True)
    phone.look("keep-the-ruling")
    assert House.load().rulings == ()
    phone.tap(".danger")
    expect(phone("[data-do=keep_ruling]")).to_have_count(0)
    assert [tuple(r) for r in House.load().rulings] == [("colombie", "kimono", "idea", "accepted")]


def test_a_long_review_is_read_to_its_end(facing, monkeypatch):
    monkeypatch.setattr("qamoki_nlp.lobby.pages.ROOM_FOR_LINES", 1)
    table = Table(["kalumet karibou makaron", "_"], "baraka", levels=(None, "greedy"))
    for target, word in pairwise(("baraka", "kalumet", "karibou", "makaron")):
        table.on(word, target)
    phone = facing(host := hosted(table))
    sections = host.review(0, Language.FR)
    lines = [line.text for _, some in sections for line in some]
    assert len(lines) > 1
    phone.tap(".dock [data-send=review]")
    for _ in lines[1:]:
        phone.tap(".page .action:text-is('Suite')")
    expect(phone(".page p")).to_have_text(lines)
    expect(phone(".page h3")).to_have_text([heading for heading, _ in sections if heading])
    expect(phone(".page .action")).to_have_count(0)


def test_a_question_does_not_repeat_the_story(facing):
    table = Table(["kimono _", "_"], "colombie")
    host = hosted(table)
    host.submit(0, {"do": "beside", "card": table.id("kimono"), "target": table.id("colombie")})
    phone = facing(host, seat=1)
    expect(phone(".prompt")).to_contain_text("KIMONO")
    expect(phone(".story")).not_to_contain_text("KIMONO")
    expect(phone.page.get_by_role("log").get_by_text("KIMONO")).to_have_count(1)


def test_piles_that_come_ahead_of_their_scene_are_played_on(seated, monkeypatch):
    monkeypatch.setattr("qamoki_nlp.lobby.limits.LONGEST_ANSWER", 1)
    table = Table(["kalumet _", "_"], "baraka colombie")
    phone = seated(table)
    for selector in (card("kalumet"), card("baraka"), "[data-do=cover]"):
        phone.tap(selector)
    expect(phone(".centre .word")).to_have_text(["KALUMET", "COLOMBIE"])
