"""A table's own words and verdicts, and the file that keeps them."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import orjson

from qamoki_nlp import paths
from qamoki_nlp.atomic import replacing
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.spelling import accented, bare
from qamoki_nlp.lexicon.words import Lookup, Status
from qamoki_nlp.terms import Link, Verdict

tr = Catalogue("referee")


FORMAT = 1
LOCK_SECONDS = 30

_Field = TypeVar("_Field")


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

    def rulings_on(self, a: Lookup, b: Lookup, link: Link) -> list[Ruling]:
        return [self.rulings[rank] for rank in sorted(self._ranks_of(a, b, link))]

    def words_named(self, text: str) -> list[TaughtWord]:
        """The taught word with these very accents, or else those that differ only by accents."""
        alike = [word for word in self.words if bare(word.spelling) == bare(text)]
        return [word for word in alike if accented(word.spelling) == accented(text)] or alike

    def with_word(self, word: TaughtWord) -> "House":
        """A second lesson on a word adds to the first. The word comes last in `words`."""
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

    def _ranks_of(self, a: Lookup, b: Lookup, link: Link) -> set[int]:
        rows = [row for name in _names(a, link) if (row := self._ranks.get((link, name)))]
        return {row[name] for row in rows for name in _names(b, link) if name in row}

    @staticmethod
    def load(path: Path | None = None) -> "House":
        """Read the user's file. A missing one is an empty house; a damaged one is an error."""
        path = path or house_file()
        try:
            return _parse(orjson.loads(path.read_bytes().removeprefix(b"\xef\xbb\xbf")), path)
        except FileNotFoundError:
            return House()
        except ValueError as fault:
            raise QamokiError(
                tr.coded(
                    "damaged_house",
                    "{path} is damaged: {fault}. It was left as it is. Mend it, or move it away "
                    "to start again without your taught words and rulings.",
                ),
                path=path,
                fault=fault,
            ) from fault

    @staticmethod
    def update(edit: Callable[["House"], "House"], path: Path | None = None) -> "House":
        """Read, edit and write the file under a lock, so that no other process's edit is lost."""
        from filelock import FileLock, Timeout

        path = path or house_file()
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(f"{path.resolve()}.lock", timeout=LOCK_SECONDS):
                house = edit(House.load(path))
                with replacing(path) as draft:
                    draft.write_bytes(_serialise(house))
        except Timeout as timeout:
            raise QamokiError(
                tr.coded("house_in_use", "Another process is still writing {path}. Try again."),
                path=path,
            ) from timeout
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


def _subject(ruling: Ruling) -> tuple[Link, set[str]]:
    return ruling.link, {_name(ruling.a), _name(ruling.b)}


def _serialise(house: House) -> bytes:
    content = {
        "format": FORMAT,
        "words": [word._asdict() for word in house.words],
        "rulings": [ruling._asdict() for ruling in house.rulings],
    }
    return orjson.dumps(content, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def _parse(content: Any, path: Path) -> House:
    version = _typed(content, dict).get("format")
    if isinstance(version, int) and version > FORMAT:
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
    if version != FORMAT:
        raise ValueError("it has no format version")
    _, words, rulings = _fields(content, ("format", "words", "rulings"))
    return House(map(_parse_word, _typed(words, list)), map(_parse_ruling, _typed(rulings, list)))


def _parse_word(entry: Any) -> TaughtWord:
    spelling, pronunciation, related = _fields(entry, TaughtWord._fields)
    return TaughtWord(
        _typed(spelling, str),
        None if pronunciation is None else _typed(pronunciation, str),
        tuple(_typed(word, str) for word in _typed(related, list)),
    )


def _parse_ruling(entry: Any) -> Ruling:
    a, b, link, verdict = _fields(entry, Ruling._fields)
    return Ruling(_typed(a, str), _typed(b, str), Link(link), Verdict(verdict))


def _fields(entry: Any, names: tuple[str, ...]) -> list[Any]:
    # An extra field is a fault too: the next write would silently drop it.
    if set(_typed(entry, dict)) != set(names):
        raise ValueError(f"an entry should have exactly the fields {', '.join(names)}")
    return [entry[name] for name in names]


def _typed(value: object, kind: type[_Field]) -> _Field:
    if not isinstance(value, kind):
        raise ValueError(f"expected a {kind.__name__}, found {value!r:.40}")
    return value
