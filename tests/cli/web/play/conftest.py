import json
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import msgspec
import pytest
from playwright.sync_api import expect

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.language import Language
from qamoki_nlp.lobby import pages, requests
from qamoki_nlp.lobby.answers import Button, Playing
from qamoki_nlp.lobby.screens import in_parts
from qamoki_nlp.wording.play_labels import LABELS
from tests.cli.web.play.phone import Phone

FRENCH = Language("fr")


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


@pytest.fixture
def facing(table_server, new_phone):
    """A phone whose socket leads to this host. Time passes only after each of its moves."""

    def connect(host, seat=0, **options):
        def answer(socket, text):
            def send(kind, **fields):
                socket.send(msgspec.json.encode({"type": kind, **fields}).decode())

            request = json.loads(text)
            if request["type"] == "ping":
                return send("pong")
            labels = {name: label.template(FRENCH) for name, label in LABELS.items()}
            send("labels", language=FRENCH, labels=labels)
            try:
                if request["type"] == "act":
                    host.submit(seat, request["action"])
                    host.advance(2000)
            except IllegalMoveError as error:
                return send("error", id=request["id"], text=host.explain(error, FRENCH))
            scene = host.scene(seat, FRENCH)
            review = [Button(scene.board.review, requests.Read("review"))] * bool(
                scene.board.review
            )
            answers = in_parts(Playing("TEST", "test", 1, scene, review))
            if request["type"] == "read":
                place = SimpleNamespace(host=host, seat=seat)
                answers = [pages.table_page(requests.parse(text), place, place, FRENCH)]
            for each in answers:
                socket.send(each.encoded().decode())
            return send("ok", id=request["id"])

        phone = new_phone(**options)
        phone.page.route_web_socket(
            "**/play/socket", lambda socket: socket.on_message(lambda text: answer(socket, text))
        )
        expect(phone.visit(table_server)(".match")).to_be_visible()
        return phone

    return connect
