from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.cli.web.play.phone import Phone


@pytest.fixture
def new_phone(browser):
    phones = []

    def make(**options):
        phones.append(Phone(browser, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.page.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []
    assert all(url.startswith("http://127.0.0.1:") for phone in phones for url in phone.addresses)


@pytest.fixture
def server(serve):
    """A server behind its key, which `restart` kills and starts again under the phones."""

    class Server:
        def __init__(self):
            self.served = running.enter_context(serve("--lan"))
            self.address = self.served.address

        def restart(self, phones):
            self.served.process.kill()
            self.served.process.wait()
            for phone in phones:
                expect(phone.page.locator("#connection")).to_contain_text("Connexion perdue")
            phones[0].picture("connection-lost")
            port = str(urlsplit(self.address).port)
            self.served = running.enter_context(serve("--lan", "--port", port))
            for phone in phones:
                phone.settle()
                expect(phone.page.locator("#connection")).to_be_empty()

    with ExitStack() as running:
        yield Server()
