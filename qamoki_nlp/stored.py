"""The user's own JSON files: each has a format number, and is edited under a lock."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from qamoki_nlp.atomic import replacing
from qamoki_nlp.causes import message_of
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Message

tr = Catalogue("referee")

LOCK_SECONDS = 30


class Versioned(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


_File = TypeVar("_File", bound=Versioned)


def decode(data: bytes, path: Path, shape: type[_File], known: int, damaged: Message) -> _File:
    """`known` is the latest format, and `damaged` has the fields `path` and `fault`."""
    try:
        content = data.decode("utf-8-sig")
        if (found := msgspec.json.decode(content, type=Versioned).format) > known:
            raise QamokiError(
                tr.coded(
                    "newer_file",
                    "{path} was written by a newer release (format {found}; this one reads "
                    "{known}). It was left as it is. Upgrade qamoki-nlp to use it.",
                ),
                path=path,
                found=found,
                known=known,
            )
        return msgspec.json.decode(content, type=shape)
    except (ValueError, RecursionError) as fault:
        raise QamokiError(damaged, path=path, fault=message_of(fault)) from fault


def write(path: Path, content: Versioned) -> None:
    with replacing(path) as draft:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(content)) + b"\n")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Read, edit and write within this, so that no other process's edit is lost."""
    if sys.platform == "emscripten":  # a browser has no file locks: its worker takes turns instead
        yield
        return
    from filelock import FileLock, Timeout

    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(f"{path.resolve()}.lock", timeout=LOCK_SECONDS):
            yield
    except Timeout as timeout:
        raise QamokiError(
            tr.coded("file_in_use", "Another process is still writing {path}. Try again."),
            path=path,
        ) from timeout
