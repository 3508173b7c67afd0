"""Writing the lexicon's SQLite files."""

import json
import re
import shutil
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import cycle
from pathlib import Path

from qamoki_nlp.atomic import replacing
from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.sounds.checking import mended_alignment
from qamoki_nlp.forge.sounds.entries import Entry
from qamoki_nlp.forge.sounds.espeak import ask_espeak
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.readings import RIVAL, VARIANT
from qamoki_nlp.lexicon.spelling import bare, problem_with
from qamoki_nlp.lexicon.suggestions import COMMON
from qamoki_nlp.lexicon.tables import AFTER_SPELLING, FILES, FORMAT, GUESSER_FILE, KINDS, shortened
from qamoki_nlp.phonetics.alignment import align
from qamoki_nlp.phonetics.phonemes import fold, rough_sounds

# The least familiarity of a word that is offered to play, and of one suggested for a typo.
RAREST_OFFERED, RAREST_SUGGESTED = 1.5, 1.3
RAREST_HOMOPHONE, MOST_HOMOPHONES = 2.0, 6

_WORDS = """
    CREATE TABLE words (
        key TEXT, rank INTEGER, spelling TEXT, lemma TEXT, kind INTEGER, familiarity INTEGER,
        weight INTEGER, guessed INTEGER, alignments TEXT, doubtful INTEGER, PRIMARY KEY (key, rank)
    ) WITHOUT ROWID
"""
_INDEXES = """
    CREATE TABLE links (links TEXT);
    CREATE TABLE everyday (length INTEGER PRIMARY KEY, keys TEXT);
    CREATE TABLE homophones (sound TEXT PRIMARY KEY, familiarity INTEGER, keys TEXT) WITHOUT ROWID;
    CREATE TABLE cards (
        rank INTEGER PRIMARY KEY, spelling TEXT, syllables INTEGER, with_final_e INTEGER
    );
    CREATE TABLE syllables (syllable TEXT, rank INTEGER, PRIMARY KEY (syllable, rank))
        WITHOUT ROWID;
"""
_SOUNDS = f"[^A-Z{VARIANT}{RIVAL}-]*"
_LINK = re.compile(f"{_SOUNDS}[A-Z-]{_SOUNDS}|.")

Link = tuple[str, str]  # a character of a spelling, and its part of an alignment


def write_tables(
    by_key: Mapping[str, Sequence[Entry]], guessed: Mapping[str, list[str]], context: BuildContext
) -> None:
    """Everyday words and their homographs go in the first file, and the rest in the others."""
    links: dict[str, list[list[Link]]] = {}
    for done, (key, entries) in enumerate(by_key.items()):
        links[key] = [_links(entry.spelling, _alignments(entry, guessed)) for entry in entries]
        if done % 50_000 == 0:
            context.progress("Writing the lexicon", done, len(by_key))
    codes = _codes(link for words in links.values() for word in words for link in word)
    rows: list[list[tuple[object, ...]]] = [[] for _ in FILES]
    for key, entries in by_key.items():
        everyday = any(entry.everyday for entry in entries)
        file = 0 if everyday else 1 if any(entry.spelling.islower() for entry in entries) else 2
        for rank, (entry, word) in enumerate(zip(entries, links[key], strict=True)):
            rows[file].append(_row(key, rank, entry, "".join(map(codes.__getitem__, word))))
    decoded = {letter + code: part for (letter, part), code in codes.items()}
    with _drafts(context.models) as drafts:
        for name, words in zip(FILES, rows, strict=True):
            with _writing(drafts / name) as database:
                database.execute(f"PRAGMA user_version = {FORMAT}")
                database.execute(_WORDS)
                database.executemany("INSERT INTO words VALUES (?,?,?,?,?,?,?,?,?,?)", words)
        familiar_first = sorted(
            (entry for entries in by_key.values() for entry in entries if entry.everyday),
            key=lambda entry: -entry.familiarity,
        )
        with _writing(drafts / FILES[0]) as database:
            database.executescript(_INDEXES)
            database.execute("INSERT INTO links VALUES (?)", (json.dumps(decoded),))
            _index_suggestions(familiar_first, database)
        _index_cards(familiar_first, drafts)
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


