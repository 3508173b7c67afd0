"""What a browser may send. Each is a JSON object whose `type` names it."""

from typing import Any, Literal

import msgspec

from qamoki_nlp.causes import message_of
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.lobby import limits
from qamoki_nlp.wording import lobby as wording

GameName = Literal["qamoki", "kems", "puzzle"]
PageName = Literal["rules", "story", "review", "record"]
Value = str | int | bool | None


class Base(msgspec.Struct, kw_only=True, omit_defaults=True, tag_field="type", tag=str.lower):
    id: int | None = None  # grows on one connection, and asks for an answer


class Hello(Base):
    languages: tuple[str, ...] = ()
    token: str | None = None


class Ping(Base):
    pass


class Open(Base):
    game: GameName
    alone: bool = False
    name: str = ""
    settings: dict[str, Value] = {}


class Join(Base):
    table: str
    name: str = ""


class Watch(Base):
    table: str


class Leave(Base):
    pass


class Read(Base):
    page: PageName
    start: int = 0  # the first line


class Pause(Base):
    paused: bool  # something covers the table on this screen


class Rename(Base):
    name: str


class Set(Base):
    name: str
    value: Value


class Sit(Base):
    seat: int


class Remove(Base):
    seat: int


class Start(Base):
    pass


class Act(Base):
    match: int
    action: dict[str, Any]


class Away(Base):
    away: bool


class Again(Base):
    match: int


class Reopen(Base):
    match: int


AtHome = Open | Join | Watch
InRoom = Rename | Set | Sit | Remove | Start
InMatch = Act | Away | Again | Reopen
Request = Hello | Ping | Leave | Read | Pause | AtHome | InRoom | InMatch


class _Numbered(msgspec.Struct):
    id: int | None = None


_REQUEST = msgspec.json.Decoder(Request)


def id_of(text: str) -> int | None:
    """Even of a request that is refused, so that its sender knows which."""
    try:
        return msgspec.json.decode(text[: limits.LONGEST_REQUEST], type=_Numbered).id
    except (ValueError, RecursionError):
        return None


def parse(text: str) -> Request:
    if len(text) > limits.LONGEST_REQUEST:
        raise QamokiError(wording.TOO_LONG, most=limits.LONGEST_REQUEST)
    try:
        request: Request = _REQUEST.decode(text)
    except (ValueError, RecursionError) as error:
        raise QamokiError(wording.MALFORMED, cause=message_of(error)) from None
    return request
