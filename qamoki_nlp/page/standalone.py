"""The library as the stand-alone site's worker calls it: text in, text out.

The games are imported on first use, so that the referee starts without them.
"""

import json
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from qamoki_nlp import paths
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.ideas.tables import Tables
from qamoki_nlp.language import Language
from qamoki_nlp.page.api import Api, Body, refusal
from qamoki_nlp.referee.current import CurrentReferee

if TYPE_CHECKING:
    from qamoki_nlp.lobby.storage import Storage

Stamps = dict[str, tuple[int, int]]  # the date and size of each file of the tables


def map_idea_tables() -> None:
    """Every referee then shares them, and their files are not read again."""
    Tables.load(paths.shipped("models"))


class Requests:
    @cached_property
    def _api(self) -> Api:
        return Api(CurrentReferee())

    def answer(self, name: str, request: str) -> str:
        """The request is a JSON object of texts, `lang` among them."""
        values = json.loads(request)
        language = Language(values["lang"])
        try:
            body = self._body(name, values, language)
        except (QamokiError, OSError) as error:
            body = refusal(error, language).body
        return json.dumps(body)

    def _body(self, name: str, values: dict[str, str], language: Language) -> Body:
        if name not in ("export", "import"):
            return self._api.answer(name, values, language).body
        from qamoki_nlp.page import transfer

        if name == "export":
            return {"content": b64encode(transfer.export(_storage())).decode()}
        notes = transfer.take_in(Path(values["name"]), b64decode(values["content"]), _storage())
        return {"notes": [note.say(language) for note in notes]}


class SoloLobby:
    """A lobby with one connection, which comes and goes as its page is shown and hidden.

    Another window may play while this one is hidden, and may import a match at any time.
    """

    def __init__(self, send: Callable[[str], None]) -> None:
        self._send = send
        self._seen: Stamps | None = None

    def connect(self) -> None:
        from qamoki_nlp.lobby.lobby import Lobby

        if _stamps() != self._seen:
            self._lobby = Lobby(_storage(), _milliseconds, together=False)
        self._connection = self._lobby.connect(self._send, lambda: None)
        self._seen = _stamps()

    def receive(self, text: str) -> None:
        from qamoki_nlp.host.host import TOO_LATE
        from qamoki_nlp.lobby.requests import id_of

        if self._follow_files():
            self._connection.tell(TOO_LATE, id_of(text))  # it was meant for the screen before
        else:
            self._pass_on(text)

    def step(self) -> int:
        self._follow_files()
        delay = self._lobby.step()
        self._seen = _stamps()
        return delay

    def disconnect(self) -> None:
        self._follow_files()
        self._lobby.disconnect(self._connection)
        self._seen = _stamps()

    def _pass_on(self, text: str) -> None:
        self._lobby.receive(self._connection, text)
        while self._lobby.faults:  # only now is the user's language known
            self._connection.tell(self._lobby.faults.pop())
        self._seen = _stamps()

    def _follow_files(self) -> bool:
        """Start again from files that another window changed. True if a screen was replaced."""
        if _stamps() == self._seen:
            return False
        old = self._connection
        self.connect()
        if old.greeted:
            self._pass_on(json.dumps({"type": "hello", "languages": [old.language]}))
        return old.greeted


def _stamps() -> Stamps:
    found = ((path.name, path.stat()) for path in _storage().folder.glob("*"))
    return {name: (stat.st_mtime_ns, stat.st_size) for name, stat in found}


def _storage() -> "Storage":
    from qamoki_nlp.lobby.storage import Storage

    return Storage(paths.home() / "tables")


def _milliseconds() -> int:
    return time.monotonic_ns() // 1_000_000
