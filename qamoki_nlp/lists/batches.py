"""Long lists are worked through in batches, so that memory stays bounded."""

from collections.abc import Callable, Iterator
from itertools import islice

from qamoki_nlp.lists.files.reading import Entry, WordList

Progress = Callable[[int, int], None]  # how much is done, out of how much


def batches(source: WordList, size: int, progress: Progress | None) -> Iterator[list[Entry]]:
    entries = source.entries()
    while batch := list(islice(entries, size)):
        yield batch
        if progress:
            progress(batch[-1].row, source.sheet.height)
