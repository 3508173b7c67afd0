"""What a table tells the referee about a word: for good, or for one dispute."""

from collections.abc import Iterable

from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import accented, tidy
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
    if spelling.isupper() and lookup.status is Status.KNOWN:
        # Typed as a card prints it: TABOULE means taboulé, not a new word with two syllables.
        spelling = lookup.words[0].spelling
    taught_word(spelling, pronunciation, lexicon)
    return TaughtWord(spelling, pronunciation, tuple(dict.fromkeys(map(tidy, related))))


def taking_as_spelled(referee: Referee, texts: Iterable[str]) -> Referee:
    """A referee for whom "marche" is not also "marché". Nothing is stored."""
    house = referee.house
    for lookup in referee.lexicon.look_up_all(list(texts)):
        spellings = {accented(word.spelling): word.spelling for word in reversed(lookup.words)}
        if len(spellings) > 1 and (meant := spellings.get(accented(lookup.typed))):
            house = house.with_word(TaughtWord(meant))
    return referee if house is referee.house else referee.with_house(house)
