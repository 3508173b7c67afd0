"""Everyday words that are a slip of the finger away from a key."""

from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from qamoki_nlp.lexicon.tables import Tables

LONGEST_WITH_ONE_SLIP = 4


class Neighbours:
    def __init__(self, tables: Tables) -> None:
        self._keys = cache(tables.everyday_keys)

    def of(self, key: str) -> dict[str, int]:
        """Each nearby key, with its distance in letters added, dropped, changed or swapped."""
        slips = 1 if len(key) <= LONGEST_WITH_ONE_SLIP else 2
        return {
            near: int(distance)
            for length in range(len(key) - slips, len(key) + slips + 1)
            for near, distance, _ in process.extract(
                key, self._keys(length), scorer=OSA.distance, score_cutoff=slips, limit=6
            )
        }
