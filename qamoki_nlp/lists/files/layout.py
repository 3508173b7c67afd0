"""Where a list starts among the rows of a file, and which columns hold its words."""

import re
from collections.abc import Sequence
from statistics import median_high
from typing import NamedTuple

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import bare, problem_with, tidy
from qamoki_nlp.lists.files.habits import ARTICLE, Habit, without
from qamoki_nlp.lists.files.headings import (
    FLAGS,
    Role,
    heading_key,
    is_answer,
    names_words,
    role_of,
)
from qamoki_nlp.lists.files.text_files import Row

tr = Catalogue("lists")


MOST_TITLES = 20
SENTENCE = 4  # words
NO_WORDS = set(Role) - {Role.WORD, Role.FIRST, Role.SECOND, Role.MAYBE_WORD}
FENCE = "'''"  # three backticks, once tidied
_FOOTER = re.compile(rf"(?i:total|totaux)\b[ :=]*\d[\d .,]*(?:mots|words)?|{FENCE}")
_SECTION = re.compile(r"#+\s|.*[\w)*]\s?:\**$")
_TITLE = re.compile(rf"(?i:listes?|lists?)\s|{_SECTION.pattern}")
_UNIT = re.compile(r"\(.*\)|\[.*\]|[-–—%€]|/ ?\d+|(?i:nb|pts|oui ?/ ?non|yes ?/ ?no|[ckm]?[mg])")


class Choices(NamedTuple):
    """What the user says of a file, where it cannot be told from the file."""

    columns: Sequence[str] = ()  # headings, letters or numbers
    sheet: str | None = None
    header: bool | None = None


class Layout(NamedTuple):
    titles: list[Row]  # left out, above the list
    header: list[str]  # empty if there is none
    header_row: int  # its number, or 0
    units: Row | None  # left out, right under the header
    start: int  # the number of the first row to read
    words: tuple[int, ...]  # the columns of the words, from 0
    roles: dict[Role, int]


def find_layout(head: Sequence[Row], count: int, choices: Choices, lexicon: Lexicon) -> Layout:
    """`head` is the first rows that hold something, tidied; `count` is the words in a row."""
    top = 0
    while top < min(len(head) - 1, MOST_TITLES) and _is_title(head, top, lexicon):
        top += 1
    place = None if choices.header is False else _named_header(head, top, count, choices)
    if place is None and (
        choices.header or (choices.header is None and _stands_out(head[top:], count))
    ):
        place = top
    header_row, header = (0, []) if place is None else head[place]
    titles = list(head[: top if place is None else place])
    start = head[top][0] if place is None else header_row + 1
    body = [cells for number, cells in head if number >= start]
    words = _chosen(header, body, choices) or _named(header, body, count)
    words = words or _wordy_columns(header, body, count)
    roles = {
        role: column
        for column, text in reversed(list(enumerate(header)))
        if column not in words and (role := role_of(text))
    }
    if not header and (flags := _flag_column(body, words)) is not None:
        roles = {Role.JUNIOR if count == 1 else Role.EXPECTED: flags}
    units = None
    if len(header) > 1 and len(body) > 1 and _gives_units(body[0], words):
        units = head[-len(body)]
        start = units[0] + 1
    return Layout(titles, header, header_row, units, start, words, roles)


def is_footer(cells: Sequence[str]) -> bool:
    """A sum under a table, or the end of a block pasted from a chat."""
    return bool(_FOOTER.fullmatch(" ".join(_filled(cells))))


def is_section_title(cells: Sequence[str]) -> bool:
    """Alone in its row, "Fruits :" or "# Fruits" is no word, wherever it stands."""
    whole = "".join(cells)
    if ":" not in whole and "#" not in whole:
        return False
    text, *others = _filled(list(map(tidy, cells)))
    return not others and bool(_SECTION.match(text)) and any(map(str.isalpha, text))


