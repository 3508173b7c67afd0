"""The model-written entries of data/knowledge: what each sense of a word brings to mind."""

from pathlib import Path
from typing import NamedTuple

from qamoki_nlp.lexicon.spelling import tidy


class Entry(NamedTuple):
    headword: str
    aliases: tuple[str, ...]
    kind: str  # empty where only a broad class fits
    associations: tuple[str, ...]  # strongest first
    theme: str

    @property
    def is_name(self) -> bool:
        return self.theme.startswith("names-")


def read_knowledge(data: Path) -> list[Entry]:
    entries = []
    for path in sorted((data / "knowledge").glob("*.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            names, kind, associations = line.split("\t")
            headword, *aliases = map(tidy, names.split(" = "))
            evoked = tuple(map(tidy, associations.split(",")))
            entries.append(Entry(headword, tuple(aliases), tidy(kind), evoked, path.stem))
    return entries
