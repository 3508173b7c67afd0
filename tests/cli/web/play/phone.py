"""A phone in Chromium, at /play."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import TimeoutError as TooSlow
from playwright.sync_api import expect

PATIENCE = 40_000
SIZES = {"light": (390, 720), "dark": (320, 568)}
LARGE_SCREEN = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}
# Whatever sticks out of the screen or of its card, and buttons too small for a finger.
MISFITS = """() => [...document.querySelectorAll("#screen *, #sheet *")].filter((node) => {
    if (node.closest(".unseen, svg, .picture, option") || !node.offsetWidth) return false;
    const { left, right } = node.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1) return true;
    if (node.matches(".word > *, .action")) return node.scrollWidth > node.clientWidth + 1;
    return node.matches("button:not(.story)") && Math.min(node.offsetWidth, node.offsetHeight) < 40;
}).map((node) => node.outerHTML.slice(0, 200))"""

expect.set_options(timeout=PATIENCE)


class Phone:
    def __init__(self, browser, **options):
        usual = {"is_mobile": True, "has_touch": True, "locale": "fr-FR"}
        usual |= {"viewport": {"width": 390, "height": 720}, "reduced_motion": "reduce"}
        self.page = browser.new_context(**usual | options).new_page()
        self.page.set_default_timeout(PATIENCE)
        self.faults, self.addresses = [], []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note_a_breach)
        self.page.on("request", lambda sent: self.addresses.append(sent.url))

    def _note_a_breach(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def __call__(self, selector):
        return self.page.locator(f":is(#screen, #sheet) :is({selector})")

    def visit(self, served):
        self.page.goto(urlsplit(served.address)._replace(path="/play").geturl())
        return self

    def tap(self, selector):
        self(selector).first.tap()
        self.settle()

    def tap_if_there(self, selector):
        """For what the clock may take away meanwhile."""
        if not self(selector).count():
            return False
        with suppress(TooSlow):
            self(selector).first.tap(timeout=3000)
        self.settle()
        return True

    def settle(self):
        self.page.wait_for_selector("body[data-connection=open]:not(.busy)", state="attached")

    def menu(self, sends):
        self.tap(".bar .round")
        self.tap(f".menu [data-send={sends}]")

    def set(self, name, label):
        if not self(f".setting[data-key={name}]").count():
            self.tap(".more")
        row = self(f".setting[data-key={name}]")
        if row.locator("select").count():
            row.locator("select").select_option(label=label)
        else:
            row.get_by_role("button", name=label, exact=True).tap()
        self.settle()

    def ids(self, selector):
        return self(selector).evaluate_all("cards => cards.map((card) => card.dataset.card)")

    @property
    def toast(self):
        return self.page.locator("#toast")

    @property
    def ask(self):
        return self(".match").get_attribute("data-ask")

    def look(self, name):
        """Check the screen at two sizes, and keep pictures if QAMOKI_SCREENSHOTS names a folder."""
        before = self.page.viewport_size
        for theme, (width, height) in SIZES.items():
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.emulate_media(color_scheme=theme)
            expect(self.page.locator("html")).to_have_attribute("data-theme", theme)
            self.picture(f"{name}-{width}")
            misfits = self.page.evaluate(MISFITS)
            assert not misfits, misfits
        self.page.set_viewport_size(before)

    def picture(self, name):
        if folder := os.environ.get("QAMOKI_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png")


def gather(phones, game, names, **settings):
    """The first opens a table and the others join it."""
    for phone, name in zip(phones, names, strict=True):
        phone(".name input").fill(name)
        first = phone is phones[0]
        opening = f"[data-game={game}] [data-send=open]:not([data-main])"
        phone.tap(opening if first else f"[data-table][aria-label*='{names[0]}'] [data-send=join]")
        expect(phone(".room")).to_be_visible()
    for name, label in settings.items():
        phones[0].set(name, label)


def start(phones):
    phones[0].tap("[data-send=start]")
    for phone in phones:
        expect(phone(".match")).to_be_visible()
