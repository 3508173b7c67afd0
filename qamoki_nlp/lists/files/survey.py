"""One pass over a whole sheet: what each column holds, and which rows are no entries."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice, zip_longest
from typing import NamedTuple

from qamoki_nlp.lists.files.cells import filled, has_letters
from qamoki_nlp.lists.files.headings import Role, is_answer, role_of
from qamoki_nlp.lists.files.text_files import Row
from qamoki_nlp.lists.files.top_rows import LESSON, is_rule, is_section_title

ROWS_AT_ONCE = 2_000
CELLS_SAMPLED = 200  # in each column, spread over its whole height
_MAY_BE_NO_ENTRY = re.compile(r"[:#`]|[-=_*]{3}")
_LESSON = re.compile(LESSON)


@dataclass(eq=False)
class Column:
    """Its properties are for when the survey is over."""

    place: int  # from 0
    heading: str = ""
    filled: int = 0
    distinct: int = 0  # summed over batches of rows
    sample: list[str] = field(default_factory=list)

    @property
    def letter(self) -> str:
        return letter(self.place)

    @property
    def role(self) -> Role | None:
        return role_of(self.heading)

    @cached_property
    def texts(self) -> list[str]:
        return list(filter(has_letters, self.sample))

    @cached_property
    def holds_answers(self) -> bool:
        """Yes, no or verdicts. Numbers alone could mean anything."""
        return bool(self.texts) and all(map(is_answer, self.sample))

    @property
    def numbered(self) -> bool:
        return 2 * sum(text[0].isdigit() for text in self.texts) > max(len(self.texts), 2)


class Survey(NamedTuple):
    columns: list[Column]
    titles: list[Row]  # within the list
    headers: list[Row]  # repeated, as in files joined end to end
    rules: list[Row]


def letter(place: int) -> str:
    """A column's name in a spreadsheet."""
    return (letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


def survey(rows: Iterable[Row], header: list[str], height: int) -> Survey:
    found = Survey([Column(*each) for each in enumerate(header)], [], [], [])
    entries = _entries(rows, header, found)
    share = max(2, CELLS_SAMPLED // (height // ROWS_AT_ONCE + 1))
    while batch := list(islice(entries, ROWS_AT_ONCE)):
        for place, cells in enumerate(zip_longest(*batch, fillvalue="")):
            if place == len(found.columns):
                found.columns.append(Column(place))
            column = found.columns[place]
            texts = list(filter(None, map(str.strip, cells)))
            distinct = list(dict.fromkeys(texts))
            column.filled += len(texts)
            column.distinct += len(distinct)
            column.sample += filled(distinct[:: len(distinct) // share + 1])
    return found


def _entries(rows: Iterable[Row], header: list[str], found: Survey) -> Iterator[list[str]]:
    # Alone in its row, "mot" is a word.
    headings = filled(header) if len(filled(header)) > 1 else [None]
    for row in rows:
        cells = row[1]
        text = "".join(cells)
        odd = _MAY_BE_NO_ENTRY.search(text) or _LESSON.match(text)
        if headings[0] in cells and filled(cells) == headings[: max(2, len(filled(cells)))]:
            found.headers.append(row)
        elif odd and is_section_title(cells):
            found.titles.append(row)
        elif odd and is_rule(cells):
            found.rules.append(row)
        else:
            yield cells
