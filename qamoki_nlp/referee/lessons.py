"""What a table tells the referee about a word: for good, or for one dispute."""

from collections.abc import Iterable

from qamoki_nlp.lexicon.articles import split_article
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import tidy
from qamoki_nlp.lexicon.taught import taught_word
from qamoki_nlp.lexicon.words import Status
from qamoki_nlp.referee.house import TaughtWord
from qamoki_nlp.referee.referee import Referee


def lesson(
    lexicon: Lexicon, spelling: str, pronunciation: str | None = None, related: Iterable[str] = ()
) -> TaughtWord:
    """Raises QamokiError if the word or its pronunciation cannot be read."""
    spelling = tidy(spelling)
    lookup = lexicon.look_up(spelling)
    # "le doudou" teaches the noun, but "La Cabane" is a name.
    if lookup.article and not (noun := split_article(spelling)[1]).istitle():
        spelling = noun
    if spelling.isupper() and lookup.status is Status.KNOWN:
        # Typed as a card prints it: TABOULE means taboulé, not a new word with two syllables.
        spelling = lookup.words[0].spelling
    taught_word(spelling, pronunciation, lexicon)
    return TaughtWord(spelling, pronunciation, tuple(dict.fromkeys(map(tidy, related))))


def taking_as_spelled(referee: Referee, texts: Iterable[str]) -> Referee:
    """A referee for whom "marche" is not also "marché". Nothing is stored."""
    lexicon = referee.lexicon.with_settings(as_spelled=texts)
    if lexicon is referee.lexicon:
        return referee
    other = referee.with_settings()
    other.lexicon = lexicon
    return other
