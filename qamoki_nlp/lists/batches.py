"""Long lists are worked through in batches, so that memory stays bounded."""

from collections.abc import Callable, Iterator
from itertools import islice

from qamoki_nlp.lists.files.reading import WordList
from qamoki_nlp.lists.files.text_files import Row

Progress = Callable[[int, int], None]  # how much is done, out of how much


def batches(source: WordList, size: int, progress: Progress | None) -> Iterator[list[Row]]:
    rows = source.rows()
    while batch := list(islice(rows, size)):
        yield batch
        if progress:
            progress(batch[-1][0], source.sheet.height)
