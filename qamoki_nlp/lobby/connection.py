"""One browser's connection: its language, its pace, and what it was last shown."""

from collections.abc import Callable

from qamoki_nlp.engine.rules import SECOND
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Language, Message
from qamoki_nlp.lobby import limits
from qamoki_nlp.lobby.answers import Answer, Error
from qamoki_nlp.wording import lobby as wording
from qamoki_nlp.wording.controls import strip_controls

LONGEST_ERROR = 400  # it may quote the request


class Connection:
    def __init__(
        self, send: Callable[[str], None], close: Callable[[], None], language: Language, now: int
    ) -> None:
        self._send, self.close = send, close
        self.language = language
        self.greeted = self.paused = False
        self.heard = now
        self.last_id: int | None = None
        self.screen: list[bytes] = []
        self._credit = float(limits.REQUESTS_IN_A_BURST)

    def send(self, answer: Answer) -> None:
        self._send(answer.encoded().decode())

    def show(self, *parts: Answer) -> None:
        if (encoded := [part.encoded() for part in parts]) != self.screen:
            self.screen = encoded
            for part in encoded:
                self._send(part.decode())

    def tell(self, reason: Message, request_id: int | None = None) -> None:
        text = strip_controls(reason.say(self.language))[:LONGEST_ERROR]
        self.send(Error(reason.code, text, request_id))

    def admit(self, request_id: int | None, now: int) -> None:
        """Count a request, and refuse one that comes too fast or twice."""
        earned = (now - self.heard) * limits.REQUESTS_A_SECOND / SECOND
        self._credit = min(self._credit + earned, limits.REQUESTS_IN_A_BURST) - 1
        self.heard = now
        if self._credit < 0:
            raise QamokiError(wording.TOO_FAST)
        if request_id is not None:
            if self.last_id is not None and request_id <= self.last_id:
                raise QamokiError(wording.REPEATED)
            self.last_id = request_id

    @property
    def floods(self) -> bool:
        return self._credit < -limits.REQUESTS_IN_A_BURST
