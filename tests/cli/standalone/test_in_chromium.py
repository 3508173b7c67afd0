"""The built site on a phone."""

import json
import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from benchmarks.page import different_pairs
from qamoki_cli.standalone import building
from qamoki_nlp.engine.saves import read_save
from qamoki_nlp.host.tables import open_save
from tests.cli.standalone.conftest import CACHE, WebHost
from tests.cli.web.play.phone import Phone
from tests.cli.web.play.test_puzzle import follow_a_hint

SLOW = 180_000  # Python starts again at each page, on a machine that may be busy
PLEAS = ("animal", "on les trouve dans la cuisine")
JUDGE_ALL = """async (pairs) => {
    const { ask } = await import("./standalone/library.js");
    return Promise.all(pairs.map(([a, b, because]) => ask("judge", { a, b, because, lang: "en" })));
}"""
HURRY = """() => {
    const [now, wait, start] = [performance.now.bind(performance), setTimeout, performance.now()];
    performance.now = () => start + 30 * (now() - start);
    self.setTimeout = (work, delay) => wait(work, delay / 30);
}"""
SEND = """async (message) => {
    const { connection } = await import("./static/play/connection.js");
    return connection.send(message);
}"""
# Passes and lets everything pass, until the bots have won.
GIVE_WAY = """() => {
    const moves = ["pass", "allow", "vote", "ready"].map((name) => `[data-do=${name}]`);
    document.querySelector(moves.join())?.click();
    return document.querySelector(".match").dataset.ask === "over";
}"""


def new_phone(browser):
    phone = Phone(browser)
    phone.page.set_default_timeout(SLOW)
    return phone


def put_away(phone):
    phone.page.context.close()
    assert phone.faults == []
    assert all(re.match(r"(blob:)?http://127\.0\.0\.1:", url) for url in phone.addresses)


def says(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text, timeout=SLOW)


@pytest.fixture(scope="module")
def offline(browser, built, tmp_path_factory):
    """A phone that came once, and the address of a host that is no more."""
    host, phone = WebHost(built, tmp_path_factory.mktemp("host")), new_phone(browser)
    try:
        phone.page.goto(host.address)
        says(phone.page, "#notice", "Prêt, même sans réseau")
    finally:
        host.stop()
    yield phone, host.address
    put_away(phone)


@pytest.fixture
def lobby(offline):
    phone, address = offline
    if not phone.page.url.endswith("play.html"):
        phone.page.goto(address)
        phone.page.get_by_role("link", name="Jouer").tap()
    phone.settle()
    yield phone
    phone.page.evaluate(SEND, {"type": "leave"})


def test_a_first_visit_downloads_at_most_50_mb(built):
    assert sum(path.stat().st_size for path in built.rglob("*") if path.is_file()) <= 50e6


def test_a_verdict_a_joker_and_a_plea_need_no_server(offline):
    phone, address = offline
    page = phone.page
    page.goto(f"{address}?a=macaron&via=caribou&b=taboulé&joker=surmoki")
    says(page, ".outcome", "Surmoki : accepté")
    page.get_by_role("radio", name="Sans joker").check()
    page.fill("#a", "mélodie")
    page.fill("#b", "cormor")
    page.get_by_role("option", name="cormoran", exact=True).tap()
    page.get_by_role("button", name="Arbitrer").tap()
    page.get_by_label("en commun").fill("oiseau")
    page.get_by_role("button", name="Plaider").tap()
    says(page, "[data-kind=idea]", "« oiseau »")
    page.get_by_role("link", name="Licences").tap()
    for holder in ("GNU GENERAL PUBLIC", "Lexique 3.83", "Mozilla Public", "NumPy Developers"):
        says(page, "body", holder)


def test_the_records_are_those_of_the_command(offline, qamoki):
    phone, address = offline
    phone.page.goto(address)
    pairs = different_pairs(2000)
    words = [f"{word[:-2]}{'ouk' * (n % 2)}" for n, (_, word) in enumerate(pairs[:250]) if word[3:]]
    words += [word for word, _ in pairs[: 500 - len(words)]]
    moves = [(*pair, PLEAS[n % 20] if n % 20 < len(PLEAS) else "") for n, pair in enumerate(pairs)]
    records = phone.page.evaluate(JUDGE_ALL, [*moves, *((word, "chat", "") for word in words)])

    typed = "".join(f"{a}, {b}{' because ' * bool(plea)}{plea}\n" for a, b, plea in moves)
    expected = qamoki("judge", "--json", stdin=typed).records
    assert records[:2000] == [record | {"row": 1} for record in expected]
    read = [{"row": n} | record["words"][0] for n, record in enumerate(records[2000:], start=1)]
    assert read == qamoki("syllables", "--json", *words).records
    assert sum(word["status"] == "guessed" for word in read) > 100


def test_the_puzzle_is_the_command_s_and_goes_on_after_a_reload(lobby, qamoki):
    lobby.tap("[data-game=puzzle] [data-main]")
    hand = json.loads(qamoki("puzzle", "--json").stdout)["hand"]
    shown = lobby(".hand").text_content()
    assert all(re.sub(r"\W", "", word.upper()) in re.sub(r"\W", "", shown) for word in hand)
    follow_a_hint(lobby)
    lobby.page.reload()
    lobby.settle()
    expect(lobby(".hand .word")).to_have_count(len(hand) - 1)
    for _ in hand[1:]:
        follow_a_hint(lobby)
    expect(lobby(".results pre")).to_contain_text("☆☆☆")


