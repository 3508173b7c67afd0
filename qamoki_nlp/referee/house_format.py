"""What house.json holds. Imported only once there is such a file, as msgspec is slow to load."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from qamoki_nlp import stored
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Link, Verdict

tr = Catalogue("referee")

FORMAT = 1
DAMAGED = tr.coded(
    "damaged_house",
    "{path} is damaged: {fault}. It was left as it is. Mend it, or move it away "
    "to start again without your taught words and rulings.",
)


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


class _File(stored.Versioned, forbid_unknown_fields=True):
    words: list[_Word]
    rulings: list[_Ruling]


Entries = list[dict[str, Any]]


def write(path: Path, words: Entries, rulings: Entries) -> None:
    # Checked on the way out too, so that no edit can leave a file that would not open.
    stored.write(
        path, msgspec.convert({"format": FORMAT, "words": words, "rulings": rulings}, _File)
    )


def decode(data: bytes, path: Path) -> tuple[Entries, Entries]:
    """The taught words and the rulings."""
    content = stored.decode(data, path, _File, FORMAT, DAMAGED)
    return list(map(asdict, content.words)), list(map(asdict, content.rulings))
