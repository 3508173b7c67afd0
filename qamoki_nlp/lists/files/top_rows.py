"""The titles and the header above a list. A header never follows data."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from qamoki_nlp.lexicon.articles import split_article
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.lists.files.cells import filled, has_letters, words_in
from qamoki_nlp.lists.files.frenchness import is_entry
from qamoki_nlp.lists.files.headings import (
    BESIDE_WORDS,
    FLAGS,
    Role,
    heading_key,
    is_answer,
    names_words,
    role_of,
)
from qamoki_nlp.lists.files.text_files import Row

MOST_TITLES = 20
LONG_TITLE = 4  # words
# Besides what is marked as a title, teachers' own: "Semaine 2" and "Le son [ou]".
LESSON = (
    r"(?:Semaine|Période|Liste|Série|Leçon|Dictée|Groupe|Équipe|Manche) (?:n° ?)?\d\d?$"
    r"|(?:Le s|S)on \[(?!s[oɔ])[^]]{1,4}\]$"
)
_SECTION = re.compile(rf"#+\s|#\w+( \w+)?:|.*[\w)*]\s?:\**$|{LESSON}")
_RULE = re.compile(r"[-=_*:+| ]{3,}|'''\w*")  # three backticks become apostrophes when tidied
_ABOUT_A_LIST = re.compile(
    r"(?i:(?:ma |la |les )?(?:listes?|lists?|mots|vocabulaire|dictée|semaine|période|leçon)\s)"
)
_NAME_OF_A_WORK = re.compile(r"(?:L[ae] |Les |L')[A-ZÉ]")
_UNIT = re.compile(r"\(.*\)|\[.*\]|[-–—%€]|/ ?\d+|(?i:nb|pts|oui ?/ ?non|yes ?/ ?no|[ckm]?[mg])")


class Top(NamedTuple):
    titles: Sequence[Row]
    header: Row | None
    units: Row | None  # a second row of headings


def find_top(
    head: Sequence[Row], count: int, header: bool | None, asked: Sequence[str], lexicon: Lexicon
) -> Top:
    """`head` is the first rows that hold something, tidied; `count` is the words in an entry."""
    start = 0
    while start < min(len(head) - 1, MOST_TITLES) and _is_title(head[start:], lexicon):
        start += 1
    place = None if header is False else _named_header(head, start, count, asked, lexicon)
    if place is None and (header or (header is None and _stands_out(head[start:], count, lexicon))):
        place = start
    if place is None:
        return Top(head[:start], None, None)
    has_units = len(head) > place + 2 and len(head[place][1]) > 1 and _are_units(head[place + 1][1])
    return Top(head[:place], head[place], head[place + 1] if has_units else None)


def is_section_title(cells: list[str]) -> bool:
    """Alone in its row, "Fruits :" or "# Fruits" is no word, wherever it stands."""
    texts = filled(cells)
    return len(texts) == 1 and bool(_SECTION.match(texts[0])) and has_letters(texts[0])


def is_about_a_list(text: str) -> bool:
    """Such as "Mots à apprendre - CE2", but not "Semaine 1 : chat, loup", which holds words."""
    return bool(_ABOUT_A_LIST.match(text)) and not re.search(r"[,;]|: ?[a-zé]", text)


def is_rule(cells: list[str]) -> bool:
    """A line drawn across a table, or around a block pasted from a chat."""
    return bool(_RULE.fullmatch("".join(filled(cells))))


def _is_title(rows: Sequence[Row], lexicon: Lexicon) -> bool:
    (number, cells), (next_number, next_cells), *_ = rows
    text, *others = filled(cells)
    if text.startswith("# ") or is_section_title(cells) or is_rule(cells):
        return True
    several = len(words_in(text)) > 1 and not is_about_a_list(text)
    if others or several or not has_letters(text):
        return False
    above_a_table = len(filled(next_cells)) > 1
    if names_words(text):
        return above_a_table
    if not _is_phrase(text, lexicon):
        return False
    if is_about_a_list(text):
        return True
    # Among other phrases, such as titles of tales or things to mime, it is one of them.
    below = [filled(cells) for _, cells in rows[1:MOST_TITLES]]
    lone = [texts[0] for texts in below if len(texts) == 1 and not is_section_title(texts)]
    phrases = sum(_is_phrase(text, lexicon) for text in lone)
    if not text[0].isupper() or _NAME_OF_A_WORK.match(text) or 5 * phrases > len(below):
        return False
    spaced_out = len(rows) > 2 and rows[2][0] > next_number + 1
    set_apart = next_number > number + 1 and not spaced_out
    return above_a_table or set_apart or len(words_in(text)[0].split()) >= LONG_TITLE


def _is_phrase(text: str, lexicon: Lexicon) -> bool:
    """Several words that the dictionary does not hold together. "Les fruits" is a title."""
    word = words_in(text, numbered=True)[0]
    return (" " in split_article(word)[1] and not is_entry(word, lexicon)) or text[:4] == "Les "


def _named_header(
    head: Sequence[Row], start: int, count: int, asked: Sequence[str], lexicon: Lexicon
) -> int | None:
    keys = {heading_key(name) for name in asked if len(name) > 2} - {""}
    words_above = 0
    for place, (number, cells) in enumerate(head[start : MOST_TITLES + 1], start):
        texts = filled(cells)
        names = [text for text in texts if names_words(text) or heading_key(text) in keys]
        if len(texts) == 1 and bare(texts[0]) == "francais":
            names = []  # as in a list of school subjects
        # "mot" is a word too, so it needs some backing.
        sure = any(bare(name) not in ("mot", "mots", "francais") for name in names)
        known = len(texts) > 1 and all(map(role_of, texts))
        if names and (sure or known or len(names) >= count):
            if place == start:
                return place
            above = [filled(cells) for _, cells in head[start:place]]
            set_apart = head[place - 1][0] < number - 1 and _next_follows(head, place)
            narrower = all(len(row) < len(texts) for row in above)
            if set_apart or narrower or not words_above or (sure and len(texts) == 1):
                return place
        if all(is_entry(text, lexicon) for text in texts):
            words_above += 1
            if words_above > 1 or not texts[0][0].isupper():
                break
    return None


def _next_follows(head: Sequence[Row], place: int) -> bool:
    return place + 1 < len(head) and head[place + 1][0] == head[place][0] + 1


def _stands_out(rows: Sequence[Row], count: int, lexicon: Lexicon) -> bool:
    """Whether the first row is a header of other names, such as "Animal; Pattes" over numbers."""
    first, *body = (cells for _, cells in rows)
    texts = filled(first)
    if [text.lower() for text in texts[:2]] == ["a", "b"]:
        return True
    if len(texts) <= count or not body:
        return False
    roles = set(map(role_of, texts))
    if (None not in roles and roles & BESIDE_WORDS) or roles == {Role.GROUP}:
        return True
    for column, text in enumerate(first):
        below = [cells[column] for cells in body if column < len(cells) and cells[column]]
        over_boxes = bare(text) not in FLAGS and all(bare(it) in ("vrai", "faux") for it in below)
        contrasts = (len(below) > 1 and (over_boxes or not _is_figure(text))) or role_of(
            text
        ) in BESIDE_WORDS
        if contrasts and below and all(map(_is_figure, below)):
            return True
    # "Animaux; Fruits" over words in lower case.
    initials = [text[0] for cells in body for text in filled(cells) if text[0].isalpha()]
    lookups = lexicon.look_up_all(texts)
    names = any(it.words and all(word.kind is Kind.NAME for word in it.words) for it in lookups)
    capitals = all(text[0].isupper() for text in texts) and not names
    return capitals and len(body) > 1 and 4 * sum(map(str.isupper, initials)) < len(initials)


def _is_figure(text: str) -> bool:
    """A number, a date, a unit, a yes or a no: what stands under a heading, and is none."""
    return is_answer(text) or bool(_UNIT.fullmatch(text)) or not has_letters(text)


def _are_units(cells: list[str]) -> bool:
    """Such as "(texte); /20". In the first column, "kg" or "-" would be an entry."""
    return cells[0][:1] in "([" and all(map(_UNIT.fullmatch, filled(cells)))
