"""Saved matches: one JSON line for the setup, then one for each move, written as it is made."""

import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from qamoki_nlp import paths
from qamoki_nlp.atomic import replacing
from qamoki_nlp.causes import message_of
from qamoki_nlp.engine.match import Match, Move, ViewT
from qamoki_nlp.engine.rules import ActionT, Rules, StateT
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue

tr = Catalogue("rules")


FORMAT = "qamoki-save"
VERSION = 2
SUFFIX = ".jsonl"
LARGEST_SAVE = 64 * 2**20
STAMP_SIZE = 100  # bytes, within which a save names its format
AnyMatch = Match[Any, Any, Any]


class Stamp(msgspec.Struct):
    """The part of the first line that no later version may change."""

    format: str
    version: int


class Header(Stamp):
    game: str
    setup: Any


class Save(NamedTuple):
    path: Path
    game: str
    version: int
    setup: Any
    moves: list[bytes]
    size: int  # in bytes, less a last line that was cut short

    def match(
        self, rules_type: type[Rules[StateT, ActionT, ViewT]]
    ) -> Match[StateT, ActionT, ViewT]:
        """Deal again and apply every move, so that the rules themselves check the file."""
        line = 1
        try:
            match = Match(rules_type(rules_type.read_setup(self.setup, self.version)))
            decoder = msgspec.json.Decoder(Move[rules_type.action_type])  # type: ignore[name-defined]
            for move in self.moves:
                line += 1
                if move.strip():
                    match.play(decoder.decode(move))
        except (ValueError, RecursionError, QamokiError) as error:
            raise damaged(self.path, line, error) from error
        return match


def damaged(path: Path, line: int, error: Exception) -> QamokiError:
    return QamokiError(
        tr.coded(
            "damaged_save", "{path} is damaged at line {line}, and was left as it is: {cause}"
        ),
        path=path,
        line=line,
        cause=message_of(error),
    )


def read_save(path: Path) -> Save:
    with path.open("rb") as file:
        return parse_save(file.read(LARGEST_SAVE + 1), path)


def parse_save(content: bytes, path: Path) -> Save:
    """`path` only names the save in messages."""
    if len(content) > LARGEST_SAVE:
        raise QamokiError(
            tr.coded("save_too_large", "{path} is not a saved match: it is over {megabytes} MB."),
            path=path,
            megabytes=LARGEST_SAVE >> 20,
        )
    # Whatever follows the last line break is a move that was being written.
    *lines, cut_short = content.split(b"\n")
    first = lines[0].removeprefix(BOM_UTF8) if lines else b""
    try:
        stamp = msgspec.json.decode(first, type=Stamp)
        if stamp.format == FORMAT and stamp.version > VERSION:
            raise QamokiError(
                tr.coded(
                    "newer_save",
                    "{path} was saved by a newer version of qamoki. Upgrade to open it.",
                ),
                path=path,
            )
        header = msgspec.json.decode(first, type=Header)
    except (ValueError, RecursionError) as error:
        if FORMAT.encode() in content[:STAMP_SIZE]:
            raise damaged(path, 1, error) from error
        header = None
    if header is None or header.format != FORMAT:
        raise QamokiError(
            tr.coded("not_a_save", "{path} is not a saved match."),
            path=path,
        )
    size = len(content) - len(cut_short)
    return Save(path, header.game, header.version, header.setup, lines[1:], size)


def saves_folder() -> Path:
    return paths.home() / "saves"


def newest_first() -> list[Path]:
    """The saves of the saves folder, and those played from anywhere else that are still there."""
    elsewhere = (Path(os.fsdecode(note.read_bytes())) for note in _played().glob("*.path"))
    found = {path.resolve() for path in (*saves_folder().glob(f"*{SUFFIX}"), *elsewhere)}
    return sorted(filter(_starts_like_a_save, found), key=lambda path: -path.stat().st_mtime_ns)


def dump_save(match: AnyMatch) -> bytes:
    header = Header(FORMAT, VERSION, match.rules.name, match.rules.setup)
    return msgspec.json.Encoder().encode_lines([header, *match.log])


def create_save(match: AnyMatch, path: Path | None = None) -> Save:
    """Write a new file, at `path` or in the saves folder. No existing file is ever replaced."""
    path = _claim(path) if path else _claim_free_name(match.rules.name)
    try:
        with replacing(path) as draft:
            draft.write_bytes(dump_save(match))
    except BaseException:
        path.unlink()  # still the empty file that claimed the name
        raise
    return read_save(path)


@contextmanager
def recording(match: AnyMatch, save: Save) -> Iterator[None]:
    """Append the match's moves to its save, which no other process may do meanwhile."""
    from filelock import FileLock, Timeout  # a browser has saves, but no locks

    location = bytes(save.path.resolve())
    note = _played() / f"{sha256(location).hexdigest()[:16]}.path"
    lock = FileLock(note.with_suffix(".lock"), blocking=False)
    busy = QamokiError(
        tr.coded("save_in_use", "{path} is being played in another window."),
        path=save.path,
    )
    try:
        lock.acquire()
    except Timeout:
        raise busy from None
    try:
        if read_save(save.path).size != save.size:
            raise busy
        note.write_bytes(location)
        with save.path.open("ab") as file:
            file.truncate(save.size)

            def append(move: Move[Any]) -> None:
                file.write(msgspec.json.encode(move) + b"\n")
                file.flush()

            match.listeners.insert(0, append)
            try:
                yield
            finally:
                match.listeners.remove(append)
    finally:
        lock.release()


def _starts_like_a_save(path: Path) -> bool:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        return FORMAT.encode() in file.read(STAMP_SIZE)


def _played() -> Path:
    return paths.home() / "played"


def _claim(path: Path) -> Path:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise QamokiError(
            tr.coded(
                "save_exists",
                "{path} already exists. Choose another name, or continue it with `qamoki resume`.",
            ),
            path=path,
        ) from None
    return path


def _claim_free_name(game: str) -> Path:
    saves_folder().mkdir(parents=True, exist_ok=True)
    stem = f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}"
    numbers = count(2)
    path = saves_folder() / f"{stem}{SUFFIX}"
    while True:
        try:
            return _claim(path)
        except QamokiError:
            path = path.with_name(f"{stem}-{next(numbers)}{SUFFIX}")
