"""The daily puzzle, whichever it is today."""

from playwright.sync_api import expect


def follow_a_hint(phone):
    phone.tap("[data-do=hint]")
    phone.tap("[data-do=hint]")
    phone.tap(".hand [data-suggested]")
    phone.tap(".centre [data-suggested]")
    phone.tap("[data-do][data-suggested]")


def test_the_puzzle_is_solved_across_a_reload_and_a_restart_and_recorded(server, new_phone):
    phone = new_phone().visit(server)
    phone.tap("[data-game=puzzle] [data-main]")
    hand = phone.ids(".hand .word")
    phone.look("puzzle")
    follow_a_hint(phone)
    phone.tap("[data-do=undo]")
    assert sorted(phone.ids(".hand .word")) == sorted(hand)

    follow_a_hint(phone)
    phone.page.reload()
    expect(phone(".hand .word")).to_have_count(len(hand) - 1)
    server.restart([phone])
    for _ in hand[1:]:
        follow_a_hint(phone)
    expect(phone(".results pre")).to_contain_text("☆☆☆")
    phone.look("puzzle-solved")
    phone.tap(".results .action")
    expect(phone.toast).to_have_text("Copié.")

    phone.tap(".dock [data-send=leave]")
    phone.tap("[data-send=record]")
    expect(phone(".page")).to_contain_text("éfi")
    phone.look("record")


def test_giving_up_asks_first_and_shows_a_solution(server, new_phone):
    phone = new_phone().visit(server)
    phone.tap("[data-game=puzzle] [data-main]")
    cards = len(phone.ids(".hand .word"))
    phone.tap("[data-do=giveup]")
    assert phone.ask == "play"
    phone.tap(".danger")
    phone.tap(".dock [data-send=review]")
    assert phone(".page p").count() >= cards
