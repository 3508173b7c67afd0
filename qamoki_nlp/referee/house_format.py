"""What house.json holds. Imported only once there is such a file, as msgspec is slow to load."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from qamoki_nlp.causes import message_of
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Link, Verdict

tr = Catalogue("referee")

FORMAT = 1


# An unknown field is a fault: the next write would silently drop it.
class _Word(Struct, forbid_unknown_fields=True):
    spelling: str
    pronunciation: str | None = None
    related: tuple[str, ...] = ()


class _Ruling(Struct, forbid_unknown_fields=True):
    a: str
    b: str
    link: Link
    verdict: Verdict


class _Version(Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


class _File(_Version, forbid_unknown_fields=True):
    words: list[_Word]
    rulings: list[_Ruling]


Entries = list[dict[str, Any]]


def encode(words: Entries, rulings: Entries) -> bytes:
    # Checked on the way out too, so that no edit can leave a file that would not open.
    content = msgspec.convert({"format": FORMAT, "words": words, "rulings": rulings}, _File)
    return msgspec.json.format(msgspec.json.encode(content)) + b"\n"


def decode(data: bytes, path: Path) -> tuple[Entries, Entries]:
    """The taught words and the rulings."""
    try:
        text = data.decode("utf-8-sig")
        if (version := msgspec.json.decode(text, type=_Version).format) > FORMAT:
            raise QamokiError(
                tr.coded(
                    "newer_house",
                    "{path} was written by a newer release (format {found}; this one reads "
                    "{known}). It was left as it is. Upgrade qamoki-nlp to use it.",
                ),
                path=path,
                found=version,
                known=FORMAT,
            )
        content = msgspec.json.decode(text, type=_File)
    except (ValueError, RecursionError) as fault:
        raise QamokiError(
            tr.coded(
                "damaged_house",
                "{path} is damaged: {fault}. It was left as it is. Mend it, or move it away "
                "to start again without your taught words and rulings.",
            ),
            path=path,
            fault=message_of(fault),
        ) from fault
    return list(map(asdict, content.words)), list(map(asdict, content.rulings))
