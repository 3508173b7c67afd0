"""The page in a real Chromium, at the size of a phone."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

expect.set_options(timeout=20_000)


@pytest.fixture
def page(browser, table_server, request):
    context = browser.new_context(
        viewport={"width": 390, "height": 780},
        is_mobile=True,
        has_touch=True,
        locale="fr-FR",
        reduced_motion="reduce",
    )
    context.add_init_script("delete AbortSignal.timeout")  # as in iOS 15
    page = context.new_page()
    faults, addresses = [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
    page.on("request", lambda sent: addresses.append(sent.url))
    page.goto(table_server.address)
    yield page
    if folder := os.environ.get("QAMOKI_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{request.node.originalname}.png")
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    context.close()
    assert not faults
    assert all(address.startswith("http://127.0.0.1:") for address in addresses)


def dispute(page, a, b, via=None):
    page.fill("#a", a)
    if via:
        page.fill("#via", via)
    page.fill("#b", b)
    page.get_by_role("button", name="Arbitrer").tap()


def panel(page, kind):
    return page.locator(".outcome" if kind == "outcome" else f"#answer > [data-kind={kind}]")


def expect_verdicts(page, **verdicts):
    for kind, verdict in verdicts.items():
        expect(panel(page, kind)).to_have_attribute("data-verdict", verdict)


def test_an_accepted_syllable_stands_out_in_both_words(page):
    dispute(page, "CARIBOU", "TABOULE")
    expect_verdicts(page, syllable="accepted")
    expect(page.locator("mark b")).to_have_text(["bou", "bou"])
    expect(page.get_by_role("status")).to_contain_text("acceptée")
    expect(page.locator("#answer > :first-child h2")).to_contain_text("Oui")
    expect(panel(page, "outcome")).to_be_in_viewport(ratio=1)


def test_an_accepted_idea_has_its_evidence(page, referee):
    dispute(page, "SPAGHETTI", "PARMESAN")
    expect_verdicts(page, idea="accepted")
    evidence = referee.judge("SPAGHETTI", "PARMESAN").record()["idea"]["evidence"][0]
    expect(panel(page, "idea")).to_contain_text(evidence, ignore_case=True)


def test_a_refused_pair(page):
    dispute(page, "MELODIE", "CORMORAN")
    expect_verdicts(page, syllable="refused", idea="refused")
    expect(panel(page, "idea").get_by_role("heading")).to_contain_text("refusée")


def test_a_debatable_ruling_says_that_it_is_the_table_s(page):
    dispute(page, "kimono", "pyjama")
    expect_verdicts(page, idea="debatable")
    expect(panel(page, "idea")).to_contain_text("votre table")


def test_an_ambiguous_spelling_is_debatable_until_a_word_is_chosen(page):
    dispute(page, "MARCHE", "DEMARCHE")
    expect_verdicts(page, syllable="debatable")
    page.get_by_role("button", name="marche", exact=True).tap()
    expect_verdicts(page, syllable="accepted")
    expect(page.locator("#a")).to_have_value("marche")
    dispute(page, "Marche", "DEMARCHE")
    expect_verdicts(page, syllable="debatable")


def test_an_unknown_word_is_not_refused(page):
    dispute(page, "cabouzilonk", "macaron")
    expect_verdicts(page, syllable="accepted", idea="unknown")
    expect(panel(page, "syllable")).to_contain_text("devinée")


def test_a_typo_is_corrected_only_on_request(page):
    dispute(page, "camemberd", "normandie")
    expect_verdicts(page, idea="unknown")
    expect(page.locator("#a")).to_have_value("camemberd")
    page.get_by_role("button", name="camembert", exact=True).tap()
    expect_verdicts(page, idea="accepted")


def test_a_joker_names_the_link_that_fails(page):
    page.get_by_role("radio", name="Surmoki").check()
    dispute(page, "MACARON", "TABOULE", via="CARIBOU")
    expect_verdicts(page, outcome="accepted")
    dispute(page, "MACARON", "TABOULE", via="CALUMET")
    expect_verdicts(page, outcome="refused")
    expect(panel(page, "outcome")).to_contain_text("entre « calumet » et « taboulé »")


def test_a_pasmoki_shows_both_links(page):
    page.get_by_role("radio", name="Pasmoki").check()
    dispute(page, "PERIGORD", "CAMEMBERT", via="NORMANDIE")
    expect(panel(page, "idea")).to_have_count(2)


def test_the_keyboard_alone_completes_and_judges(page):
    page.focus("#a")
    page.keyboard.type("ELEPHA")
    expect(page.get_by_role("option").first).to_have_text("éléphant")
    for key in ("ArrowDown", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#a")).to_have_value("éléphant")
    expect(page.locator("#b")).to_be_focused()
    page.keyboard.type("fantôme\n")
    expect_verdicts(page, syllable="accepted")
    expect(page.get_by_role("region", name="Décision de l'arbitre")).to_be_focused()


def test_a_completion_can_be_tapped(page):
    page.fill("#b", "crocod")
    page.get_by_role("option", name="crocodile", exact=True).tap()
    expect(page.get_by_role("combobox", name="Carte jouée")).to_have_value("crocodile")


@pytest.mark.parametrize(
    "text", ["<script>alert(1)</script>", "\"'><img src=x onerror=alert(1)>", "مرحبا", "a&b=c#d"]
)
def test_typed_text_stays_text(page, text):
    dispute(page, text, "chat")
    expect(page.locator(".doubt")).to_contain_text(text)
    expect(page.locator("main script, main img")).to_have_count(0)


def test_a_long_word_does_not_widen_the_page(page):
    dispute(page, "anticonstitutionnellement" * 3, "chat")
    expect_verdicts(page, idea="unknown")


def test_settings_rule_again_and_are_remembered(page):
    dispute(page, "télé", "balai")
    expect_verdicts(page, syllable="accepted")
    page.get_by_role("checkbox", name="Distinguer").check()
    expect_verdicts(page, syllable="refused")
    with page.expect_request("**/api/judge?*strictness=lenient*"):
        page.get_by_role("radio", name="Indulgent").check()
    page.reload()
    expect(page.get_by_role("radio", name="Indulgent")).to_be_checked()
    expect(page.get_by_role("checkbox", name="Distinguer")).to_be_checked()


def test_recent_disputes_last_the_evening(page):
    for count, pair in enumerate([("calumet", "baraka"), ("mélodie", "cormoran")], start=1):
        dispute(page, *pair)
        expect(page.locator("#recent li")).to_have_count(count)
    page.reload()
    page.get_by_role("button", name="calumet").tap()
    expect_verdicts(page, syllable="accepted")
    expect(page.locator("#recent li strong")).to_have_text(
        ["mélodie · cormoran", "calumet · baraka"]
    )
    page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000 + 24 * 3600)
    page.reload()
    expect(page.locator("#recent")).to_be_hidden()


def test_switching_language_and_theme_keeps_the_dispute_and_lasts(page, table_server):
    dispute(page, "calumet", "baraka")
    expect_verdicts(page, syllable="accepted")
    page.get_by_role("button", name="Thème sombre").tap()
    page.get_by_role("button", name="English").tap()
    expect(panel(page, "syllable").get_by_role("heading")).to_contain_text("accepted")
    page.goto(table_server.address)
    expect(page.get_by_role("button", name="Ask the referee")).to_be_visible()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_the_theme_follows_the_phone(page):
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_missing_word_or_server_is_said_and_no_old_verdict_stays(page):
    dispute(page, "calumet", "")
    expect(page.get_by_role("alert")).to_have_text("Il manque la carte jouée.")
    dispute(page, "calumet", "baraka")
    expect_verdicts(page, syllable="accepted")
    page.context.set_offline(True)
    dispute(page, "chat", "chien")
    expect(page.get_by_role("alert")).to_contain_text("ne répond pas")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(panel(page, "outcome")).to_have_count(0)
    page.context.set_offline(False)
    page.get_by_role("button", name="Réessayer").tap()
    expect(panel(page, "outcome")).to_contain_text("chien")


def test_the_key_in_the_address_opens_the_whole_page(page, serve):
    with serve("--lan") as served:
        page.goto(served.address)
        dispute(page, "calumet", "baraka")
        expect_verdicts(page, syllable="accepted")


def test_enter_walks_through_a_joker_and_one_link_is_no_green_light(page):
    page.get_by_role("radio", name="Surmoki").check()
    page.focus("#a")
    page.keyboard.type("MACARON\nCALUMET\n")
    expect(page.locator("#b")).to_be_focused()
    expect(page.locator("#answer")).to_be_empty()
    page.keyboard.press("Enter")
    expect_verdicts(page, outcome="partial")
    expect(panel(page, "outcome")).to_contain_text("Seul ce lien")


def test_a_new_first_word_is_not_judged_against_the_last_card(page):
    dispute(page, "calumet", "baraka")
    expect_verdicts(page, syllable="accepted")
    page.focus("#a")
    page.keyboard.type("chat\n")
    expect(page.locator("#answer")).to_be_empty()
    page.keyboard.type("chaton\n")
    expect(page.locator(".outcome .words")).to_have_text("chat · chaton")
    page.get_by_role("button", name="Nouveau litige").tap()
    expect(page.locator("#a")).to_be_focused()
    expect(page.locator("#b")).to_have_value("")
    expect(page.locator("#answer")).to_be_empty()


def test_a_slow_server_shows_a_waiting_sign_then_gives_up(page):
    dispute(page, "calumet", "baraka")
    expect_verdicts(page, syllable="accepted")
    page.clock.install()
    page.route("**/api/judge?*", lambda route: None)
    dispute(page, "chat", "chien")
    expect(page.locator("#answer")).to_have_text("L'arbitre réfléchit…")
    expect(page.locator(".waiting")).to_be_in_viewport()
    page.clock.fast_forward(11_000)
    expect(page.get_by_role("alert")).to_contain_text("ne répond pas")


def test_a_verdict_has_its_address(page, table_server):
    page.goto(f"{table_server.address}?a=calumet&b=baraka")
    expect_verdicts(page, syllable="accepted")
    dispute(page, "mélodie", "cormoran")
    expect_verdicts(page, syllable="refused")
    page.reload()
    expect_verdicts(page, syllable="refused")
    page.go_back()
    expect_verdicts(page, syllable="accepted")
    expect(page.locator("#a")).to_have_value("calumet")


def test_a_past_dispute_keeps_its_standards_and_clearing_can_be_undone(page):
    dispute(page, "télé", "balai")
    expect_verdicts(page, syllable="accepted")
    page.get_by_role("button", name="Nouveau litige").tap()
    before = page.locator("#recent li").all_text_contents()
    page.get_by_role("checkbox", name="Distinguer").check()
    page.get_by_role("button", name="télé").tap()
    expect_verdicts(page, syllable="accepted")
    expect(page.locator("#recent li")).to_have_text(before)
    page.get_by_role("button", name="Rejuger").tap()
    expect_verdicts(page, syllable="refused")
    page.get_by_role("button", name="Effacer la liste").tap()
    expect(page.locator("#recent li")).to_have_count(0)
    page.get_by_role("button", name="Annuler").tap()
    page.reload()
    expect(page.locator("#recent li").nth(1)).to_have_text(before[0])


def test_a_picked_completion_is_taken_as_picked(page):
    page.fill("#b", "démarche")
    page.fill("#a", "marche")
    page.get_by_role("option", name="marche", exact=True).tap()
    page.get_by_role("button", name="Arbitrer").tap()
    expect_verdicts(page, syllable="accepted")
    expect(page.locator(".doubt", has_text="« marché »")).to_have_count(0)


def test_the_final_e_can_count(page):
    dispute(page, "tomate", "salade")
    expect(page.locator(".split b")).to_have_count(4)
    page.get_by_role("checkbox", name="e final").check()
    expect(page.locator(".split b")).to_have_text(["to", "ma", "te", "sa", "la", "de"])


def test_a_plea_is_heard_and_is_part_of_the_address(page):
    dispute(page, "mélodie", "cormoran")
    page.get_by_label("en commun").fill("oiseau")
    page.get_by_role("button", name="Plaider").tap()
    expect(panel(page, "idea")).to_contain_text("« oiseau »")
    page.reload()
    expect(page.get_by_label("en commun")).to_have_value("oiseau")


def test_the_table_decides_and_can_think_again(page, serve, qamoki):
    with serve("--lan") as served:
        page.goto(f"{served.address}&a=zurglub&b=cormoran")
        expect_verdicts(page, outcome="unknown")
        panel(page, "idea").get_by_role("button", name="On accepte").tap()
        expect(panel(page, "outcome")).to_contain_text("Oui : à côté")
        assert qamoki("judge", "cormoran", "zurglub", "--by", "idea").returncode == 0
        page.get_by_role("button", name="Retirer cette décision").tap()
        expect_verdicts(page, outcome="unknown")

        page.get_by_text("Vos mots et vos décisions").tap()
        page.get_by_label("Mot à apprendre").fill("zurglub")
        page.get_by_label("Il fait penser").fill("cormoran")
        page.get_by_role("button", name="Apprendre").tap()
        expect_verdicts(page, outcome="accepted")
        page.get_by_role("button", name="Retirer").tap()
        expect_verdicts(page, outcome="unknown")


def test_doubled_text_on_a_narrow_phone_cuts_no_word(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    page.get_by_role("radio", name="Pasmoki").check()
    dispute(page, "camemberd", "cormoran", via="mélodie")
    expect(panel(page, "idea")).to_have_count(2)
    page.get_by_text("Vos mots et vos décisions").tap()
    cut = page.evaluate("""() => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), cut = [];
        for (let node; (node = walker.nextNode()); ) {
            if (node.parentElement.closest(".unseen")) continue;
            for (const word of node.data.matchAll(/\\p{L}+/gu)) {
                const range = new Range();
                range.setStart(node, word.index);
                range.setEnd(node, word.index + word[0].length);
                if (range.getClientRects().length > 1) cut.push(word[0]);
            }
        }
        return cut;
    }""")
    assert cut == []
    label, field = (page.locator(part).bounding_box() for part in ("[for=via]", "#via"))
    assert label["y"] + label["height"] <= field["y"] + 1


def test_the_games_are_one_tap_away(page):
    page.get_by_role("link", name="Jouer").tap()
    expect(page.locator("#screen")).to_contain_text("Kem's")
