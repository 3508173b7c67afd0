"""The first screen and a table's room."""

import json

from playwright.sync_api import expect

from tests.cli.web.play.phone import gather, start


def test_people_gather_choose_teams_and_see_the_settings(server, new_phone):
    ana, bob = (new_phone().visit(server) for _ in range(2))
    expect(ana(".home")).to_be_visible()
    ana.look("home")
    gather([ana], "kems", ["Ana"], target="2")
    expect(bob("[data-table]")).to_contain_text("Ana")
    bob.look("home-with-a-table")

    bob(".name input").fill("<b>Bob</b>")
    bob.tap("[data-send=join]")
    expect(ana("[data-team='0'] bdi")).to_have_text(["Ana", "<b>Bob</b>"])
    expect(ana("[data-team='0'] .avatar")).to_have_text(["A", "b"])
    expect(bob(".setting[data-key=target] b")).to_have_text("2")
    expect(bob("[data-send=start], .setting button, .setting select")).to_have_count(0)
    ana.look("room-kems")

    bob(".name input").fill("Robert")
    ana.set("target", "3")
    expect(bob(".setting[data-key=target] b")).to_have_text("3")
    expect(bob(".name input")).to_have_value("Robert")
    expect(bob(".name input")).to_be_focused()
    bob.page.keyboard.press("Enter")
    bob.tap("[data-team='1'] [data-key=sit]")
    expect(ana("[data-team='1']")).to_contain_text("Robert")

    ana.tap("[data-key=remove]")
    expect(ana(".sheet")).to_contain_text("Retirer Robert")
    expect(bob(".room")).to_be_visible()
    ana.tap(".danger")
    expect(bob(".home")).to_be_visible()
    expect(bob.toast).not_to_be_empty()
    expect(bob(".name input")).to_have_value("Robert")


def test_language_and_theme_are_kept(table_server, new_phone):
    phone = new_phone().visit(table_server)
    phone.tap("[lang=en]")
    phone.page.get_by_role("button", name="Dark theme").tap()
    phone.page.reload()
    expect(phone(".name")).to_have_text("Your name")
    expect(phone.page.locator("html")).to_have_attribute("lang", "en")
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_rules_open_over_the_match_and_back_closes_them(table_server, new_phone):
    phone = new_phone().visit(table_server)
    phone.tap("[data-game=qamoki] [data-send=open][data-main]")
    phone.tap(".bar .round")
    phone.look("menu")
    phone.tap(".menu [data-send=rules]")
    expect(phone.page.get_by_role("dialog", name="Règles")).to_contain_text("syllabe")
    phone.look("rules")
    phone.page.go_back()
    expect(phone(".sheet")).to_have_count(0)

    phone.menu("leave")
    phone.look("confirm")
    phone.page.keyboard.press("Escape")
    expect(phone(".match")).to_be_visible()
    phone.menu("leave")
    phone.tap(".danger")
    expect(phone(".home")).to_be_visible()


def test_a_hidden_page_lets_go_of_its_seat_and_comes_back_to_it(server, new_phone):
    ana, bob = phones = [new_phone().visit(server) for _ in range(2)]
    gather(phones, "qamoki", ["Ana", "Bob"])
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    bob.page.evaluate(hide, True)
    expect(ana("[data-absent]")).to_contain_text("Bob")
    bob.page.evaluate(hide, False)
    expect(ana("[data-absent]")).to_have_count(0)
    start(phones)

    bob.menu("away")
    expect(bob(".prompt")).to_contain_text("robot")
    bob.look("away")
    bob.tap(".dock [data-send=away]")
    expect(bob(".prompt")).not_to_contain_text("robot")


def test_a_first_visit_that_gets_no_socket_is_told_so(table_server, new_phone):
    phone = new_phone()
    phone.page.add_init_script("WebSocket = class { close() {} }")
    phone.visit(table_server)
    expect(phone.page.locator("#connection")).to_contain_text("Les jeux ne répondent pas")


def test_kems_alone_waits_while_the_rules_are_read(table_server, new_phone):
    phone, times = new_phone(), []

    def note(text):
        if (message := json.loads(text))["type"] == "scene":
            times.append(message["scene"]["now"])

    phone.page.on("websocket", lambda socket: socket.on("framereceived", note))
    phone.visit(table_server).tap("[data-game=kems] [data-send=open][data-main]")
    phone.tap("[data-do=agree]")
    phone.menu("rules")
    expect(phone(".page")).to_be_visible()
    phone.settle()
    paused = len(times) - 1
    phone.page.wait_for_timeout(2000)
    phone.page.keyboard.press("Escape")
    phone.settle()
    assert times[paused + 1] == times[paused]
    for _ in range(100):
        if times[-1] == times[paused]:
            phone.page.wait_for_timeout(200)
    assert times[-1] > times[paused]
