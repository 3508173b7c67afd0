"""One table: who is at it, what they chose, and their match."""

import unicodedata
from itertools import count
from typing import Any

from qamoki_nlp.causes import message_of
from qamoki_nlp.engine.rules import ONLOOKER, IllegalMoveError, Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.host.host import NO_SEAT, TOO_LATE, Host
from qamoki_nlp.host.seating import LONGEST_NAME, PLAYER, is_name, named
from qamoki_nlp.language import Language, Message
from qamoki_nlp.lobby import limits, menus, requests
from qamoki_nlp.lobby.connection import Connection
from qamoki_nlp.lobby.matches import Matches
from qamoki_nlp.lobby.running import RunningMatch
from qamoki_nlp.lobby.storage import Member, Storage, TableFile
from qamoki_nlp.wording import lobby as wording


class Table:
    def __init__(
        self, code: str, file: TableFile, storage: Storage, matches: Matches, idle_since: int
    ) -> None:
        self.code, self.file, self.idle_since = code, file, idle_since
        self.connections: dict[Connection, Member] = {}
        self.running: RunningMatch | None = None
        self._storage, self._matches = storage, matches
        self._file_saved = False
        self._moves_saved: int | None = None  # None while the save must be written whole
        self._counted = self._failing = False

    @property
    def people(self) -> list[Member]:
        return [member for member in self.file.members if member.name]

    @property
    def leader(self) -> Member | None:
        """The first to have come, of those who are there. A match is led by one of its own."""
        return min(self.people, key=lambda m: (m.seat is None, not self.has(m)), default=None)

    @property
    def host(self) -> Host[Any] | None:
        return self.running.host if self.running else None

    @property
    def has_one_player(self) -> bool:
        return sum(member.seat is not None for member in self.people) == 1

    def has(self, member: Member) -> bool:
        return member in self.connections.values()

    def menu(self, language: Language = Language.EN) -> menus.TableMenu:
        return self._matches.menu(self.file.game, len(self.people), self.file.settings, language)

    def players(self, menu: menus.TableMenu) -> tuple[Player, ...]:
        names = {each.seat: each.name for each in self.people if each.seat is not None}
        return named(menu.players(names), menu.language)

    def resume(self) -> None:
        try:
            self.menu().values()
        except ValueError as fault:
            raise self._storage.damaged(self.code, message_of(fault)) from fault
        if not 0 < len(self.people) <= limits.PEOPLE:
            raise self._storage.damaged(self.code, wording.WRONG_PEOPLE)
        if self.file.playing:
            save = self._storage.read_match(self.code, self.file.matches)
            self.running = RunningMatch(self._matches.resumed(save))
            self._counted = self.running.host.over
        self._file_saved = True
        self._reseat()

    def add(self, member: Member, name: str | None, language: Language) -> None:
        """A person, or without a name an onlooker."""
        if name is None:
            onlookers = [each for each in self.file.members if not each.name]
            if len(onlookers) >= limits.ONLOOKERS:
                if (gone := next((m for m in onlookers if not self.has(m)), None)) is None:
                    raise QamokiError(wording.TOO_MANY_ONLOOKERS, most=limits.ONLOOKERS)
                self.file.members.remove(gone)
        elif len(self.people) >= limits.PEOPLE:
            raise QamokiError(wording.TABLE_FULL, most=limits.PEOPLE)
        else:
            member.name = self._free_name(name, member, language)
        self.file.members.append(member)
        self._changed()

    def remove(self, member: Member, now: int) -> None:
        self.file.members.remove(member)
        self.connections = {c: m for c, m in self.connections.items() if m is not member}
        self._changed()
        self.attend(now)

    def attend(self, now: int) -> None:
        """To be called whenever a connection comes, goes or pauses."""
        self.idle_since = now
        if self.running:
            may_pause = self.has_one_player
            there = (m for c, m in self.connections.items() if not (c.paused and may_pause))
            self.running.attend({m.seat for m in there if m.seat is not None}, now)

    def person_at(self, seat: int) -> Member | None:
        return next((member for member in self.people if member.seat == seat), None)

    def check_leader(self, member: Member) -> None:
        if (leader := self.leader) and leader is not member:
            raise QamokiError(wording.NOT_LEADER, name=leader.name)

    def choose(self, name: str, value: requests.Value) -> None:
        if self.file.game == "puzzle" or not menus.offers(self.menu(), name, value):
            raise QamokiError(wording.NO_SUCH_SETTING)
        self.file.settings.pop(name, None)
        self.file.settings[name] = value
        self._changed()

    def rename(self, member: Member, name: str, language: Language) -> None:
        member.name = self._free_name(name, member, language)
        self._changed()

    def sit(self, member: Member, seat: int) -> None:
        if seat not in self.menu().places():
            raise QamokiError(wording.NO_SUCH_SEAT)
        if other := self.person_at(seat):
            other.seat = member.seat
        member.seat = seat
        self._changed()

    def start(self, now: int) -> None:
        """If no match can be made, for want of cards, the table stays as it was."""
        if self.file.game == "puzzle":
            game, seats = self._matches.puzzle(), {self.people[0]: 0}
        else:
            menu = self.menu()
            seats = self._seating(menu.places())
            names = {seat: member.name for member, seat in seats.items()}
            game = self._matches.new(menu, named(menu.players(names), menu.language))
        for member, seat in seats.items():
            member.seat = seat
        self.running, self._moves_saved, self._counted = RunningMatch(game), None, False
        self.file.matches += 1
        self._changed()
        self.attend(now)

    def reopen(self) -> None:
        self.running = None
        self._changed()

    def play(self, member: Member, request: requests.InMatch, language: Language, now: int) -> None:
        running, seat = self.running, member.seat
        if not running or getattr(request, "match", self.file.matches) != self.file.matches:
            raise IllegalMoveError(TOO_LATE if self.file.matches else wording.NOT_STARTED)
        running.catch_up(now)
        host = running.host
        match request:
            case requests.Again() if host.over and host.repeatable and member.name:
                self.start(now)
            case requests.Reopen() if host.repeatable and member.name:
                if not host.over:
                    self.check_leader(member)
                self.reopen()
            case requests.Act(action=action):
                try:
                    host.submit(ONLOOKER if seat is None else seat, action)
                except IllegalMoveError as error:
                    text = host.explain(error, language)
                    raise IllegalMoveError(wording.as_said(error.code), text=text) from error
            case requests.Away(away=away) if seat is not None and host.repeatable:
                host.set_away(seat, away=away)
            case _:
                raise IllegalMoveError(NO_SEAT if seat is None else wording.NOT_NOW)

    def save(self) -> None:
        """Write what has changed. A full disk stops no match: everyone is told, once."""
        try:
            self._save()
        except (OSError, QamokiError) as error:
            self._moves_saved = None
            if not self._failing:
                self.tell(wording.NOT_SAVED.with_fields(cause=message_of(error)))
            self._failing = True
        else:
            self._failing = False

    def tell(self, notice: Message) -> None:
        for connection in self.connections:
            connection.tell(notice)

    def _save(self) -> None:
        storage, host, number = self._storage, self.host, self.file.matches
        if host and self._moves_saved is None:
            storage.write_match(self.code, number, host.game.match)
        elif host and self._moves_saved != host.moves:
            storage.add_moves(self.code, number, host.game.match.log[self._moves_saved :])
        self._moves_saved = host.moves if host else None
        if not self._file_saved:
            storage.write_table(self.code, self.file)
            self._file_saved = True
        if host and host.over and not self._counted:
            self._counted = True
            storage.count(host)

    def _changed(self) -> None:
        self._file_saved = False
        self._reseat()

    def _reseat(self) -> None:
        self.file.playing = self.running is not None
        if host := self.host:
            for seat in host.people:
                if not self.person_at(seat):  # they left for good
                    host.set_away(seat, away=True)
        elif self.people and self.file.game != "puzzle":
            for member, seat in self._seating(self.menu().places()).items():
                member.seat = seat

    def _seating(self, places: list[int]) -> dict[Member, int]:
        """People keep their seats where these still exist."""
        kept = {m: m.seat for m in self.people if m.seat is not None and m.seat in places}
        free = (seat for seat in places if seat not in kept.values())
        return {member: kept[member] if member in kept else next(free) for member in self.people}

    def _free_name(self, typed: str, member: Member, language: Language) -> str:
        taken = {other.name.casefold() for other in self.people if other is not member}
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        if not name:
            numbered = (PLAYER.say(language, number=number) for number in count(1))
            return next(name for name in numbered if name.casefold() not in taken)
        if not is_name(name):
            raise QamokiError(wording.BAD_NAME, most=LONGEST_NAME)
        if name.casefold() in taken:
            raise QamokiError(wording.NAME_TAKEN, name=name)
        return name