def letter(column: int) -> str:
    """A column's name in a spreadsheet."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell]


def column_of(body: Sequence[Sequence[str]], column: int) -> list[str]:
    return [cells[column] for cells in body if column < len(cells) and cells[column]]


def _is_wordy(text: str) -> bool:
    return not problem_with(text) and text.count(" ") < SENTENCE


def _is_figure(text: str) -> bool:
    """A number, a date, a unit, a yes or a no: what stands under a heading, and is none."""
    return is_answer(text) or bool(_UNIT.fullmatch(text)) or not any(map(str.isalpha, text))


def _gives_units(cells: list[str], words: Sequence[int]) -> bool:
    """A second row of headings, such as "(texte); /20", with no word in it."""
    no_word = all(text[0] in "([" for at in words for text in column_of([cells], at))
    return no_word and all(map(_UNIT.fullmatch, _filled(cells)))


def _without_small_article(text: str) -> str:
    """Without a small article: "la pomme de terre" is a word, "Les fruits" may be a title."""
    return ARTICLE.sub("", text) if text[0].islower() else text


def _is_title(head: Sequence[Row], place: int, lexicon: Lexicon) -> bool:
    number, cells = head[place]
    text, *others = _filled(cells)
    if text.startswith(FENCE):
        return True
    if names_words(text) or not any(map(str.isalpha, text)):
        return False
    if others:
        return text.startswith("# ")
    if _TITLE.match(text):
        return True
    text = _without_small_article(text)
    if " " not in text or any(word.listed for word in lexicon.look_up(text).words):
        return False
    plain = without((Habit.NUMBER, Habit.NOTE), lexicon, text)
    return (
        head[place + 1][0] > number + 1 or _without_small_article(plain).count(" ") + 1 >= SENTENCE
    )


def _named_header(head: Sequence[Row], top: int, count: int, choices: Choices) -> int | None:
    """The row that names the words. "Mot" is a word too, so what is above must be no list."""
    asked = {heading_key(name) for name in choices.columns if len(name) > 2} - {""}
    found = None
    for place, (number, cells) in enumerate(head[: MOST_TITLES + 1]):
        filled = _filled(cells)
        names = [cell for cell in filled if names_words(cell) or heading_key(cell) in asked]
        if not names:
            continue
        above = [_filled(cells) for _, cells in head[top:place]]
        no_word = any(bare(name) not in ("mot", "mots") for name in names)
        all_headings = len(filled) > 1 and all(map(role_of, filled))
        if len(filled) > 1:
            leads = len(names) >= count and all(len(row) < len(filled) for row in above)
            if all_headings or no_word or leads:
                return place
        elif found is None:
            parted = place > 0 and len(above) <= 2 and head[place - 1][0] < number - 1
            if (
                no_word
                or parted
                or not any(_is_wordy(row[0]) and " " not in row[0] for row in above)
            ):
                found = place
    return found


def _stands_out(head: Sequence[Row], count: int) -> bool:
    """Whether the first row is a header of other names, such as "Animal; Pattes" over numbers."""
    first, *body = (cells for _, cells in head)
    roles = [role_of(cell) for cell in _filled(first)]
    if Role.MAYBE_WORD in roles and NO_WORDS & set(roles) and len(roles) > count:
        return True
    if [cell.lower() for cell in first[:2]] == ["a", "b"]:
        return True
    for column, text in enumerate(first):
        below = column_of(body, column)
        contrasts = len(roles) > count and len(below) > 1 and not _is_figure(text)
        heads = contrasts or role_of(text) in NO_WORDS
        if heads and below and all(map(_is_figure, below)):
            return True
    return False


def _chosen(header: list[str], body: list[list[str]], choices: Choices) -> tuple[int, ...]:
    width = max(map(len, (header, *body)))
    known = {name: at for at in range(width) for name in (str(at + 1), letter(at).lower())}
    known |= {heading_key(text): at for at, text in reversed(list(enumerate(header))) if text}
    known.pop("", None)
    for name in choices.columns:
        if heading_key(name) not in known:
            columns = _described(header, body, range(width))
            raise QamokiError(
                tr.coded("no_such_column", "it has no column “{name}”. Its columns are {columns}."),
                name=name,
                columns=columns,
            )
    return tuple(known[heading_key(name)] for name in choices.columns)


def _named(header: list[str], body: list[list[str]], count: int) -> tuple[int, ...]:
    def columns(*roles: Role) -> tuple[int, ...]:
        return tuple(
            at for role in roles for at, text in enumerate(header) if role_of(text) is role
        )

    pair = columns(Role.FIRST, Role.SECOND)
    if count == 1:
        found = columns(Role.WORD) or pair or columns(Role.MAYBE_WORD)
    else:
        found = pair if len(pair) > 1 else tuple(sorted(pair + columns(Role.WORD)))
    if len(found) > count:
        raise _ambiguous(header, body, found, count)
    return found if len(found) == count else ()


def _wordy_columns(header: list[str], body: list[list[str]], count: int) -> tuple[int, ...]:
    cells = {at: column_of(body, at) for at in range(max(map(len, (header, *body))))}
    aside = {at for at, text in enumerate(header) if role_of(text) in NO_WORDS}
    used = [at for at in cells if cells[at] and at not in aside]
    # Each test narrows the columns down, as long as it leaves enough of them.
    for test in (
        lambda at: 2 * sum(map(_is_wordy, cells[at])) >= len(cells[at]),
        lambda at: not all(map(is_answer, cells[at])),
        lambda at: median_high(cell.count(" ") for cell in cells[at]) < SENTENCE - 1,
    ):
        narrowed = list(filter(test, used))
        used = narrowed if len(narrowed) >= count else used
    if not used:
        raise QamokiError(
            tr.coded("no_word_column", "no column seems to hold words. Name one with --column.")
        )
    if len(used) < count:
        raise QamokiError(
            tr.coded(
                "no_pair_columns",
                "each row needs two words, in two columns or parted by a tab, a semicolon or "
                "a comma. If they are there, name their columns with --column.",
            )
        )
    if len(used) > count:
        raise _ambiguous(header, body, used, count)
    return tuple(used)


def _flag_column(body: list[list[str]], words: tuple[int, ...]) -> int | None:
    """Without a header, the one column of yes and no. Numbers alone could mean anything."""
    flags = [
        at
        for at in range(max(map(len, body), default=0))
        if at not in words
        and any(map(str.isalpha, cells := column_of(body, at)))
        and all(bare(cell) in FLAGS if len(words) == 1 else is_answer(cell) for cell in cells)
    ]
    return flags[0] if len(flags) == 1 else None


def _ambiguous(
    header: list[str], body: list[list[str]], columns: Sequence[int], count: int
) -> QamokiError:
    example = " ".join(f"--column {letter(at)}" for at in columns[:count])
    advice = tr(" Words go one under the other, one a row.")
    hint = advice if count == 1 and not header else ""
    return QamokiError(
        tr.coded(
            "several_columns",
            "several columns could hold the words: {columns}. Choose with {example}.{hint}",
        ),
        columns=_described(header, body, columns),
        example=example,
        hint=hint,
    )


def _described(header: list[str], body: list[list[str]], columns: Sequence[int]) -> str:
    firsts = {at: column_of([header, *body], at)[:1] for at in columns}
    named = [f"{letter(at)} (“{first[0][:30]}”)" for at, first in firsts.items() if first]
    return ", ".join(named[:10]) + ("…" if len(named) > 10 else "")
