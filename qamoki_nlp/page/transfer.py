"""Exporting and importing what a browser keeps, in the command's own formats."""

import io
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, cast
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from qamoki_nlp.engine import saves
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.record import Record, note_record, record_file
from qamoki_nlp.host.game import Game
from qamoki_nlp.host.tables import open_save
from qamoki_nlp.language import Message
from qamoki_nlp.lobby.requests import GameName
from qamoki_nlp.lobby.storage import FORMAT, Member, Storage, TableFile
from qamoki_nlp.referee.house import House, house_file
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.wording import standalone as wording

LARGEST = 16 * 2**20  # of a file, and of all that an archive holds
IMPORTED_TABLE = "SAVE"  # no other table's code has a vowel
ZIP_START = b"PK"


def export(storage: Storage) -> bytes:
    files = [house_file(), record_file(), *storage.folder.glob(f"*{saves.SUFFIX}")]
    if not any(path.exists() for path in files):
        raise QamokiError(wording.NOTHING_TO_EXPORT)
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for path in filter(Path.exists, files):
            archive.write(path, path.name)
    return content.getvalue()


def take_in(path: Path, content: bytes, storage: Storage) -> list[Message]:
    """Add an export, or one of its files, to what is kept. If any part is damaged, add nothing."""
    _check_size(path, len(content))
    files = _unpacked(path, content) if content.startswith(ZIP_START) else [(path, content)]
    changes = [_checked(*file, storage) for file in files]
    return [change() for change in changes]


def _check_size(path: Path, size: int) -> None:
    if size > LARGEST:
        raise QamokiError(wording.TOO_LARGE, path=path, megabytes=LARGEST >> 20)


def _unpacked(path: Path, content: bytes) -> list[tuple[Path, bytes]]:
    with (
        suppress(BadZipFile, zlib.error, RuntimeError, ValueError, EOFError),
        ZipFile(io.BytesIO(content)) as archive,
    ):
        named = ((Path(Path(entry.filename).name), entry) for entry in archive.infolist())
        # macOS adds a hidden twin of each file to the archives that it makes.
        ours = [
            (name, entry)
            for name, entry in named
            if name.suffix in (".json", saves.SUFFIX) and not name.name.startswith(".")
        ]
        _check_size(path, sum(entry.file_size for _, entry in ours))
        if ours:
            return [(name, archive.read(entry)) for name, entry in ours]
    raise QamokiError(wording.NOT_AN_EXPORT, path=path)


def _checked(path: Path, content: bytes, storage: Storage) -> Callable[[], Message]:
    """The change that this file makes. Its content tells its kind, since phones rename files."""
    if saves.FORMAT.encode() in content[: saves.STAMP_SIZE]:
        return partial(_seat, open_save(saves.parse_save(content, path)), path, storage)
    if b'"puzzles":' in content:
        return partial(_add_record, Record.parse(content, path))
    if b'"rulings":' in content:
        house = House.parse(content, path)
        Referee(house)  # which refuses a word that it could not say
        return partial(_add_house, house)
    raise QamokiError(wording.NOT_AN_EXPORT, path=path)


def _add_house(other: House) -> Message:
    House.update(lambda house: house.merged(other))
    return wording.HOUSE_IMPORTED.with_fields(words=len(other.words), rulings=len(other.rulings))


def _add_record(other: Record) -> Message:
    note_record(other)
    return wording.RECORD_IMPORTED


def _seat(game: Game[Any], path: Path, storage: Storage) -> Message:
    if len(game.people) != 1:
        return wording.NOT_ALONE.with_fields(path=path)
    for code in storage.codes():
        table = storage.read_table(code)
        if (
            table.playing
            and open_save(storage.read_match(code, table.matches)).match.outcome is None
        ):
            return wording.MATCH_IN_THE_WAY.with_fields(path=path)
        storage.delete(code)
    (seat,) = game.people
    you = Member(digest="", name=game.players[seat].name or "?", seat=seat)
    name = cast(GameName, game.match.rules.name)
    table = TableFile(FORMAT, name, True, [you], matches=1, playing=True)
    storage.write_match(IMPORTED_TABLE, table.matches, game.match)
    storage.write_table(IMPORTED_TABLE, table)
    return wording.MATCH_IMPORTED
