"""What a lobby keeps, in a folder of its own and in files that only their owner can read."""

import datetime
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from qamoki_nlp import stored
from qamoki_nlp.atomic import replacing
from qamoki_nlp.engine.rules import SECOND
from qamoki_nlp.engine.saves import SUFFIX, AnyMatch, Save, dump_save, read_save
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.record import Record, Summary
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.storage import USERS_HOUSE, add_to_record
from qamoki_nlp.language import Message
from qamoki_nlp.lobby.requests import GameName, Value
from qamoki_nlp.wording import lobby as wording

FORMAT = 1
KEY_FILE = "key"


class Member(msgspec.Struct, eq=False):
    digest: str  # of their token, which only their browser keeps
    name: str = ""  # an onlooker has none
    seat: int | None = None  # None while they wait for the next match


class TableFile(stored.Versioned):
    game: GameName
    alone: bool
    members: list[Member] = msgspec.field(default_factory=list)  # in the order in which they came
    settings: dict[str, Value] = msgspec.field(default_factory=dict)  # in the order chosen
    matches: int = 0  # begun so far
    playing: bool = False  # the last of them is on the table


class Storage:
    house = USERS_HOUSE

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def codes(self) -> list[str]:
        return sorted(path.stem for path in self.folder.glob("*.json"))

    def idle_time(self, code: str) -> int:
        """Since anything was written for this table."""
        written = max(path.stat().st_mtime for path in self._files(code))
        return max(0, round((time.time() - written) * SECOND))

    def read_table(self, code: str) -> TableFile:
        path = self._table(code)
        return stored.decode(path.read_bytes(), path, TableFile, FORMAT, wording.DAMAGED)

    def damaged(self, code: str, fault: Message) -> QamokiError:
        return QamokiError(wording.DAMAGED, path=self._table(code), fault=fault)

    def write_table(self, code: str, table: TableFile) -> None:
        """Its match is written first, so that a table never names a save that is not there."""
        self._write(self._table(code), msgspec.json.encode(table))
        for path in set(self._files(code)) - {self._table(code), self._save(code, table.matches)}:
            path.unlink()

    def read_match(self, code: str, number: int) -> Save:
        return read_save(self._save(code, number))

    def write_match(self, code: str, number: int, match: AnyMatch) -> None:
        self._write(self._save(code, number), dump_save(match))

    def add_moves(self, code: str, number: int, moves: Sequence[object]) -> None:
        with self._save(code, number).open("r+b") as file:
            file.seek(0, 2)
            file.write(msgspec.json.Encoder().encode_lines(moves))

    def delete(self, code: str) -> None:
        for path in self._files(code):
            path.unlink()

    def read_key(self) -> str:
        path = self.folder / KEY_FILE
        return path.read_text("ascii", "ignore").strip() if path.exists() else ""

    def write_key(self, key: str) -> None:
        self._write(self.folder / KEY_FILE, key.encode())

    def forget_key(self) -> None:
        if self.read_key():
            (self.folder / KEY_FILE).unlink()

    def record(self) -> Summary:
        return Record.load().summary(datetime.date.today())

    def count(self, host: Host[Any]) -> None:
        add_to_record(host)

    def _table(self, code: str) -> Path:
        return self.folder / f"{code}.json"

    def _save(self, code: str, number: int) -> Path:
        return self.folder / f"{code}-{number}{SUFFIX}"

    def _files(self, code: str) -> list[Path]:
        return [*self.folder.glob(f"{code}.json"), *self.folder.glob(f"{code}-*{SUFFIX}")]

    def _write(self, path: Path, content: bytes) -> None:
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.touch(0o600)
            draft.write_bytes(content)
