"""A table's own words and verdicts, and the file that keeps them."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from qamoki_nlp import paths
from qamoki_nlp.lexicon.spelling import accented, bare
from qamoki_nlp.lexicon.words import Lookup, Status
from qamoki_nlp.terms import Link, Verdict


class TaughtWord(NamedTuple):
    spelling: str
    pronunciation: str | None = None
    related: tuple[str, ...] = ()


class Ruling(NamedTuple):
    """A verdict of the table. A word in bare capitals stands for every word spelled so."""

    a: str
    b: str
    link: Link
    verdict: Verdict


class House:
    """What a table has taught the referee. It never changes: each edit gives a new one."""

    def __init__(self, words: Iterable[TaughtWord] = (), rulings: Iterable[Ruling] = ()) -> None:
        self.words = tuple(words)
        self.rulings = tuple(rulings)
        self._ranks: dict[tuple[Link, str], dict[str, int]] = {}
        for rank, ruling in enumerate(self.rulings):
            a, b = _name(ruling.a), _name(ruling.b)
            self._ranks.setdefault((ruling.link, a), {})[b] = rank
            self._ranks.setdefault((ruling.link, b), {})[a] = rank

    def ruling(self, a: Lookup, b: Lookup, link: Link) -> Verdict | None:
        """The table's latest verdict on this pair, in either order."""
        ranks = self._ranks_of(a, b, link) if self.rulings else ()
        return self.rulings[max(ranks)].verdict if ranks else None

    def has_ruled_on(self, word: Lookup, link: Link) -> bool:
        return any((link, name) in self._ranks for name in _names(word, link))

    def rulings_on(self, a: Lookup, b: Lookup, link: Link) -> list[Ruling]:
        return [self.rulings[rank] for rank in sorted(self._ranks_of(a, b, link))]

    def words_named(self, text: str) -> list[TaughtWord]:
        """The taught word with these very accents, or else those that differ only by accents."""
        alike = [word for word in self.words if bare(word.spelling) == bare(text)]
        return [word for word in alike if accented(word.spelling) == accented(text)] or alike

    def with_word(self, word: TaughtWord) -> "House":
        """Teaching a word again adds to what was taught. The word comes last in `words`."""
        known = {accented(old.spelling): old for old in self.words}
        if old := known.pop(accented(word.spelling), None):
            related = tuple(dict.fromkeys((*old.related, *word.related)))
            word = TaughtWord(word.spelling, word.pronunciation or old.pronunciation, related)
        return House((*known.values(), word), self.rulings)

    def without_words(self, words: Iterable[TaughtWord]) -> "House":
        dropped = set(words)
        return House((word for word in self.words if word not in dropped), self.rulings)

    def with_ruling(self, ruling: Ruling) -> "House":
        others = (old for old in self.rulings if _subject(old) != _subject(ruling))
        return House(self.words, (*others, ruling))

    def without_rulings(self, rulings: Iterable[Ruling]) -> "House":
        dropped = set(rulings)
        return House(self.words, (ruling for ruling in self.rulings if ruling not in dropped))

    def merged(self, other: "House") -> "House":
        """Where both speak of one word or one pair, `other` has the last word."""
        words = {accented(word.spelling): word for word in (*self.words, *other.words)}
        anew = set(map(_subject, other.rulings))
        kept = (ruling for ruling in self.rulings if _subject(ruling) not in anew)
        return House(words.values(), (*kept, *other.rulings))

    def _ranks_of(self, a: Lookup, b: Lookup, link: Link) -> set[int]:
        rows = [row for name in _names(a, link) if (row := self._ranks.get((link, name)))]
        return {row[name] for row in rows for name in _names(b, link) if name in row}

    @staticmethod
    def load(path: Path | None = None) -> "House":
        """Read the user's file. A missing one is an empty house; a damaged one is an error."""
        path = path or house_file()
        try:
            data = path.read_bytes()
        except FileNotFoundError:
            return House()
        return House.parse(data, path)

    @staticmethod
    def parse(data: bytes, path: Path) -> "House":
        """`path` only names the file in messages."""
        from qamoki_nlp.referee.house_format import decode

        words, rulings = decode(data, path)
        return House((TaughtWord(**word) for word in words), (Ruling(**each) for each in rulings))

    @staticmethod
    def update(edit: Callable[["House"], "House"], path: Path | None = None) -> "House":
        """Read, edit and write the file under a lock, so that no other process's edit is lost."""
        from qamoki_nlp.referee.house_format import write
        from qamoki_nlp.stored import locked

        path = path or house_file()
        with locked(path):
            house = edit(House.load(path))
            words = [word._asdict() for word in house.words]
            write(path, words, [ruling._asdict() for ruling in house.rulings])
        return house


def house_file() -> Path:
    return paths.home() / "house.json"


def ruled_name(lookup: Lookup) -> str:
    """How a ruling stores a word: its spelling if that is certain, else its bare capitals."""
    if lookup.status is Status.AMBIGUOUS or not lookup.words[0].listed:
        return bare(lookup.typed).upper()
    return lookup.words[0].spelling


def _name(text: str) -> str:
    return bare(text).upper() if text.isascii() and text.isupper() else accented(text)


def _names(lookup: Lookup, link: Link) -> set[str]:
    forms = {word.spelling for word in lookup.words}
    if link is Link.IDEA:  # a plural has the idea of its singular, but not always its syllables
        forms.update(word.lemma for word in lookup.words)
    return {name for form in forms for name in (accented(form), bare(form).upper())}


def _subject(ruling: Ruling) -> tuple[Link, frozenset[str]]:
    return ruling.link, frozenset((_name(ruling.a), _name(ruling.b)))
