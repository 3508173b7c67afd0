"""Whole matches of Qamoki. People vote and bluff, so the referee's ideas decide nothing."""

import time
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.cli.web.play.phone import LARGE_SCREEN, gather, start

LONGEST_PLAY = 240  # seconds


def lay_a_card(phone):
    """Bluff with the first card, or pass where only a syllable will do."""
    told = phone(".match").get_attribute("data-told")
    phone.tap_if_there(".hand [aria-pressed=true]")
    phone.tap_if_there(".hand .word")
    if phone.tap_if_there(".centre [data-open]"):
        phone.tap_if_there("[data-do=beside]") or phone.tap_if_there("[data-do=cover]")
    if phone(".match").get_attribute("data-told") == told:
        phone.tap_if_there(".cancel")
        phone.tap_if_there("[data-do=pass]")


def play(phones, until):
    deadline = time.monotonic() + LONGEST_PLAY
    for phone in cycle(phones):
        if found := until():
            return found
        if time.monotonic() > deadline:
            break
        if not phone.tap_if_there("[data-do=allow], [data-do=ready]") and phone.ask == "play":
            lay_a_card(phone)
        elif phone.ask == "race":
            phone.tap_if_there("[data-do=pass]")
    pytest.fail("The match does not move on.")


def contest(phones):
    """Whoever must plead, once someone has found a card to contest."""
    for phone in phones:
        phone.tap_if_there("[data-do=contest]")
    return next((phone for phone in phones if phone(".blank").count()), None)


def test_three_people_contest_plead_vote_and_finish_across_a_restart(server, new_phone):
    phones = [new_phone().visit(server) for _ in range(3)]
    gather(phones, "qamoki", ["Ana", "Bob", "Cléo"], bots="0", rounds="1")
    phones[0].look("room-qamoki")
    screen = new_phone(**LARGE_SCREEN).visit(server)
    screen.tap("[data-send=watch]")
    screen.picture("onlooker-room")
    start(phones)
    expect(phones[1](".prompt")).to_contain_text("Vite")
    phones[1].look("opening-race")

    owner = play(phones, lambda: contest(phones))
    voters = [phone for phone in phones if phone is not owner]
    disputed = owner.ids("[data-mark=disputed]")
    owner(".blank input").fill("<i>deux mots</i>")
    server.restart([*phones, screen])
    expect(owner(".blank input")).to_have_value("<i>deux mots</i>")
    owner.look("plea")
    owner.tap("[data-do=plead]")
    expect(voters[0](".story")).to_contain_text("<i>deux mots</i>")
    expect(voters[0]("[data-do=vote]")).to_have_count(2)
    voters[0].look("vote")
    screen.picture("onlooker-qamoki")
    for voter in voters:
        voter.tap("[data-do=vote][data-key=Non]")
    expect(owner(f".hand [data-card='{disputed[-1]}']")).to_be_visible()

    hand = owner.ids(".hand .word")
    owner.page.reload()
    expect(owner(".hand")).to_be_visible()
    assert owner.ids(".hand .word") == hand
    expect(screen(".hand, [data-do]")).to_have_count(0)

    play(phones, lambda: phones[0].ask == "over")
    for phone in (*phones, screen):
        expect(phone(".results li")).to_have_count(3)
        expect(phone(".results li[data-won]")).to_have_count(1)
    phones[0].look("results")
    screen.picture("onlooker-results")
    phones[0].tap(".dock [data-send=review]")
    expect(phones[0](".page p").first).to_be_visible()
    phones[0].look("review")
    phones[1].tap(".dock [data-send=again]")
    expect(phones[0](".hand .word")).to_have_count(6)
    expect(phones[0](".sheet")).to_have_count(0)


def test_a_match_of_two_deals_for_children_ends_on_points(server, new_phone):
    phones = [new_phone(reduced_motion="no-preference").visit(server) for _ in range(2)]
    gather(phones, "qamoki", ["Ana", "Bob"], variant="QAMOKID", bots="0", rounds="2")
    start(phones)
    play(phones, lambda: phones[0](".results").count())
    expect(phones[0]("[data-do=ready]")).to_be_visible()
    phones[0].picture("between-deals")
    play(phones, lambda: phones[0].ask == "over")
    expect(phones[1](".results li").first).to_contain_text("points")
    expect(phones[0].page.locator(".floating")).to_have_count(0)


def test_proko_is_played_by_all_at_once(server, new_phone):
    ana, bob = phones = [new_phone().visit(server) for _ in range(2)]
    gather(phones, "qamoki", ["Ana", "Bob"], variant="QAMOKI-PROKO", bots="0", rounds="1")
    start(phones)
    bob.tap(".hand .word")
    bob.look("proko")
    bob.tap("[data-do=setaside]")
    expect(bob(".hand .word")).to_have_count(7)

    bob.tap(".hand .word")
    for left in reversed(range(6)):
        ana.tap(".hand .word")
        ana.tap(".centre [data-open]")
        expect(ana(".hand .word")).to_have_count(left)
        bob.tap_if_there("[data-do=allow]")
        expect(ana("[data-mark=disputed]")).to_have_count(0)
        expect(bob(".hand [aria-pressed=true]")).to_have_count(1 if left else 0)
    expect(bob(".results [data-won]")).to_contain_text("Ana")
