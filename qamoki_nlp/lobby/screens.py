"""The three screens of a connection: the home, a table's room, and its match."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from qamoki_nlp.engine.rules import ONLOOKER
from qamoki_nlp.host.boards import QamokiBoard
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.offers import merged
from qamoki_nlp.host.seating import LONGEST_NAME
from qamoki_nlp.language import Language, Message
from qamoki_nlp.lobby import limits, requests
from qamoki_nlp.lobby.answers import (
    Answer,
    Button,
    Choice,
    GameEntry,
    Home,
    Piles,
    Playing,
    Room,
    RoomSeat,
    RoomSetting,
    TableEntry,
)
from qamoki_nlp.lobby.menus import KemsTableMenu, QamokiTableMenu, TableMenu
from qamoki_nlp.lobby.storage import Member
from qamoki_nlp.lobby.table import Table
from qamoki_nlp.wording import lobby as wording
from qamoki_nlp.wording.voice import LEVELS

TAGLINES: dict[requests.GameName, Message] = {
    "qamoki": QamokiTableMenu.TAGLINE,
    "kems": KemsTableMenu.TAGLINE,
    "puzzle": wording.ABOUT_PUZZLE,
}


class Screens:
    def __init__(self, language: Language) -> None:
        self.language = language

    def home(self, tables: Iterable[Table], *, together: bool) -> Home:
        """As many tables as fit, those that wait for players first."""
        games = [self._game(game, together) for game in TAGLINES]
        record = self._reading("record")
        home = Home(together, games, [], [record], LONGEST_NAME)
        listed = [table for table in tables if not table.file.alone][::-1]
        for table in sorted(listed, key=lambda table: (not table.connections, table.file.playing)):
            home.tables.append(self._entry(table))
            if len(home.encoded()) >= limits.LONGEST_ANSWER:
                home.tables.pop()
                break
        return home

    def room(self, table: Table, member: Member, *, invite: bool) -> Room:
        menu, leader = table.menu(self.language), table.leader
        leads = member is leader
        start = [self._button(wording.START, requests.Start(), main=True)] * leads
        status = wording.WAITING_FOR_LEADER if not leads else wording.WAITING_FOR_PLAYERS
        return Room(
            table.code,
            table.file.game,
            self._title(table),
            "" if table.file.alone else self._say(status, name=leader.name if leader else ""),
            leads,
            list(self._seats(table, menu, member)),
            [self._say(wording.TEAM, number=team + 1) for team in range(menu.teams())],
            list(self._settings(menu)),
            [*start, self._reading("rules"), self._button(wording.LEAVE, requests.Leave())],
            LONGEST_NAME,
            invite and not table.file.alone,
        )

    def match(self, table: Table, host: Host[Any], member: Member) -> list[Answer]:
        seat = ONLOOKER if member.seat is None else member.seat
        scene, away = host.scene(seat, self.language), seat in host.away and not host.over
        buttons = list(self._match_buttons(table, host, member, scene.board.review))
        waits = bool(member.name) and member.seat is None
        note = wording.KEPT_WARM if away else wording.SEATED_NEXT if waits else None
        said = self._say(note) if note else ""
        screen = Playing(
            table.code, table.file.game, table.file.matches, scene, buttons, away, said
        )
        return in_parts(screen)

    def _match_buttons(
        self, table: Table, host: Host[Any], member: Member, review: str
    ) -> Iterator[Button]:
        number, playing = table.file.matches, member.seat is not None and not host.over
        if host.over and host.repeatable and member.name:
            yield self._button(wording.AGAIN, requests.Again(number), main=True)
            yield self._button(wording.REOPEN, requests.Reopen(number))
        if playing and member.seat in host.away:
            yield self._button(wording.TAKE_BACK, requests.Away(False), main=True)
        elif playing and len(host.people) > 1:
            yield self._button(wording.STEP_AWAY, requests.Away(True))
        if review:
            yield Button(review, requests.Read("review"))
        yield self._reading("rules")
        yield self._reading("story")
        if playing and host.repeatable and member is table.leader:
            yield self._button(wording.STOP, requests.Reopen(number), wording.CONFIRM_STOP)
        last = len(table.people) == 1
        warning = wording.CONFIRM_GIVE_UP if last else wording.CONFIRM_LEAVE
        yield self._button(wording.LEAVE, requests.Leave(), warning if playing else None)

    def _game(self, game: requests.GameName, together: bool) -> GameEntry:
        label = wording.PLAY if game == "puzzle" else wording.PLAY_ALONE
        buttons = [self._button(label, requests.Open(game, alone=True), main=True)]
        if game != "puzzle":
            buttons += [
                self._button(wording.OPEN if together else wording.SET_UP, requests.Open(game))
            ]
        return GameEntry(game, self._say(wording.GAMES[game]), self._say(TAGLINES[game]), buttons)

    def _entry(self, table: Table) -> TableEntry:
        code, file, people = table.code, table.file, table.people
        about = wording.UNDER_WAY if file.playing else wording.GATHERING
        join = self._button(wording.JOIN, requests.Join(code), main=True)
        return TableEntry(
            code,
            file.game,
            self._title(table),
            self._say(about, names=", ".join(member.name for member in people)),
            file.playing,
            [join] * (len(people) < limits.PEOPLE)
            + [self._button(wording.WATCH, requests.Watch(code))],
        )

    def _title(self, table: Table) -> str:
        game = wording.GAMES[table.file.game]
        if table.file.alone:
            return self._say(game)
        return self._say(wording.TABLE_OF, name=table.people[0].name, game=game)

    def _seats(self, table: Table, menu: TableMenu, member: Member) -> Iterator[RoomSeat]:
        teams, leader = menu.teams(), table.leader
        for seat, player in enumerate(table.players(menu)):
            team = seat % teams if teams else None
            if person := table.person_at(seat):
                absent = not table.has(person)
                note = self._say(wording.ABSENT) if absent else ""
                you, leads = person is member, person is leader
                yield RoomSeat(seat, player.name, note, team, False, you, leads, absent)
            else:
                level = self._say(LEVELS[player.level or ""])
                yield RoomSeat(seat, player.name, level, team, bot=True)

    def _settings(self, menu: TableMenu) -> Iterator[RoomSetting]:
        values = menu.values()
        for name, (label, about, allowed) in menu.settings().items():
            choices = [Choice(value, self._say(text)) for value, text in allowed.items()]
            if len(choices) > 1:
                label_said, more = self._say(label), name not in menu.FIRST
                yield RoomSetting(name, label_said, self._say(about), values[name], choices, more)

    def _reading(self, page: requests.PageName) -> Button:
        return self._button(wording.PAGES[page], requests.Read(page))

    def _button(
        self,
        label: Message,
        send: requests.Request,
        confirm: Message | None = None,
        *,
        main: bool = False,
    ) -> Button:
        return Button(self._say(label), send, main, self._say(confirm or ""))

    def _say(self, text: Message | str, **fields: object) -> str:
        return text if isinstance(text, str) else text.say(self.language, **fields)


def in_parts(screen: Playing) -> list[Answer]:
    """The piles of a crowded scene go ahead of it."""
    scene, board = screen.scene, screen.scene.board
    if len(screen.encoded()) < limits.LONGEST_ANSWER:
        return [screen]
    if not isinstance(board, QamokiBoard):
        return [_fitted(screen)]
    rest = replace(screen, scene=replace(scene, board=replace(board, centre=())))
    return [Piles(board.centre), _fitted(rest)]


def _fitted(screen: Playing) -> Playing:
    """A scene that is too long gives up its older lines, then which card may go where."""
    while len(screen.encoded()) >= limits.LONGEST_ANSWER:
        scene = screen.scene
        if len(scene.story) <= 1:
            return replace(screen, scene=replace(scene, offers=merged(scene.offers)))
        screen = replace(screen, scene=replace(scene, story=scene.story[1:]))
    return screen
