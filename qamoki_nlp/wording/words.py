"""How a word is shown, and what must be said about the way it was read."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.lexicon.spelling import PROBLEMS, accented
from qamoki_nlp.lexicon.words import Lookup, Reading

tr = Catalogue("words")


LONGEST_QUOTE = 40

QUOTED = tr("“{text}”")
EITHER = tr("{others} or {last}")
INVALID = tr("Cannot read {word}: {problem}.")
MISSING = tr("There is no word to read.")
UNLISTED = tr("{word} is not in the dictionary.")
OBSCURE = tr("{word} is a very rare word, or a misspelling.")
DID_YOU_MEAN = tr("Did you mean {choices}?")
AMBIGUOUS = tr("{word} may be {choices}.")
GUESSED = tr("The pronunciation of {word} is guessed from its spelling.")
ALSO_SAID = tr("(also said)")
OR_PERHAPS = tr("(or perhaps)")


class Split(NamedTuple):
    """A word cut into syllables, one of which may stand out."""

    written: tuple[str, ...]
    spoken: tuple[str, ...]
    marked: int | None = None

    @property
    def letters(self) -> str:
        """Such as ca-ri-BOU. Capitals are kept for the marked syllable, if there is one."""
        parts = list(self.written)
        if self.marked is not None:
            parts = [part.lower() for part in parts]
            parts[self.marked] = parts[self.marked].upper()
        return "-".join(filter(None, parts))

    @property
    def sounds(self) -> str:
        return f"/{'.'.join(self.spoken)}/"


class Doubt(NamedTuple):
    """Why a typed word may not be the one meant, and the words that it could be."""

    message: str
    choices: tuple[str, ...] = ()


@lru_cache(maxsize=8192)
def split_of(reading: Reading, marked: int | None = None) -> Split:
    return Split(reading.parts, reading.spoken, marked)


def word_doubt(lookup: Lookup, suggestions: Sequence[str], language: Language) -> Doubt | None:
    word = quoted(lookup.typed, language)
    if lookup.problem == "empty":
        return Doubt(MISSING.say(language))
    if lookup.problem:
        problem = PROBLEMS[lookup.problem].say(language)
        return Doubt(INVALID.say(language, word=word, problem=problem))
    if lookup.doubtful:
        message = (OBSCURE if lookup.words[0].listed else UNLISTED).say(language, word=word)
        if suggestions:
            message += " " + DID_YOU_MEAN.say(language, choices=either(suggestions, language))
        return Doubt(message, tuple(suggestions))
    spellings = _spellings(lookup)
    if len(spellings) > 1:
        choices = either(spellings, language)
        return Doubt(AMBIGUOUS.say(language, word=word, choices=choices), spellings)
    return None


def word_notes(lookup: Lookup, suggestions: Sequence[str], language: Language) -> list[str]:
    doubt = word_doubt(lookup, suggestions, language)
    return [doubt.message] if doubt else []


def require_readable(lookups: Iterable[Lookup], language: Language) -> None:
    unreadable = [lookup for lookup in dict.fromkeys(lookups) if lookup.problem]
    if unreadable:
        notes = " ".join(word_notes(each, (), language)[0] for each in unreadable)
        raise QamokiError(tr.coded("unreadable_word", "{notes}"), notes=notes)


def guess_notes(lookup: Lookup, language: Language) -> list[str]:
    guessed = any(word.guessed for word in lookup.words)
    return [GUESSED.say(language, word=quoted(spelled(lookup), language))] if guessed else []


def spelled(lookup: Lookup) -> str:
    """The word with its accents, or as it was typed when that is not settled."""
    spellings = _spellings(lookup)
    return spellings[0] if len(spellings) == 1 else lookup.typed.strip()


def _spellings(lookup: Lookup) -> tuple[str, ...]:
    """The likely spellings. Capitals alone (mars, Mars) make no other spelling."""
    if len(lookup.words) == 1:
        return (lookup.words[0].spelling,)
    distinct: dict[str, str] = {}
    for word in lookup.words:
        distinct.setdefault(accented(word.spelling), word.spelling)
    return tuple(distinct.values())


def quoted(text: str, language: Language) -> str:
    text = " ".join(text.split())
    shown = text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}…"
    return QUOTED.say(language, text=shown)


def either(words: Sequence[str], language: Language) -> str:
    *others, last = words
    return EITHER.say(language, others=", ".join(others), last=last) if others else last
