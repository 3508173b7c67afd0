"""What a browser is sent, already in its language. Defaults are left out of the JSON."""

from typing import Any

import msgspec

from qamoki_nlp.host.boards import WordCard
from qamoki_nlp.host.scene import Data
from qamoki_nlp.lobby.requests import Request, Value
from qamoki_nlp.wording.voice import Section


class Answer(Data, frozen=True, tag_field="type", tag=str.lower):
    def encoded(self) -> bytes:
        return msgspec.json.encode(self)


class Button(Data, frozen=True):
    label: str
    send: Request
    main: bool = False
    confirm: str = ""


class Labels(Answer, frozen=True):
    language: str
    labels: dict[str, str]


class Token(Answer, frozen=True):
    token: str | None


class Ok(Answer, frozen=True):
    id: int


class Pong(Answer, frozen=True):
    pass


class Error(Answer, frozen=True):
    code: str | None
    text: str
    id: int | None = None


class Page(Answer, frozen=True):
    page: str
    title: str
    sections: list[Section]
    buttons: tuple[Button, ...] = ()


class GameEntry(Data, frozen=True):
    game: str
    title: str
    about: str
    buttons: list[Button]


class TableEntry(Data, frozen=True):
    table: str
    game: str
    title: str
    about: str
    playing: bool
    buttons: list[Button]


class Home(Answer, frozen=True):
    together: bool
    games: list[GameEntry]
    tables: list[TableEntry]
    buttons: list[Button]
    longest_name: int


class RoomSeat(Data, frozen=True):
    seat: int
    name: str
    note: str = ""
    team: int | None = None
    bot: bool = False
    you: bool = False
    leads: bool = False
    absent: bool = False


class Choice(Data, frozen=True):
    value: Value
    label: str


class RoomSetting(Data, frozen=True):
    name: str
    label: str
    about: str
    value: Value
    values: list[Choice]
    more: bool = False


class Room(Answer, frozen=True):
    table: str
    game: str
    title: str
    status: str
    leads: bool
    seats: list[RoomSeat]
    teams: list[str]
    settings: list[RoomSetting]
    buttons: list[Button]
    longest_name: int
    invite: bool = False


class Piles(Answer, frozen=True):
    """The centre of the scene that comes next, which has no room for it."""

    cards: tuple[WordCard, ...]


class Playing(Answer, frozen=True, tag="scene"):
    table: str
    game: str
    match: int
    scene: Any
    buttons: list[Button]
    away: bool = False
    note: str = ""