@contextmanager
def _writing(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path)) as database, database:
        yield database


def _alignments(entry: Entry, guessed: Mapping[str, list[str]]) -> str:
    """Without alignments, the lexicon pronounces the word from its parts when it is asked for."""
    spelling = entry.spelling
    if entry.sounds:
        return VARIANT.join(dict.fromkeys(mended_alignment(spelling, s) for s in entry.sounds))
    if problem_with(spelling):
        # Digits and signs, as in R2-D2: only espeak reads them.
        return align(spelling, ask_espeak([spelling])[0].sounds)
    return RIVAL.join(guessed.get(spelling, ()))


def _links(spelling: str, alignments: str) -> list[Link]:
    return list(zip(cycle(spelling + AFTER_SPELLING), _LINK.findall(alignments)))


def _codes(links: Iterable[Link]) -> dict[Link, str]:
    """Each letter's sounds are numbered from the commonest, so that most codes are alike."""
    codes: dict[Link, str] = {}
    used: Counter[str] = Counter()
    for link, _ in Counter(links).most_common():
        codes[link] = chr(ord("0") + used[link[0]])
        used[link[0]] += 1
    return codes


def _row(key: str, rank: int, entry: Entry, alignments: str) -> tuple[object, ...]:
    return (
        key,
        rank,
        shortened(entry.spelling, key),
        shortened(entry.lemma, entry.spelling),
        KINDS.index(entry.kind),
        round(10 * entry.familiarity),
        round(10 * entry.weight),
        not entry.sounds,
        alignments,
        entry.doubtful,
    )


def _index_suggestions(familiar_first: Sequence[Entry], database: sqlite3.Connection) -> None:
    by_length: dict[int, dict[str, None]] = {}
    by_sound: dict[str, dict[str, float]] = {}
    for entry in familiar_first:
        key = bare(entry.spelling)
        if entry.weight >= RAREST_SUGGESTED or entry.in_dictionary_form:
            by_length.setdefault(len(key), {})[key] = None
        if entry.familiarity >= (RAREST_HOMOPHONE if entry.in_dictionary_form else COMMON):
            for sound in map(rough_sounds, entry.sounds):
                by_sound.setdefault(sound, {}).setdefault(key, entry.familiarity)
    database.executemany(
        "INSERT INTO everyday VALUES (?, ?)",
        [(length, "\n".join(keys)) for length, keys in sorted(by_length.items())],
    )
    database.executemany(
        "INSERT INTO homophones VALUES (?, ?, ?)",
        [
            (sound, round(10 * max(keys.values())), "\n".join(list(keys)[:MOST_HOMOPHONES]))
            for sound, keys in sorted(by_sound.items())
        ],
    )


def _index_cards(familiar_first: Sequence[Entry], drafts: Path) -> None:
    offered = {
        entry.spelling: None
        for entry in familiar_first
        if entry.offered and entry.familiarity >= RAREST_OFFERED and len(bare(entry.spelling)) > 2
        if not problem_with(entry.spelling)
    }
    lexicon = Lexicon(models=drafts)
    # A card must mean its word when it is printed or typed.
    cards = [
        found.typed
        for found in lexicon.look_up_all(list(offered))
        if found.words[0].spelling == found.typed
    ]
    both_ways = [lexicon.with_settings(final_e=flag).look_up_all(cards) for flag in (False, True)]
    with _writing(drafts / FILES[0]) as database:
        for rank, (card, *lookups) in enumerate(zip(cards, *both_ways, strict=True)):
            readings = [found.words[0].readings for found in lookups]
            counts = [len(usual.spoken) for usual, *_ in readings]
            database.execute("INSERT INTO cards VALUES (?, ?, ?, ?)", (rank, card, *counts))
            heard = {fold(said) for way in readings for reading in way for said in reading.spoken}
            database.executemany(
                "INSERT INTO syllables VALUES (?, ?)",
                [(syllable, rank) for syllable in sorted(heard)],
            )
