"""Browsers as the lobby sees them, and a clock that only tests move."""

import json
from itertools import count
from random import Random

from qamoki_nlp.lobby.lobby import Lobby
from qamoki_nlp.lobby.storage import Storage

SCREENS = ("home", "room", "scene")
PING_EVERY = 10_000


def some_action(scene, random):
    """One of the scene's offers, filled in at random. A hint is followed, so that deals end."""
    offers = scene["offers"]
    if (suggested := scene["prompt"].get("suggests")) and "do" in suggested:
        return suggested
    rare = ("kems", "double", "contre", "giveup", "keep_ruling")
    weights = [0.02 if offer["action"]["do"] in rare else 1 for offer in offers]
    (offer,) = random.choices(offers, weights)
    chosen = {name: random.choice(values) for name, values in offer.get("choices", {}).items()}
    typed = {offer["blank"]["field"]: "maison"} if "blank" in offer else {}
    return offer["action"] | chosen | typed


class Phone:
    def __init__(self, house, language="en", token=None):
        self.house, self.language, self.token = house, language, token
        self.texts, self.screen, self.ids = [], None, count(1)
        self.connect()

    def connect(self):
        self.closed = False
        self.connection = self.house.lobby.connect(self._take, self._close)
        self.house.phones.add(self)
        return self.send("hello", languages=[self.language], token=self.token)

    def sleep(self):
        self.house.lobby.disconnect(self.connection)
        self._close()

    def send(self, type, **fields):
        """The last answer: "ok" or an error."""
        return self.send_text(json.dumps({"type": type, "id": next(self.ids), **fields}))

    def send_text(self, text):
        self.house.lobby.receive(self.connection, text)
        return json.loads(self.texts[-1])

    def do(self, type, **fields):
        answer = self.send(type, **fields)
        assert answer["type"] == "ok", answer
        self.house.wait(100)

    def tap(self, label, buttons=None):
        (button,) = (b for b in buttons or self.screen["buttons"] if b["label"] == label)
        self.do(**button["send"])

    def act(self, name, **fields):
        action = self.offer(name)["action"] | fields
        return self.send("act", match=self.screen["match"], action=action)

    def offer(self, name):
        return next((o for o in self.scene["offers"] if o["action"]["do"] == name), None)

    def got(self, type):
        return [m for m in map(json.loads, self.texts) if m["type"] == type]

    def setting(self, name):
        return next(each for each in self.screen["settings"] if each["name"] == name)

    @property
    def scene(self):
        return self.screen["scene"]

    @property
    def ask(self):
        return self.scene["prompt"]["ask"]

    @property
    def names(self):
        return [seat["name"] for seat in self.screen["seats"] if not seat.get("bot")]

    def _take(self, text):
        self.texts.append(text)
        message = json.loads(text)
        if message["type"] in SCREENS:
            self.screen = message
        elif message["type"] == "token":
            self.token = message["token"]

    def _close(self):
        self.closed = True
        self.house.phones.discard(self)


class House:
    """A lobby, and the phones that are connected to it."""

    def __init__(self, folder, **options):
        self.folder, self.options, self.now = folder, options, 0
        self.random = Random(1)
        self.restart()

    def restart(self):
        """As after a kill: the old lobby is told nothing."""
        self.phones = set()
        self.lobby = Lobby(Storage(self.folder), lambda: self.now, **self.options)

    def phone(self, **options):
        return Phone(self, **options)

    def wait(self, duration):
        until = self.now + duration
        while self.now < until:
            self.now += min(self.lobby.step(), until - self.now)
            for phone in list(self.phones):
                if self.now - phone.connection.heard >= PING_EVERY:
                    phone.send_text('{"type":"ping"}')

    def table(self, game, *names, start=True, **settings):
        first, *others = phones = [self.phone() for _ in names]
        first.do("open", game=game, name=names[0])
        for phone, name in zip(others, names[1:], strict=True):
            phone.do("join", table=first.screen["table"], name=name)
        for name, value in settings.items():
            first.do("set", name=name, value=value)
        if start:
            first.do("start")
        return phones

    def match(self, phone):
        return self.lobby.tables[phone.screen["table"]].host.game.match

    def play(self, phones, rounds=20_000):
        """Everyone does something, again and again. True once the match is over."""
        for _ in range(rounds):
            for phone in phones:
                if phone.ask == "over":
                    return True
                if phone.scene["offers"]:
                    action = some_action(phone.scene, self.random)
                    phone.send("act", match=phone.screen["match"], action=action)
            self.wait(700)
        return False
