"""Checking a word that a table wants to teach, before it is stored."""

from collections.abc import Iterable

from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import tidy
from qamoki_nlp.lexicon.taught import taught_word
from qamoki_nlp.lexicon.words import Status
from qamoki_nlp.referee.house import TaughtWord


def lesson(
    lexicon: Lexicon, spelling: str, pronunciation: str | None = None, related: Iterable[str] = ()
) -> TaughtWord:
    """Raises QamokiError if the word or its pronunciation cannot be read."""
    spelling = tidy(spelling)
    lookup = lexicon.look_up(spelling)
    if spelling.isupper() and lookup.status is Status.KNOWN:
        # Typed as a card prints it: TABOULE means taboulé, not a new word with two syllables.
        spelling = lookup.words[0].spelling
    taught_word(spelling, pronunciation, lexicon)
    return TaughtWord(spelling, pronunciation, tuple(dict.fromkeys(map(tidy, related))))
