"""The lobby: requests in, screens out. It has no thread, no socket and no clock of its own."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from qamoki_nlp.causes import message_of
from qamoki_nlp.engine.rules import SECOND
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.host.host import NO_SEAT, TOO_LATE
from qamoki_nlp.language import Language, Message, first_spoken
from qamoki_nlp.lobby import limits, pages, requests
from qamoki_nlp.lobby.answers import Labels, Ok, Pong, Token
from qamoki_nlp.lobby.connection import Connection
from qamoki_nlp.lobby.matches import Matches, Rulebook
from qamoki_nlp.lobby.screens import Screens
from qamoki_nlp.lobby.storage import FORMAT, Member, Storage, TableFile
from qamoki_nlp.lobby.table import Table
from qamoki_nlp.wording import lobby as wording
from qamoki_nlp.wording.play_labels import LABELS

TOKEN_BYTES = 16
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 4  # no vowel, so no word
SWEEP_EVERY = 5 * SECOND
USUAL_RULEBOOK = Rulebook()


class Lobby:
    def __init__(
        self,
        storage: Storage,
        clock: Callable[[], int],
        rulebook: Rulebook = USUAL_RULEBOOK,
        *,
        language: Language = Language.FR,
        together: bool = True,
    ) -> None:
        """Resume the stored tables. `clock` counts milliseconds, and never goes back.

        Without `together` the lobby has one user, who needs no token, and nothing expires.
        """
        self.storage, self.clock, self.language, self.together = storage, clock, language, together
        self.invites = False  # whether the transport has a QR code for the rooms to show
        self.tables: dict[str, Table] = {}
        self.faults: list[Message] = []  # why a table or a match could not be resumed
        self._matches = Matches(rulebook, storage.house)
        self._places: dict[Connection, Table | None] = {}
        self._readers: dict[Connection, requests.Read] = {}  # who waits for a review
        self._homes_stale = False
        self._next_sweep = 0
        for code in storage.codes():
            try:
                self._resume(code)
            except (OSError, QamokiError) as error:
                self.faults.append(message_of(error))
        self._sweep(clock())

    def connect(self, send: Callable[[str], None], close: Callable[[], None]) -> Connection:
        """Neither callable may call the lobby back."""
        connection = Connection(send, close, self.language, self.clock())
        if len(self._places) < limits.CONNECTIONS:
            self._places[connection] = None
        else:
            connection.tell(wording.TOO_MANY_CONNECTIONS.with_fields(most=limits.CONNECTIONS))
            close()
        return connection

    def disconnect(self, connection: Connection) -> None:
        if connection in self._places:
            self._move(connection, None)
            del self._places[connection]

    def receive(self, connection: Connection, text: str) -> None:
        if connection not in self._places:
            return
        request_id, refusal = requests.id_of(text), None
        try:
            connection.admit(request_id, self.clock())
            self._handle(connection, requests.parse(text))
        except (OSError, QamokiError) as error:
            refusal = message_of(error)
        if refusal:
            connection.tell(refusal, request_id)
        elif request_id is not None:
            connection.send(Ok(request_id))
        if connection.floods:
            self._drop(connection)

    def step(self) -> int:
        """Do one short piece of work, and say in how many milliseconds to call again.

        Call it also after each of the methods above, once what they sent is on its way.
        """
        now = self.clock()
        due, table = self._first_due()
        if table and table.running and due <= now:
            running, host = table.running, table.running.host
            before = host.moves, len(host.away)
            running.catch_up(now)
            if (host.moves, len(host.away)) != before:
                self._publish(table)
            running.plan()
        elif self._homes_stale:
            self._homes_stale = False
            self._show_home([c for c, table in self._places.items() if c.greeted and not table])
        elif now >= self._next_sweep:
            self._sweep(now)
        elif self._readers:
            reader = next(iter(self._readers))
            with suppress(QamokiError):  # their match has gone meanwhile
                self._read(reader, self._readers.pop(reader))
        elif not (self.together and self._matches.study()):
            return min(due, self._next_sweep) - now
        return 0

    def _first_due(self) -> tuple[int, Table | None]:
        running = ((table.running.due, table) for table in self.tables.values() if table.running)
        planned = ((due, table) for due, table in running if due is not None)
        return min(planned, key=lambda each: each[0], default=(self._next_sweep, None))

    def _handle(self, connection: Connection, request: requests.Request) -> None:
        table = self._places[connection]
        if isinstance(request, requests.Ping):
            connection.send(Pong())
        elif isinstance(request, requests.Hello):
            self._greet(connection, request)
        elif not connection.greeted:
            raise QamokiError(wording.HELLO_FIRST)
        elif isinstance(request, requests.Read):
            self._read(connection, request)
        elif isinstance(request, requests.Pause):
            connection.paused = request.paused
            if table and table.running and table.has_one_player:
                connection.screen = []  # sent again, to set the browser's clock
                table.attend(self.clock())
                self._publish(table)
        elif isinstance(request, requests.AtHome):
            if table:
                raise QamokiError(wording.ALREADY_SEATED)
            self._enter(connection, request)
        elif not table:
            raise QamokiError(wording.NO_TABLE)
        else:
            self._at_table(table, connection, request)

    def _read(self, connection: Connection, request: requests.Read) -> None:
        table, language = self._places.get(connection), connection.language
        if request.page == "record":
            connection.send(pages.record_page(request, self.storage, language))
        elif not table:
            raise QamokiError(wording.NO_TABLE)
        elif request.page == "review" and table.host and table.host.game.work_on_review():
            self._readers[connection] = request
        else:
            member = table.connections[connection]
            connection.send(pages.table_page(request, table, member, language))

    def _at_table(
        self,
        table: Table,
        connection: Connection,
        request: requests.Leave | requests.InRoom | requests.InMatch,
    ) -> None:
        member, host = table.connections[connection], table.host
        self._homes_stale |= not isinstance(request, requests.Act)
        moves = host and (host.moves, len(host.away))
        try:
            if isinstance(request, requests.Leave):
                self._send_home(table, member)
            elif isinstance(request, requests.InMatch):
                table.play(member, request, connection.language, self.clock())
            else:
                self._in_room(table, member, request, connection.language)
        except (OSError, QamokiError):
            if moves != (host and (host.moves, len(host.away))):  # bots moved just before
                self._publish(table)
            raise
        self._publish(table)

    def _in_room(
        self, table: Table, member: Member, request: requests.InRoom, language: Language
    ) -> None:
        if table.running or not member.name:
            raise QamokiError(TOO_LATE if member.name else NO_SEAT)
        if not isinstance(request, requests.Rename | requests.Sit):
            table.check_leader(member)
        match request:
            case requests.Rename(name=name):
                table.rename(member, name, language)
            case requests.Sit(seat=seat):
                table.sit(member, seat)
            case requests.Set(name=name, value=value):
                table.choose(name, value)
            case requests.Remove(seat=seat):
                if (other := table.person_at(seat)) is None:
                    raise QamokiError(wording.NO_SUCH_SEAT)
                self._send_home(table, other, wording.REMOVED)
            case requests.Start():
                table.start(self.clock())

    def _greet(self, connection: Connection, hello: requests.Hello) -> None:
        language = connection.language = first_spoken(hello.languages) or self.language
        connection.greeted, connection.screen = True, []
        labels = {name: label.template(language) for name, label in LABELS.items()}
        connection.send(Labels(language, labels))
        digest = _digest(hello.token or "")
        for table in self.tables.values():
            for member in table.file.members:
                if not self.together or secrets.compare_digest(member.digest, digest):
                    connection.send(Token(hello.token))
                    self._move(connection, (table, member))
                    return
        if hello.token:
            connection.tell(wording.SEAT_GONE)
        connection.send(Token(None))
        self._move(connection, None)
        self._show_home([connection])

    def _enter(self, connection: Connection, request: requests.AtHome) -> None:
        token = secrets.token_urlsafe(TOKEN_BYTES)
        member = Member(_digest(token))
        if isinstance(request, requests.Open):
            table = self._open(request, member, connection.language)
        else:
            found = self.tables.get(request.table.strip().upper())
            if found is None or found.file.alone:
                raise QamokiError(wording.NO_SUCH_TABLE)
            table = found
            name = request.name if isinstance(request, requests.Join) else None
            table.add(member, name, connection.language)
        connection.send(Token(token))
        self._move(connection, (table, member))

    def _open(self, request: requests.Open, member: Member, language: Language) -> Table:
        now, at_once = self.clock(), request.alone or request.game == "puzzle"
        gives_way = self._longest_idle(now) if len(self.tables) >= limits.TABLES else None
        taken, code = {*self.tables, *self.storage.codes()}, ""
        while not code or code in taken:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        file = TableFile(FORMAT, request.game, alone=at_once or not self.together)
        table = Table(code, file, self.storage, self._matches, now)
        table.add(member, request.name, language)
        for name, value in request.settings.items():
            table.choose(name, value)
        if at_once:
            table.start(now)
        if gives_way:
            self._close(gives_way)
        self.tables[code] = table
        return table

    def _longest_idle(self, now: int) -> Table:
        idle = (table for table in self.tables.values() if not table.connections)
        table = min(idle, key=lambda table: table.idle_since, default=None)
        if table is None or now - table.idle_since < limits.IDLE_WHEN_FULL:
            raise QamokiError(wording.TOO_MANY_TABLES, most=limits.TABLES)
        return table

    def _move(self, connection: Connection, to: tuple[Table, Member] | None) -> None:
        old = self._places[connection]
        self._places[connection] = new = to[0] if to else None
        if old:
            del old.connections[connection]
        if to:
            to[0].connections[connection] = to[1]
        for table in filter(None, {old, new}):
            self._homes_stale = True
            table.attend(self.clock())
            self._publish(table)

    def _send_home(self, table: Table, member: Member, why: Message | None = None) -> None:
        theirs = [connection for connection, each in table.connections.items() if each is member]
        table.remove(member, self.clock())
        self._unseat(theirs, why)
        if not table.people:
            self._close(table)
        elif table.running and all(each.seat is None for each in table.people):
            table.reopen()  # only those who waited for the next match are left

    def _close(self, table: Table) -> None:
        del self.tables[table.code]
        self._homes_stale = True
        self._unseat(list(table.connections), wording.TABLE_CLOSED)
        table.connections.clear()
        with suppress(OSError):  # what is left expires
            self.storage.delete(table.code)

    def _unseat(self, connections: list[Connection], why: Message | None) -> None:
        for connection in connections:
            self._places[connection] = None
            connection.send(Token(None))
            if why:
                connection.tell(why)
        self._show_home(connections)

    def _publish(self, table: Table) -> None:
        """Nobody is shown a move that a restart would take back."""
        if table.code not in self.tables:
            return
        table.save()
        for connection, member in table.connections.items():
            screens, host = Screens(connection.language), table.host
            if host:
                connection.show(*screens.match(table, host, member))
            else:
                connection.show(screens.room(table, member, invite=self.invites))

    def _show_home(self, connections: list[Connection]) -> None:
        tables = [table for table in self.tables.values() if table.people]  # not one that closes
        for language in {connection.language for connection in connections}:
            home = Screens(language).home(tables, together=self.together)
            for connection in connections:
                if connection.language is language:
                    connection.show(home)

    def _resume(self, code: str) -> None:
        idle_since = self.clock() - self.storage.idle_time(code)
        file = self.storage.read_table(code)
        table = Table(code, file, self.storage, self._matches, idle_since)
        table.resume()
        self.tables[code] = table

    def _drop(self, connection: Connection) -> None:
        self.disconnect(connection)
        connection.close()

    def _sweep(self, now: int) -> None:
        self._next_sweep = now + SWEEP_EVERY
        if not self.together:
            return
        for connection in list(self._places):
            if now - connection.heard > limits.SILENT_CONNECTION:
                self._drop(connection)
        for table in list(self.tables.values()):
            unfinished = table.host and not table.host.over
            limit = limits.IDLE_MATCH if unfinished else limits.IDLE_TABLE
            if not table.connections and now - table.idle_since > limit:
                self._close(table)


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
