"""Kem's in real time."""

import pytest
from playwright.sync_api import expect

from qamoki_nlp.engine.rules import ONLOOKER, Player
from qamoki_nlp.games.kems.setup import Options
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.tables import new_kems
from qamoki_nlp.language import Language
from tests.cli.web.play.phone import LARGE_SCREEN, gather, start

HAND, CENTRE = "[data-half=give] .playing", "[data-half=take] .playing"
# Picks both cards of a swap with no time between.
SWAP = """(take) => {
    document.querySelector("[data-half=give] [aria-pressed=false]").click();
    document.querySelector(`[data-half=take] [data-card="${take}"]`)?.click();
}"""


def agree(phones, signs):
    for phone, sign in zip(phones, signs, strict=True):
        phone.tap(f"[data-gesture={sign}]")
        phone.tap("[data-do=agree]")
    for phone in phones:
        expect(phone("[data-do=kems]")).to_be_visible()


def race(winner, loser):
    """The loser has picked the card too. The clock may sweep the centre first: then try again."""
    for _ in range(5):
        expect(loser(CENTRE)).to_have_count(4)
        wanted = loser.ids(CENTRE)[0]
        loser.tap_if_there(f"[data-card='{wanted}']")
        winner.page.evaluate(SWAP, wanted)
        winner.settle()
        if wanted in winner.ids(HAND):
            return wanted
    pytest.fail("No swap went through.")


def test_four_people_sign_race_and_call_across_a_restart(server, new_phone):
    ana, bob, cleo, dan = phones = [new_phone().visit(server) for _ in range(4)]
    gather(phones, "kems", ["Ana", "Bob", "Cléo", "Dan"], target="2")
    start(phones)
    ana.tap("[data-gesture=wink]")
    ana.tap("[data-do=agree]")
    expect(bob("[data-gesture=wink]")).to_have_attribute("aria-pressed", "true")
    bob.look("kems-sign")
    agree([bob, cleo, dan], ["wink", "ear", "ear"])
    expect(cleo("[data-sign]")).to_have_attribute("data-gesture", "ear")

    kept = cleo.ids(HAND)
    won = race(ana, cleo)
    expect(cleo.toast).to_contain_text("Trop tard")
    assert cleo.ids(HAND) == kept

    # A gesture is too short to wait for on a slow machine, so its coming is noted.
    dan.page.evaluate("""new MutationObserver(() => {
        if (document.querySelector(".faces [data-face=wink]")) document.body.dataset.saw = "wink";
    }).observe(document.getElementById("screen"), { subtree: true, attributes: true })""")
    ana.tap("[data-gesture=wink]")
    expect(dan.page.locator("body")).to_have_attribute("data-saw", "wink")
    expect(dan("[data-face=wink]")).to_have_count(0)

    ana.page.reload()
    expect(ana(f"[data-half=give] [data-card='{won}']")).to_be_visible()
    server.restart(phones)
    assert cleo.ids(HAND) == kept

    # Nobody has four of a kind, so each call gives the others a point.
    bob.tap("[data-do=kems]")
    expect(dan(".verdict h2")).to_contain_text("Kem's")
    expect(dan(".faces .small-card")).to_have_count(12)
    dan.look("kems-round")
    agree(phones, ["nose", "nose", "ear", "ear"])
    ana.tap("[data-do=contre]")
    for phone in phones:
        expect(phone(".match")).to_have_attribute("data-ask", "over")
        expect(phone(".scores [data-team='1']")).to_contain_text("2/2")
    cleo.look("kems-over")
    cleo.tap(".dock [data-send=review]")
    expect(cleo(".page")).to_contain_text("oreille")


def test_someone_alone_plays_bots_to_the_end(server, new_phone):
    phone = new_phone(reduced_motion="no-preference").visit(server)
    phone.tap("[data-game=kems] [data-main]")
    for _ in range(10):  # right or wrong, a call gives some team a point
        phone.tap("[data-do=agree]")
        phone.tap("[data-do=kems]")
        if phone.ask == "over":
            break
    expect(phone(".scores")).to_contain_text("5/5")


def among_bots(players):
    seats = [Player("Ana"), *(Player(f"Robot {number}", "easy") for number in range(1, players))]
    return Host(new_kems(1, seats, Options()))


def hunting(host):
    host.submit(0, {"do": "agree", "sign": "yawn"})
    for _ in range(100):
        host.advance(200)
        if any(seat.swap for seat in host.scene(0, Language("fr")).board.seats):
            return host
    pytest.fail("No bot swaps.")


def test_a_swap_that_comes_too_late_says_so_and_keeps_the_card_picked(facing):
    host = hunting(among_bots(4))
    phone = facing(host)
    host.advance(8000)
    still_there = {str(card.id) for card in host.scene(0, Language("fr")).board.centre}
    gone = min(set(phone.ids(CENTRE)) - still_there)
    phone.tap(HAND)
    phone.tap(f"[data-card='{gone}']")
    expect(phone.toast).to_contain_text("Trop tard")
    expect(phone("[data-half] [aria-pressed=true]")).to_have_count(1)


def test_cards_are_swapped_by_dragging_and_by_keys(facing):
    phone = facing(hunting(among_bots(4)))
    wanted = phone.ids(CENTRE)[0]
    phone(CENTRE).first.drag_to(phone(HAND).first)
    expect(phone(f"[data-half=give] [data-card='{wanted}']")).to_be_visible()
    wanted = phone.ids(CENTRE)[1]
    phone.page.keyboard.type("26")
    expect(phone(f"[data-half=give] [data-card='{wanted}']")).to_be_visible()
    phone.page.keyboard.type("k")
    expect(phone(".verdict h2")).to_contain_text("Kem's")


@pytest.mark.parametrize("players", [4, 6, 8])
def test_faces_cards_and_calls_are_all_in_view(facing, players):
    host = hunting(among_bots(players))
    screen = facing(host, ONLOOKER, **LARGE_SCREEN)
    expect(screen(".faces li")).to_have_count(players)
    expect(screen("[data-half=give], [data-do]")).to_have_count(0)
    screen.picture(f"onlooker-kems-{players}")

    phone = facing(host, viewport={"width": 320, "height": 568})
    expect(phone(".faces li")).to_have_count(players - 1)
    for selector in (".faces .portrait", CENTRE, HAND, "[data-do=kems]"):
        expect(phone(selector).first).to_be_in_viewport(ratio=0.99)
    phone.look(f"kems-{players}")
    if players > 4:
        phone.tap("[data-do=accuse]")
        phone.look(f"kems-{players}-accusing")
    expect(phone("[data-do=contre]")).to_have_count(players - 2)
    phone.tap("[data-do=contre]")
    expect(phone(".verdict h2")).to_contain_text("Contre")
    phone.look(f"kems-{players}-round")