def test_a_whole_match_of_kems(lobby):
    lobby.tap("[data-game=kems] [data-main]")
    for _ in range(10):  # right or wrong, a call gives some team a point
        lobby.tap("[data-do=agree]")
        lobby.tap("[data-do=kems]")
        if lobby.ask == "over":
            break
    expect(lobby(".scores")).to_contain_text("5/5")


def test_a_whole_match_of_qamoki(lobby):
    lobby.page.workers[-1].evaluate(HURRY)
    settings = {"rounds": 1, "level": "hard", "jokers": "expert"}
    opening = {"type": "open", "game": "qamoki", "alone": True, "settings": settings}
    assert lobby.page.evaluate(SEND, opening)
    lobby.page.wait_for_function(GIVE_WAY, polling=200)
    expect(lobby(".results li[data-won]").first).to_be_visible()


def test_two_windows_lose_nothing_and_the_export_opens_with_the_command(offline, qamoki, home):
    phone, address = offline
    pages = phone.page, phone.page.context.new_page()
    for page, word in zip(pages, ("zurglub", "zorblax"), strict=True):
        page.goto(f"{address}?a={word}&b=cormoran")
        says(page, ".outcome", "À la table")
    for page in pages:
        page.locator("[data-kind=idea]").get_by_role("button", name="On accepte").tap()
        says(page, ".outcome", "Oui : à côté")
    pages[1].close()

    page = phone.page
    page.get_by_role("link", name="Jouer").tap()
    phone.tap("[data-game=qamoki] [data-main]")
    hand = phone.ids(".hand .word")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("link", name="L'arbitre").tap()
    page.get_by_text("Vos données").tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Exporter").tap()
    ZipFile(download.value.path()).extractall(home)
    assert {r["a"] for r in qamoki("rulings", "list", "--json").records} == {"ZURGLUB", "ZORBLAX"}
    (save,) = home.glob("*.jsonl")
    assert open_save(read_save(save)).match.outcome is None

    page.get_by_role("link", name="Jouer").tap()
    phone.settle()
    page.evaluate(SEND, {"type": "leave"})
    page.goto(address)
    qamoki("teach", "add", "Pikabloup", "--related", "éclair")
    page.get_by_text("Vos données").tap()
    page.set_input_files("[type=file]", [home / "house.json", save])
    says(page, "#transfer", "La partie vous attend")
    page.get_by_text("Vos mots et vos décisions").tap()
    says(page, "#house", "Pikabloup")
    page.get_by_role("link", name="Jouer").tap()
    phone.settle()
    assert set(hand) <= set(phone.ids(".hand .word"))
    page.evaluate(SEND, {"type": "leave"})


def test_a_broken_download_resumes_and_a_new_release_comes_whole(
    browser, built, tmp_path, monkeypatch, request
):
    host, phone = WebHost(built, tmp_path), new_phone(browser)
    request.addfinalizer(host.stop)
    page = phone.page
    last = host.folder / re.findall(r"parts/\w+\.bin", (built / "release.js").read_text())[-1]
    content = last.read_bytes()
    last.write_bytes(content[:-1])
    page.goto(f"{host.address}?a=zurglub&b=cormoran")
    says(page, "#notice", re.compile(r"arrêté à \d+ Mo sur \d+"))
    expect(page.locator(".outcome")).to_have_count(0)
    says(page, "#answer", "après le téléchargement")
    page.goto("about:blank")
    last.write_bytes(content)
    page.goto(f"{host.address}?a=zurglub&b=cormoran")
    page.locator("[data-kind=idea]").get_by_role("button", name="On accepte").tap()
    says(page, ".outcome", "Oui : à côté")
    others = [name for name in host.parts_asked() if name != last.name]
    assert len(others) == len(set(others))

    old_parts = set(host.folder.glob("parts/*"))
    change(monkeypatch, b'tr("Yes: beside it")', b'tr("YES: BESIDE IT")')
    building.write_site(building.site_files(CACHE, print), host.folder)
    (new,) = set(host.folder.glob("parts/*")) - old_parts
    hidden = new.rename(tmp_path / "hidden")
    page.reload()
    says(page, ".outcome", "Oui : à côté")  # half a release is not taken
    hidden.rename(new)
    page.evaluate("navigator.serviceWorker.ready.then((ours) => ours.update()).then(() => {})")
    page.get_by_role("button", name="L'utiliser").wait_for()
    host.stop()
    page.get_by_role("button", name="L'utiliser").tap()
    says(page, ".outcome", "YES: BESIDE IT")
    kept = page.evaluate("caches.keys().then(async ([n]) => (await (await caches.open(n)).keys()))")
    assert len(kept) == len(set(re.findall(r"\w{64}", (host.folder / "release.js").read_text())))
    put_away(phone)


def change(monkeypatch, old, new):
    """The next build's library has this text changed."""
    usual = building.bundles

    def bundles(*sources):
        made = usual(*sources)
        library = {name: file.replace(old, new) for name, file in made["library"].items()}
        return made | {"library": library}

    monkeypatch.setattr(building, "bundles", bundles)
