"""The lexicon: what a typed text may mean, and which words hold a syllable."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import count, filterfalse, islice
from pathlib import Path
from typing import TYPE_CHECKING

from qamoki_nlp.lexicon.choice import fits
from qamoki_nlp.lexicon.finding import Finding
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.lexicon.spelling import LONGEST, accented, bare, problem_with, tidy
from qamoki_nlp.lexicon.tables import Tables
from qamoki_nlp.lexicon.typed_sounds import syllable_typed
from qamoki_nlp.lexicon.words import Lookup, Reading, Status, Word
from qamoki_nlp.paths import shipped
from qamoki_nlp.phonetics.phonemes import fold

if TYPE_CHECKING:
    from qamoki_nlp.lexicon.suggestions import Neighbours

MOST_REMEMBERED = 12_000
# On the Zipf scale: what a suggestion loses for each slip, and gains for sounding the same.
SLIP, SAME_SOUND = 2.5, 4.0


class Lexicon:
    """Loads on first use, and may be shared between threads. Taught words come before its own."""

    def __init__(self, taught: Iterable[Word] = (), models: Path | None = None) -> None:
        models = models or shipped("models")
        self._tables = Tables(models)
        self._finding = Finding(self._tables, models)
        self._taught: dict[str, list[Word]] = {}
        for word in taught:
            self._taught.setdefault(bare(word.spelling), []).append(word)
        self._remembered: dict[str, Lookup] = {}
        self._lock = threading.Lock()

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

    def suggestions(self, text: str, limit: int = 3) -> list[str]:
        """Listed words that an unlisted text may be a typo for, the likeliest first."""
        words = self.look_up(text).words
        if not words or any(word.listed for word in words):
            return []
        distances = self._neighbours.of(bare(text))
        nearest = sorted(distances, key=distances.__getitem__)[: 3 * limit + 3]
        heard = set(map(_heard, words[0].readings))

        def merit(word: Word) -> float:
            closeness = (
                SAME_SOUND * (_heard(word.readings[0]) in heard)
                - SLIP * distances[bare(word.spelling)]
            )
            return word.familiarity + closeness + (word.spelling == word.lemma) / 2

        best_forms: dict[str, str] = {}
        candidates = (word for lookup in self.look_up_all(nearest) for word in lookup.words[:1])
        for word in sorted(candidates, key=merit, reverse=True):
            best_forms.setdefault(word.lemma, word.spelling)
        return list(islice(filterfalse(is_offensive, best_forms.values()), limit))

    def completions(self, prefix: str, limit: int = 8) -> list[str]:
        """Words that start so, whatever their accents: taught ones, then the familiar first."""
        start = bare(prefix)
        if problem_with(tidy(prefix)):
            return []
        keys = [key for key in self._taught if key.startswith(start)]
        keys += self._tables.keys_from(start, 2 * limit + 8)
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

        taught = [word for words in self._taught.values() for word in words if holds(word)]
        cards = self._cards(partial(self._tables.cards_with, fold(syllable)), limit)
        others = (word for word in cards if holds(word) and word not in taught)
        return [*taught, *islice(others, limit)][:limit]

    def familiar(self, limit: int, syllables: int | None = None) -> list[Word]:
        """Inoffensive nouns, adjectives and names in dictionary form, the familiar first."""
        return list(islice(self._cards(partial(self._tables.cards, syllables), limit), limit))

    def syllable_typed(self, text: str) -> str | None:
        """The IPA of one syllable typed as "cha" or "/ʃa/"; None for anything else."""
        return syllable_typed(text)

    @cached_property
    def _neighbours(self) -> "Neighbours":
        from qamoki_nlp.lexicon.suggestions import Neighbours

        return Neighbours(self._tables)

    def _cards(self, page: Callable[[int, int], list[str]], wanted: int) -> Iterator[Word]:
        size = min(wanted, MOST_REMEMBERED) + 10
        for skip in count(0, size):
            if not (spellings := page(size, skip)):
                return
            offered = [spelling for spelling in spellings if not is_offensive(spelling)]
            yield from (lookup.words[0] for lookup in self.look_up_all(offered))

    def _find(self, texts: Sequence[str]) -> dict[str, Lookup]:
        tidied = list(map(tidy, texts))
        found = self._finding.words([text if len(text) <= LONGEST else "" for text in tidied])
        if self._taught:
            found = list(map(self._with_taught, tidied, found))
        lookups = {
            text: Lookup(text, _status(words), words, "" if words else problem_with(neat))
            for text, neat, words in zip(texts, tidied, found, strict=True)
        }
        short = (pair for pair in lookups.items() if len(pair[0]) <= LONGEST)
        with self._lock:
            if len(self._remembered) + len(lookups) > MOST_REMEMBERED:
                self._remembered = {}
            self._remembered.update(islice(short, MOST_REMEMBERED))
        return lookups

    def _with_taught(self, text: str, words: tuple[Word, ...]) -> tuple[Word, ...]:
        typed = accented(text)
        taught = [word for word in self._taught.get(bare(text), ()) if fits(typed, word.spelling)]
        exact = [word for word in taught if accented(word.spelling) == typed]
        # Teaching "pâté" settles PATE, but not "pâte" typed in full.
        listed = any(word.listed and accented(word.spelling) == typed for word in words)
        return tuple(exact or (words if listed and not typed.isascii() else taught or words))


def _status(words: Sequence[Word]) -> Status:
    if not words:
        return Status.INVALID
    if (
        len(words) > 1
        and len({(accented(word.spelling), _heard(word.readings[0])) for word in words}) > 1
    ):
        return Status.AMBIGUOUS
    return Status.GUESSED if words[0].guessed or not words[0].listed else Status.KNOWN


def _heard(reading: Reading) -> str:
    return "".join(map(fold, reading.spoken)).replace("ø", "")
