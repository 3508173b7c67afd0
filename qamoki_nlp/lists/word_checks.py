"""What is wrong with each word of a list."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from qamoki_nlp.lexicon.articles import split_article
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import accented, bare
from qamoki_nlp.lexicon.words import CARD_KINDS, Lookup, Word
from qamoki_nlp.lists.batches import Progress, batches
from qamoki_nlp.lists.files.reading import Entry, WordList

WORDS_AT_ONCE = 2_000
WORDS_REMEMBERED = 20_000
_DETERMINERS = {"les", "des", "mes", "tes", "ses", "ces", "nos", "vos", "aux"}


class Flaw(StrEnum):
    INVALID = "invalid"
    UNLISTED = "unlisted"
    DUPLICATE = "duplicate"
    SYLLABLE_COUNT = "syllable_count"
    JUNIOR_MARK = "junior_mark"  # in a deck, neither yes nor no
    NOT_FOR_CHILDREN = "not_for_children"  # in a deck, an offensive word marked junior
    CUTS = "cuts"  # in a deck, cuts that do not fit the word


class CheckedWord(NamedTuple):
    entry: Entry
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
    first_rows: dict[str, int] = {}
    facts = lru_cache(WORDS_REMEMBERED)(
        partial(_facts, lexicon, syllables, _in_bare_capitals(source))
    )
    for batch in batches(source, WORDS_AT_ONCE, progress):
        # Words are found much faster together, and the lexicon remembers them.
        lexicon.look_up_all([entry.words[0] for entry in batch])
        for entry in batch:
            lookup, flaws, key = facts(entry.words[0])
            if first := first_rows.get(key):
                flaws = (*flaws, Flaw.DUPLICATE)
            elif key:
                first_rows[key] = entry.row
            yield CheckedWord(entry, lookup, flaws, first)


def as_typed(lookup: Lookup, bare_capitals: bool = False) -> Lookup:
    """The author's spelling comes first: "chantilly" is the cream, "Chantilly" the town.

    Bare capitals are no spelling: CURE is the likelier word, curé, as it is for `judge`.
    An unlisted word keeps its letters, without the accents that were guessed for its sound.
    """
    if not lookup.words or (lookup.words[0].listed and (bare_capitals or len(lookup.words) == 1)):
        return lookup
    typed = split_article(lookup.typed)[1] if lookup.article else lookup.typed
    words = sorted(
        lookup.words, key=lambda it: (it.spelling != typed, it.spelling.lower() != typed.lower())
    )
    if not words[0].listed and len(words[0].spelling) == len(typed):
        words[0] = _respelled(words[0], typed)
    return lookup._replace(words=tuple(words))


def singular_key(word: Word) -> str:
    """What a word has in common with its plural, whatever their case."""
    key, lemma = accented(word.spelling), accented(word.lemma)
    if not word.listed or " " in key:
        return " ".join(part.rstrip("sx") for part in bare(key).split())
    # "vis" is no plural of "voir", nor "mes" of "me".
    if key == lemma or key[-1] not in "sx" or word.kind not in CARD_KINDS or key in _DETERMINERS:
        return key
    # The lemma of "lionnes" may be "lion", which is another card.
    return key[:-1] if key.endswith("es") else lemma


def is_trusted(lookup: Lookup) -> bool:
    """Whether the text is a word or a phrase that the dictionary vouches for."""
    return bool(lookup.words) and not lookup.doubtful


def _in_bare_capitals(source: WordList) -> bool:
    """Whether the list is typed as cards are. One accent shows that its author types them."""
    texts = [text for column in source.word_columns for text in column.texts]
    return all(text.isupper() and text.replace("Œ", "").isascii() for text in texts)


def _facts(
    lexicon: Lexicon, syllables: int | None, bare_capitals: bool, text: str
) -> tuple[Lookup, tuple[Flaw, ...], str]:
    lookup = as_typed(lexicon.look_up(text), bare_capitals)
    return lookup, _flaws(lookup, syllables), singular_key(lookup.words[0]) if lookup.words else ""


def _respelled(word: Word, spelling: str) -> Word:
    def cut(written: tuple[str, ...]) -> tuple[str, ...]:
        ends = accumulate(map(len, written), initial=0)
        return tuple(spelling[start:end] for start, end in pairwise(ends))

    readings = tuple(reading._replace(written=cut(reading.written)) for reading in word.readings)
    return word._replace(spelling=spelling, readings=readings)


def _flaws(lookup: Lookup, syllables: int | None) -> tuple[Flaw, ...]:
    if not lookup.words:
        return (Flaw.INVALID,)
    flaws = () if is_trusted(lookup) else (Flaw.UNLISTED,)
    counts = (len(reading.spoken) for word in lookup.words for reading in word.readings)
    return flaws if syllables is None or syllables in counts else (*flaws, Flaw.SYLLABLE_COUNT)
