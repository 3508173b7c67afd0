"""Writing the lexicon's SQLite files."""

import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from qamoki_nlp.atomic import replacing
from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.sounds.entries import Entry
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.readings import RIVAL, VARIANT
from qamoki_nlp.lexicon.spelling import problem_with
from qamoki_nlp.lexicon.tables import FILES, FORMAT, GUESSER_FILE, KINDS, shortened
from qamoki_nlp.phonetics.alignment import align, interleave, share_out
from qamoki_nlp.phonetics.espeak import ask_espeak
from qamoki_nlp.phonetics.phonemes import fold

# The least familiarity of a word that is offered to play, and of one suggested for a typo.
RAREST_OFFERED, RAREST_SUGGESTED = 1.5, 1.3

_WORDS = """
    CREATE TABLE words (
        key TEXT, rank INTEGER, spelling TEXT, lemma TEXT, kind INTEGER, familiarity INTEGER,
        weight INTEGER, guessed INTEGER, alignments TEXT, PRIMARY KEY (key, rank)
    ) WITHOUT ROWID
"""
_INDEXES = """
    CREATE TABLE everyday (length INTEGER PRIMARY KEY, keys TEXT);
    CREATE TABLE cards (rank INTEGER PRIMARY KEY, spelling TEXT, syllables INTEGER);
    CREATE TABLE syllables (syllable TEXT, rank INTEGER, PRIMARY KEY (syllable, rank))
        WITHOUT ROWID;
"""
_OPEN_E = re.compile("[èê]|[ae][iî](?=.)|et(?=s?$)(?<=..et)")
_DOUBLED = re.compile(r"([lmnʁdtkpbfj])([A-DF-Z]+)\1")


def write_tables(
    by_key: Mapping[str, Sequence[Entry]], guessed: Mapping[str, list[str]], context: BuildContext
) -> None:
    """Everyday words and their homographs go in the first file, and the rest in the others."""
    rows: list[list[tuple[object, ...]]] = [[] for _ in FILES]
    for done, (key, entries) in enumerate(by_key.items()):
        everyday = any(entry.everyday for entry in entries)
        file = 0 if everyday else 1 if entries[0].spelling.islower() else 2
        rows[file] += (_row(key, rank, entry, guessed) for rank, entry in enumerate(entries))
        if done % 50_000 == 0:
            context.progress("Writing the lexicon", done, len(by_key))
    with _drafts(context.models) as drafts:
        for name, words in zip(FILES, rows, strict=True):
            with closing(sqlite3.connect(drafts / name)) as database, database:
                database.execute(f"PRAGMA user_version = {FORMAT}")
                database.execute(_WORDS)
                database.executemany("INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", words)
        _index(by_key, drafts)
        for name in FILES:
            database = sqlite3.connect(drafts / name)
            with closing(database), replacing(context.models / name) as draft:
                database.execute("VACUUM INTO ?", (str(draft),))
    context.progress("Writing the lexicon", len(by_key), len(by_key))


@contextmanager
def _drafts(models: Path) -> Iterator[Path]:
    """A folder in which the new tables can be read before they replace the old."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(models / GUESSER_FILE, folder)
        yield Path(folder)


def _row(key: str, rank: int, entry: Entry, guessed: Mapping[str, list[str]]) -> tuple[object, ...]:
    """Without alignments, the lexicon pronounces the word from its parts when it is asked for."""
    spelling = entry.spelling
    if entry.sounds:
        alignments = VARIANT.join(dict.fromkeys(_aligned(spelling, s) for s in entry.sounds))
    elif problem_with(spelling):
        # Digits and signs, as in R2-D2: only espeak reads them.
        alignments = align(spelling, ask_espeak([spelling])[0].sounds)
    else:
        alignments = RIVAL.join(guessed.get(spelling, ()))
    # Nobody at a table says both l's of "illégal".
    alignments = _DOUBLED.sub(r"\1\2", alignments)
    return (
        key,
        rank,
        shortened(spelling, key),
        shortened(entry.lemma, spelling),
        KINDS.index(entry.kind),
        round(10 * entry.familiarity),
        round(10 * entry.weight),
        not entry.sounds,
        alignments,
    )


def _aligned(spelling: str, sounds: str) -> str:
    """Sources mark a/â, é/è and in/un unevenly, so for strict tables the spelling decides."""
    shares = share_out(spelling, sounds)[0]
    for open_e in _OPEN_E.finditer(spelling.lower()):
        shares[open_e.start()] = shares[open_e.start()].replace("e", "ɛ")
    for at, letter in enumerate(spelling.lower()):
        shares[at] = shares[at].replace(*("aɑ" if letter == "â" else "ɑa"))
        if letter == "u":
            shares[at] = shares[at].replace("ẽ", "ũ")
    return interleave(spelling, shares)


def _index(by_key: Mapping[str, Sequence[Entry]], drafts: Path) -> None:
    everyday = [
        (key, entry) for key, entries in by_key.items() for entry in entries if entry.everyday
    ]
    everyday.sort(key=lambda pair: -pair[1].familiarity)
    suggested: dict[int, dict[str, None]] = {}
    for key, entry in everyday:
        if entry.weight >= RAREST_SUGGESTED or entry.in_dictionary_form:
            suggested.setdefault(len(key), {})[key] = None
    offered = {
        entry.spelling: None
        for key, entry in everyday
        if entry.offered and entry.familiarity >= RAREST_OFFERED and len(key) > 2
        if not problem_with(entry.spelling)
    }
    # A card must mean its word when it is printed or typed.
    cards = [
        lookup.words[0]
        for lookup in Lexicon(models=drafts).look_up_all(list(offered))
        if lookup.words[0].spelling == lookup.typed
    ]
    with closing(sqlite3.connect(drafts / FILES[0])) as database, database:
        database.executescript(_INDEXES)
        database.executemany(
            "INSERT INTO everyday VALUES (?, ?)",
            [(length, "\n".join(keys)) for length, keys in sorted(suggested.items())],
        )
        for rank, word in enumerate(cards):
            count = len(word.readings[0].spoken)
            database.execute("INSERT INTO cards VALUES (?, ?, ?)", (rank, word.spelling, count))
            heard = {fold(syllable) for reading in word.readings for syllable in reading.spoken}
            database.executemany(
                "INSERT INTO syllables VALUES (?, ?)",
                [(syllable, rank) for syllable in sorted(heard)],
            )
