"""Everyday words that are a slip of the finger away from a key."""

from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from qamoki_nlp.lexicon.tables import Tables

LONGEST_WITH_ONE_SLIP = 4
MOST_NEIGHBOURS = 24


class Neighbours:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._shelves = cache(self._shelve)

    def of(self, key: str) -> dict[str, int]:
        """Each nearby key, with its distance in letters added, dropped, changed or swapped."""
        slips = 1 if len(key) <= LONGEST_WITH_ONE_SLIP else 2
        candidates: list[str] = []
        for length in range(len(key) - slips, len(key) + slips + 1):
            for mark in _marks(key):
                candidates += self._shelves(length).get(mark, ())
        found = process.extract(
            key, candidates, scorer=OSA.distance, score_cutoff=slips, limit=MOST_NEIGHBOURS
        )
        return {near: int(distance) for near, distance, _ in found}

    def _shelve(self, length: int) -> dict[str, list[str]]:
        shelves: dict[str, list[str]] = {}
        for key in self._tables.everyday_keys(length):
            for mark in _marks(key):
                shelves.setdefault(mark, []).append(key)
        return shelves


def _marks(key: str) -> tuple[str, str]:
    """A typo seldom spoils both the first letter of a word and its ending."""
    return key[0], "-" + key[1:][-3:]
