"""What an author writes around each word, all down a list: a number, an article, a note."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto

from qamoki_nlp.lexicon.lexicon import Lexicon


class Habit(Enum):
    NUMBER = auto()  # 3 - girafe
    NOTE = auto()  # girafe (n.f.)
    ARTICLE = auto()  # la girafe


ARTICLE = re.compile(r"^(?:(?:l[ae]|les|une?|des|du|de la) |(?:de )?l' ?)(?=\w)", re.IGNORECASE)
_PATTERNS = {
    Habit.NUMBER: re.compile(r"^\d{1,4}[-./)° ]{1,3}(?=[^\W\d])"),
    Habit.NOTE: re.compile(r"(?<=\w) ?\([^()]{1,60}\)$"),
    Habit.ARTICLE: ARTICLE,
}
# Only nouns take an article, and only some words need a note.
_LEAST_SHARE = {Habit.NUMBER: 2 / 3, Habit.NOTE: 1 / 3, Habit.ARTICLE: 1 / 3}


def habits_of(texts: Sequence[str], lexicon: Lexicon) -> tuple[Habit, ...]:
    """In a row or two, the same thing is a slip, which its author must hear of."""
    found = []
    for habit in Habit:
        plain = [without((habit,), lexicon, text) for text in texts]
        changed = sum(map(str.__ne__, texts, plain))
        if changed >= max(2, _LEAST_SHARE[habit] * len(texts)):
            found.append(habit)
            texts = plain
    return tuple(found)


def without(habits: Iterable[Habit], lexicon: Lexicon, text: str) -> str:
    """The word alone. A name that the dictionary holds whole, like Le Havre, stays whole."""
    for habit in habits:
        plain = _PATTERNS[habit].sub("", text)
        if plain != text and not any(word.listed for word in lexicon.look_up(text).words):
            text = plain
    return text
