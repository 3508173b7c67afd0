"""The model-written knowledge of data/: entries, facets, groups, expressions and opposites."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.ideas.tables import Sort
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.spelling import tidy

tr = Catalogue("forge")

Words = tuple[str, ...]
NESTED = "+"
NO_SUCH_GROUP = tr.coded("no_such_group", "The group “{within}” holds “{name}”, which is no group.")


class Entry(NamedTuple):
    """What one sense of a word brings to mind."""

    headword: str
    aliases: Words
    associations: Words  # strongest first
    theme: str

    @property
    def is_name(self) -> bool:
        return self.theme.startswith("names-")


class Facet(NamedTuple):
    """A word's links by quality, place, use, cause or culture."""

    headword: str
    firm: Words
    loose: Words


class Group(NamedTuple):
    name: str
    sort: Sort
    core: Words
    fringe: Words


class Expression(NamedTuple):
    text: str
    words: Words  # any two of which it links


@dataclass(frozen=True)
class Knowledge:
    entries: list[Entry]
    facets: list[Facet]
    groups: list[Group]
    expressions: list[Expression]
    opposites: list[tuple[str, str]]

    def cited(self) -> Iterator[str]:
        """Every mention of a word, other than as the headword of an entry."""
        yield from (word for entry in self.entries for word in entry.associations)
        yield from (word for facet in self.facets for word in facet.firm + facet.loose)
        yield from (word for group in self.groups for word in group.core + group.fringe)
        yield from (word for pair in self.opposites for word in pair)


def read_knowledge(data: Path) -> Knowledge:
    return Knowledge(
        entries=read_entries(data),
        facets=[
            Facet(headword, *map(_words, cell.partition(";")[::2]))
            for headword, *cells in _rows(data, "facets/*.tsv")
            for cell in cells
        ],
        groups=_read_groups(data),
        expressions=[
            Expression(tidy(text), _words(words)) for text, words in _rows(data, "expressions.tsv")
        ],
        opposites=[
            (word, other)
            for word, others in _rows(data, "opposites.tsv")
            for other in _words(others)
        ],
    )


def read_entries(data: Path) -> list[Entry]:
    entries = []
    for path in sorted(data.glob("knowledge/*.tsv")):
        for names, associations in _rows(path.parent, path.name):
            headword, *aliases = map(tidy, names.split(" = "))
            entries.append(Entry(headword, tuple(aliases), _words(associations), path.stem))
    return entries


def _read_groups(data: Path) -> list[Group]:
    """Kinds nest. A member "+deux rapaces" stands for the core of that group.

    Lines of one name add up.
    """
    written: dict[str, Group] = {}
    for name, sort, core, *fringe in _rows(data, "groups/*.tsv"):
        known = written.get(name, Group(name, Sort[sort.upper()], (), ()))
        written[name] = known._replace(
            core=known.core + _words(core), fringe=known.fringe + _words("".join(fringe))
        )

    def spelled_out(members: Words, within: Words) -> Iterator[str]:
        for member in members:
            if not member.startswith(NESTED):
                yield member
            elif (name := member.removeprefix(NESTED)) not in written:
                raise QamokiError(NO_SUCH_GROUP, name=name, within=within[-1])
            elif name not in within:
                yield from spelled_out(written[name].core or written[name].fringe, (*within, name))

    return [
        Group(name, sort, *(tuple(dict.fromkeys(spelled_out(part, (name,)))) for part in parts))
        for name, sort, *parts in written.values()
    ]


def _rows(folder: Path, pattern: str) -> Iterator[list[str]]:
    for path in sorted(folder.glob(pattern)):
        yield from (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())


def _words(text: str) -> Words:
    return tuple(filter(None, map(tidy, text.split(","))))
