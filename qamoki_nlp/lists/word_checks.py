"""What is wrong with each word of a list."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import accented, bare
from qamoki_nlp.lexicon.words import Lookup, Word
from qamoki_nlp.lists.batches import Progress, batches
from qamoki_nlp.lists.files.reading import WordList

WORDS_AT_ONCE = 2_000


class Flaw(StrEnum):
    INVALID = "invalid"
    UNLISTED = "unlisted"
    DUPLICATE = "duplicate"
    SYLLABLE_COUNT = "syllable_count"
    JUNIOR_MARK = "junior_mark"  # in a deck, neither yes nor no
    NOT_FOR_CHILDREN = "not_for_children"  # in a deck, an offensive word marked junior


class CheckedWord(NamedTuple):
    row: int
    cells: list[str]
    lookup: Lookup
    flaws: tuple[Flaw, ...]
    duplicate_of: int | None  # the first row that holds the same word


def check_words(
    source: WordList,
    lexicon: Lexicon,
    syllables: int | None = None,
    progress: Progress | None = None,
) -> Iterator[CheckedWord]:
    """One result a row, in order. With `syllables`, some reading must have that many."""
    (column,) = source.layout.words
    first_rows: dict[str, int] = {}
    for batch in batches(source, WORDS_AT_ONCE, progress):
        lookups = lexicon.look_up_all([cells[column] for _, cells in batch])
        distinct = {lookup.typed: lookup for lookup in lookups}
        facts = {
            text: (_flaws(lookup, syllables), [singular_key(word) for word in lookup.words])
            for text, lookup in distinct.items()
        }
        for (row, cells), lookup in zip(batch, lookups, strict=True):
            flaws, keys = facts[lookup.typed]
            first = min([first_rows.setdefault(key, row) for key in keys], default=row)
            if first < row:
                yield CheckedWord(row, cells, lookup, (*flaws, Flaw.DUPLICATE), first)
            else:
                yield CheckedWord(row, cells, lookup, flaws, None)


def singular_key(word: Word) -> str:
    """What a word has in common with its plural, whatever their case."""
    if not word.listed:
        return bare(word.spelling).removesuffix("s")
    key, lemma = accented(word.spelling), accented(word.lemma)
    if key == lemma or not (key.endswith(("s", "x")) or " " in key):
        return key
    # The lemma of "lionnes" may be "lion", which is another card.
    return key[:-1] if key.endswith("es") and " " not in key else lemma


def is_unlisted(lookup: Lookup) -> bool:
    return bool(lookup.words) and not lookup.words[0].listed


def _flaws(lookup: Lookup, syllables: int | None) -> tuple[Flaw, ...]:
    if not lookup.words:
        return (Flaw.INVALID,)
    counts = {len(reading.spoken) for word in lookup.words for reading in word.readings}
    found = {
        Flaw.UNLISTED: is_unlisted(lookup),
        Flaw.SYLLABLE_COUNT: syllables is not None and syllables not in counts,
    }
    return tuple(flaw for flaw, present in found.items() if present)
