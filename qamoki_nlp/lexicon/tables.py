"""Reading the lexicon's SQLite files."""

import json
import os
import sqlite3
import threading
from collections.abc import Iterable
from functools import cached_property
from itertools import cycle
from operator import add
from pathlib import Path, PurePath
from typing import Any, NamedTuple
from urllib.parse import quote

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.words import Kind

tr = Catalogue("words")


FORMAT = 2
# Three files, to keep each small. All the words of a key are in one of them.
FILES = ("lexicon.sqlite", "lexicon-rare.sqlite", "lexicon-names.sqlite")
GUESSER_FILE = "sound-guesser.npz"
KINDS = tuple(Kind)
UNLISTED = 0.0  # the familiarity of a word that no dictionary holds
# An alignment is stored as one code a letter, which mostly says "its usual sound". The code that
# parts two alignments of a word goes with this sign.
AFTER_SPELLING = "$"

_CAPITALISED = "^"
_PAGES_KEPT = 100
_ROWS = "SELECT words.* FROM json_each(?1) CROSS JOIN file{}.words ON words.key = value"


class Row(NamedTuple):
    spelling: str
    lemma: str
    kind: Kind
    familiarity: float
    weight: float  # its claim on the bare capitals that it shares with other words
    guessed: bool
    alignments: str  # empty for a compound to be pronounced from its parts
    doubtful: bool = False


def shortened(text: str, model: str) -> str:
    """How `text` is stored beside `model`, which it mostly repeats."""
    return "" if text == model else _CAPITALISED if text == model.capitalize() else text


def _expanded(stored: str, model: str) -> str:
    return model.capitalize() if stored == _CAPITALISED else stored or model


def read_only_uri(path: PurePath) -> str:
    """`as_uri` would make a network share's server the URI's authority, which SQLite refuses."""
    text = path.as_posix()
    quoted = quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")
    return f"file://{quoted}?mode=ro&immutable=1"


class Tables:
    """Opens on first use. One connection serves all threads, in turn."""

    def __init__(self, models: Path) -> None:
        self._models = models
        self._lock = threading.Lock()

    def rows(self, keys: Iterable[str], obscure_names: bool = True) -> dict[str, list[Row]]:
        """The words under each of the solid keys that has any, the weightiest first."""
        found: dict[str, list[Row]] = {}
        files = range(len(FILES) if obscure_names else len(FILES) - 1)
        query = " UNION ALL ".join(map(_ROWS.format, files))
        stored, link_of = self._query(query, json.dumps(sorted(set(keys)))), self._links.__getitem__
        for key, _, spelling, lemma, kind, familiarity, weight, guessed, codes, doubt in stored:
            spelling = _expanded(spelling, key) if spelling else key
            row = Row(
                spelling,
                _expanded(lemma, spelling) if lemma else spelling,
                KINDS[kind],
                familiarity / 10,
                weight / 10,
                guessed > 0,
                "".join(map(link_of, map(add, cycle(spelling + AFTER_SPELLING), codes))),
                doubt > 0,
            )
            found.setdefault(key, []).append(row)
        return found

    def homophones(self, sounds: Iterable[str]) -> dict[str, tuple[float, list[str]]]:
        """For each of these rough sounds: the keys of everyday words, and their top familiarity."""
        query = "SELECT homophones.* FROM json_each(?) CROSS JOIN homophones ON sound = value"
        found = self._query(query, json.dumps(sorted(set(sounds))))
        return {sound: (familiarity / 10, keys.split("\n")) for sound, familiarity, keys in found}

    def everyday_keys(self, length: int) -> list[str]:
        """The keys of that length that are worth suggesting, the familiar first."""
        found = self._query("SELECT keys FROM everyday WHERE length = ?", length)
        return found[0][0].split("\n") if found else []

    def spellings_from(self, prefix: str, limit: int) -> list[str]:
        """Everyday words whose solid key starts so, the weightiest first."""
        query = """
            SELECT spelling, key FROM file0.words WHERE key >= ?1 AND key < ?1 || '~' AND rank = 0
            ORDER BY weight DESC, key LIMIT ?2
        """
        return [_expanded(*found) for found in self._query(query, prefix, limit)]

    def cards_with(self, syllable: str, limit: int, skip: int) -> list[str]:
        query = """
            SELECT spelling FROM syllables JOIN cards USING (rank) WHERE syllable = ?
            ORDER BY rank LIMIT ? OFFSET ?
        """
        return [spelling for (spelling,) in self._query(query, syllable, limit, skip)]

    def cards(self, syllables: int | None, final_e: bool, limit: int, skip: int) -> list[str]:
        query = """
            SELECT spelling FROM cards
            WHERE ?1 IS NULL OR ?1 = CASE WHEN ?2 THEN with_final_e ELSE syllables END
            ORDER BY rank LIMIT ?3 OFFSET ?4
        """
        return [spelling for (spelling,) in self._query(query, syllables, final_e, limit, skip)]

    @cached_property
    def _links(self) -> dict[str, str]:
        """The part of an alignment that a character and its code stand for."""
        links: dict[str, str] = json.loads(self._query("SELECT links FROM links")[0][0])
        return links

    def _query(self, query: str, *parameters: object) -> list[Any]:
        with self._lock:
            return self._database.execute(query, parameters).fetchall()

    @cached_property
    def _database(self) -> sqlite3.Connection:
        database = sqlite3.connect(":memory:", uri=True, check_same_thread=False)
        for number, name in enumerate(FILES):
            path = self._models.resolve() / name
            try:
                database.execute(f"ATTACH ? AS file{number}", (read_only_uri(path),))
                (version,) = database.execute(f"PRAGMA file{number}.user_version").fetchone()
                # Keys are sought in order, so a page is seldom wanted twice.
                database.execute(f"PRAGMA file{number}.cache_size = {_PAGES_KEPT}")
            except sqlite3.Error:
                version = None
            if version != FORMAT:
                database.close()
                raise QamokiError(
                    tr.coded(
                        "missing_table", "{path} is missing or unreadable. Reinstall qamoki-nlp."
                    ),
                    path=path,
                )
        return database
