"""Kem's in real time."""

import pytest
from playwright.sync_api import expect

from tests.cli.web.play.phone import gather, start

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


@pytest.mark.parametrize("players", ["4", "8"])
def test_the_centre_and_the_calls_are_in_view_among_bots(server, new_phone, players):
    phone = new_phone().visit(server)
    gather([phone], "kems", ["Ana"], players=players, level="facile")
    screen = new_phone(viewport={"width": 1280, "height": 720}, is_mobile=False).visit(server)
    screen.tap("[data-send=watch]")
    start([phone, screen])
    agree([phone], ["yawn"])
    expect(phone(".faces li")).to_have_count(int(players) - 1)
    expect(screen(".faces li")).to_have_count(int(players))
    expect(phone("[data-moved=took]").first).to_be_visible()
    screen.picture(f"onlooker-kems-{players}")
    phone.look(f"kems-{players}")
    phone.page.set_viewport_size({"width": 320, "height": 568})
    for selector in (".faces .portrait", CENTRE, HAND, "[data-do=kems]"):
        expect(phone(selector).first).to_be_in_viewport(ratio=0.99)
    if players == "8":
        phone.tap("[data-do=accuse]")
        expect(phone("[data-do=contre]")).to_have_count(6)
        phone.look("kems-accusing")
    phone.tap("[data-do=contre]")
    expect(phone(".verdict h2")).to_contain_text("Contre")
    phone.look(f"kems-{players}-round")
