"""The lexicon: what a typed text may mean, and which words hold a syllable."""

import copy
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count, filterfalse, islice
from pathlib import Path

from qamoki_nlp.lexicon.articles import split_article, stays_whole
from qamoki_nlp.lexicon.choice import with_taught
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.lexicon.readings import readings_of
from qamoki_nlp.lexicon.search import WordSearch
from qamoki_nlp.lexicon.spelling import LONGEST, accented, bare, problem_with, solid, tidy
from qamoki_nlp.lexicon.suggestions import Neighbours, likeliest_meant
from qamoki_nlp.lexicon.tables import UNLISTED, Row, Tables
from qamoki_nlp.lexicon.typed_sounds import syllable_typed
from qamoki_nlp.lexicon.words import Lookup, Reading, Status, Word
from qamoki_nlp.paths import shipped
from qamoki_nlp.phonetics.phonemes import fold

MOST_REMEMBERED = 12_000


class Lexicon:
    """Loads on first use, and may be shared between threads. Taught words add to its own.

    With `final_e`, a mute e makes a syllable in every reading: to-ma-te.
    """

    def __init__(
        self, taught: Iterable[Row] = (), models: Path | None = None, *, final_e: bool = False
    ) -> None:
        models = models or shipped("models")
        self.final_e = final_e
        self._tables = Tables(models)
        self._search = WordSearch(self._tables, models)
        self._neighbours = Neighbours(self._tables)
        self._taught: dict[str, list[Row]] = {}
        for row in taught:
            self._taught.setdefault(bare(row.spelling), []).append(row)
        self.as_spelled: frozenset[str] = frozenset()
        self._remembered: dict[str, Lookup] = {}
        self._lock = threading.Lock()

    def with_settings(
        self, *, final_e: bool | None = None, as_spelled: Iterable[str] = ()
    ) -> "Lexicon":
        """A lexicon on the same tables. If "marche" is taken as spelled, it is never "marché"."""
        final_e = self.final_e if final_e is None else final_e
        exact = self.as_spelled.union(accented(split_article(tidy(it))[1]) for it in as_spelled)
        if (final_e, exact) == (self.final_e, self.as_spelled):
            return self
        other = copy.copy(self)
        other.final_e, other.as_spelled, other._remembered = final_e, exact, {}
        return other

    def look_up(self, text: str) -> Lookup:
        """What `text` may mean. Text that is no word gives an invalid lookup, never an error."""
        return self._remembered.get(text) or self.look_up_all([text])[0]

    def look_up_all(self, texts: Sequence[str]) -> list[Lookup]:
        """The same as `look_up` on each text, and much faster."""
        if isinstance(texts, str):
            raise TypeError(f"expected a sequence of words, not the one string {texts!r:.40}")
        lookups = {text: self._remembered.get(text) for text in texts}
        if new := [text for text, lookup in lookups.items() if lookup is None]:
            lookups |= self._find(new)
        return [lookup for text in texts if (lookup := lookups[text])]

    def words_as_written(self, text: str) -> tuple[Word, ...]:
        """The likely words of the whole text, with no article set aside."""
        return self._words([tidy(text)])[0]

    def suggestions(self, text: str, limit: int = 3) -> list[str]:
        """Everyday words that a doubtful text may be a slip for, the likeliest first."""
        lookup = self.look_up(text)
        if not lookup.doubtful:
            return []
        typed = lookup.words[0]
        near = self.look_up_all(self._neighbours.of(typed))
        ranked = likeliest_meant(typed, [word for found in near for word in found.words])
        return list(islice(filterfalse(is_offensive, ranked), limit))

    def completions(self, prefix: str, limit: int = 8) -> list[str]:
        """Words that start so, whatever their accents: taught ones, then the familiar first."""
        start = bare(prefix)
        if problem_with(tidy(prefix)):
            return []
        keys = [key for key in self._taught if key.startswith(start)]
        listed = self._tables.spellings_from(solid(start), 2 * limit + 8)
        keys += [key for key in map(bare, listed) if " " not in start or key.startswith(start)]
        spellings = {
            word.spelling: None for found in self.look_up_all(keys) for word in found.words
        }
        return [spelling for spelling in spellings if not is_offensive(spelling)][:limit]

    def with_syllable(self, syllable: str, limit: int, strict: bool = False) -> list[Word]:
        """Words fit for a card that hold this IPA syllable, the familiar first."""
        key = str if strict else fold

        def holds(word: Word) -> bool:
            heard = (said for reading in word.readings for said in reading.spoken)
            return key(syllable) in map(key, heard)

        own = self.look_up_all([row.spelling for rows in self._taught.values() for row in rows])
        taught = [found.words[0] for found in own if holds(found.words[0])]
        cards = self._cards(partial(self._tables.cards_with, fold(syllable)), limit)
        others = (word for word in cards if holds(word) and word not in taught)
        return [*taught, *islice(others, limit)][:limit]

    def familiar(self, limit: int, syllables: int | None = None) -> list[Word]:
        """Inoffensive nouns, adjectives and names in dictionary form, the familiar first."""
        page = partial(self._tables.cards, syllables, self.final_e)
        return list(islice(self._cards(page, limit), limit))

    def syllable_typed(self, text: str) -> str | None:
        """The IPA of one syllable typed as "cha" or "/ʃa/"; None for anything else."""
        return syllable_typed(text)

    def _cards(self, page: Callable[[int, int], list[str]], wanted: int) -> Iterator[Word]:
        size = min(wanted, MOST_REMEMBERED) + 10
        for skip in count(0, size):
            if not (spellings := page(size, skip)):
                return
            offered = [spelling for spelling in spellings if not is_offensive(spelling)]
            yield from (lookup.words[0] for lookup in self.look_up_all(offered))

    def _find(self, texts: Sequence[str]) -> dict[str, Lookup]:
        tidied = list(map(tidy, texts))
        lookups = {
            text: Lookup(text, _status(words), words, "" if words else problem_with(neat))
            for text, neat, words in zip(texts, tidied, self._words(tidied), strict=True)
        }
        articled = [
            (text, neat, *split)
            for text, neat in zip(texts, tidied, strict=True)
            if not neat.isalpha() and (split := split_article(neat))[0]
        ]
        rests = self._words([rest for *_, rest in articled]) if articled else ()
        for (text, neat, article, _), words in zip(articled, rests, strict=True):
            if not stays_whole(neat, lookups[text].words, words):
                lookups[text] = Lookup(text, _status(words), words, "", article.lower())
        short = (pair for pair in lookups.items() if len(pair[0]) <= LONGEST)
        with self._lock:
            if len(self._remembered) + len(lookups) > MOST_REMEMBERED:
                self._remembered = {}
            self._remembered.update(islice(short, MOST_REMEMBERED))
        return lookups

    def _words(self, texts: Sequence[str]) -> list[tuple[Word, ...]]:
        found = self._search.rows([text if len(text) <= LONGEST else "" for text in texts])
        if self._taught or self.as_spelled:
            found = list(map(self._adjusted, texts, found))
        return [tuple(map(self._word, rows)) for rows in found]

    def _adjusted(self, text: str, rows: Sequence[Row]) -> Sequence[Row]:
        typed = accented(text)
        rows = with_taught(typed, rows, self._taught.get(bare(text), ()))
        if typed in self.as_spelled:
            return [row for row in rows if accented(row.spelling) == typed] or rows
        return rows

    def _word(self, row: Row) -> Word:
        spelling, lemma, kind, familiarity, _, guessed, alignments, doubtful = row
        readings = readings_of(spelling, alignments, self.final_e)
        listed = familiarity > UNLISTED
        return Word(spelling, lemma, kind, familiarity, readings, listed, guessed, doubtful)


def _status(words: Sequence[Word]) -> Status:
    if not words:
        return Status.INVALID
    if (
        len(words) > 1
        and len({(accented(word.spelling), _heard(word.readings[0])) for word in words}) > 1
    ):
        return Status.AMBIGUOUS
    return Status.GUESSED if words[0].guessed or words[0].doubtful else Status.KNOWN


def _heard(reading: Reading) -> str:
    return "".join(map(fold, reading.spoken)).replace("ø", "")
