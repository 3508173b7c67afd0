"""How much some cells look like French words, by the dictionary."""

import re
from collections.abc import Sequence
from statistics import fmean

from rapidfuzz.distance import OSA

from qamoki_nlp.lexicon.junior import junior_words
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import accented, bare
from qamoki_nlp.lexicon.words import Kind, Lookup, Word
from qamoki_nlp.lists.files.cells import words_in

LONGEST_PHRASE = 4  # words: more make a sentence
PHRASE, TYPO, NO_ACCENTS, BORROWED = 0.7, 0.8, 0.9, 0.4
FEW_CELLS = 12  # among so few, one typo would tip the balance
SHORTEST_TYPO = 6
_FOREIGN_SPELLING = re.compile(r"w|ck|k$|oo|ee|sh|[^u]y$|ing$")
_FOREIGN_START = re.compile(r"(?:the|to|an?|der|die|das|el|los|las|il) ", re.IGNORECASE)


def frenchness(cells: Sequence[str], lexicon: Lexicon) -> float:
    """From 0, for sentences or another language, to 1 for plain French words."""
    texts = [word for cell in cells for word in words_in(cell, numbered=True)[:FEW_CELLS]]
    few = len(texts) <= FEW_CELLS
    return fmean([_of_text(lookup, lexicon, few) for lookup in lexicon.look_up_all(texts)] or [0])


def is_entry(text: str, lexicon: Lexicon) -> bool:
    """Whether a cell holds only words of the dictionary."""
    lookups = lexicon.look_up_all(words_in(text, numbered=True))
    return all(lookup.words and lookup.words[0].listed for lookup in lookups)


def _of_text(lookup: Lookup, lexicon: Lexicon, forgiving: bool) -> float:
    text = lookup.typed
    if not lookup.words:
        return 0
    if lookup.words[0].listed:
        return max(_of_word(word, text) for word in lookup.words)
    if " " in text:
        parts = text.split()
        if len(parts) > LONGEST_PHRASE or _FOREIGN_START.match(text):
            return 0
        return PHRASE * fmean(_of_text(it, lexicon, False) for it in lexicon.look_up_all(parts))
    near = lexicon.suggestions(text) if forgiving and len(text) >= SHORTEST_TYPO else ()
    return TYPO * any(OSA.distance(bare(text), bare(word)) <= 1 for word in near)


def _of_word(word: Word, text: str) -> float:
    """The dictionary also holds much English: "apple" as a name, "house" and "book" as loans."""
    if word.kind is Kind.NAME:
        return 1 if text[0].isupper() and word.familiarity > 1 else BORROWED / 2
    looks_foreign = word.guessed or _FOREIGN_SPELLING.search(word.spelling)
    if looks_foreign and word.spelling not in junior_words():  # "kiwi" and "wagon" are at home
        return BORROWED
    return 1 if accented(word.spelling) in accented(text) else NO_ACCENTS
