"""Finding words by their syllables."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from qamoki_nlp.lexicon.junior import junior_words
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Kind, Reading, Word
from qamoki_nlp.phonetics.phonemes import fold
from qamoki_nlp.referee.offers import FAMILIAR, first_passing, playable
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Link, Position

LONGEST_PLAIN_SYLLABLE = 3
SILENT_ENDINGS = tuple("dpstxz")
# How far each syllable's index is read: the longer read only if the first falls short.
DEPTHS = (200, 3000)


class SoundFilter(NamedTuple):
    position: Position | None = None  # of the shared syllable, in the word found
    syllables: int | None = None
    junior: bool = False

    def places(self, reading: Reading) -> range:
        """Where the shared syllable may stand in this reading."""
        count = len(reading.spoken)
        if self.syllables not in (None, count):
            return range(0)
        match self.position:
            case Position.FIRST:
                return range(1)
            case Position.MIDDLE:
                return range(1, count - 1)
            case Position.LAST:
                return range(count - 1, count)
        return range(count)


NO_FILTER = SoundFilter()


def by_sound(
    referee: Referee, text: str, limit: int = 20, only: SoundFilter = NO_FILTER
) -> list[str]:
    """Words that share a syllable with a word, or that hold a typed syllable. Best known first."""
    if only.junior:
        lookups = referee.lexicon.look_up_all(junior_words())
        best_known = sorted(lookups, key=lambda lookup: -lookup.words[0].familiarity)
        words: Iterable[str] = (lookup.typed for lookup in best_known)
    else:
        words = _deeper_and_deeper(referee, _syllables_sought(referee, text), 2 * limit + 10)
    return first_passing(words, sound_test(referee, text, only), limit)


def sound_test(referee: Referee, text: str, only: SoundFilter = NO_FILTER) -> Callable[[str], bool]:
    """Whether `by_sound` could offer a word, wherever that word comes from."""
    key = str if referee.strict_sounds else fold
    sought = set(map(key, _syllables_sought(referee, text)))
    is_word = not syllable_meant(referee, text)
    juniors = set(junior_words()) if only.junior else set()

    def passes(word: str) -> bool:
        if only.junior and word not in juniors:
            return False
        likely = referee.lexicon.look_up(word).words
        readings = [reading for each in likely for reading in each.readings]
        # A filter is about the usual reading: a rare one would look like a mistake.
        shown = readings[:1] if only.position or only.syllables else readings
        heard = (reading.spoken[place] for reading in shown for place in only.places(reading))
        if sought.isdisjoint(map(key, heard)):
            return False
        return not is_word or playable(referee, text, word, Link.SYLLABLE)

    return passes


def syllable_meant(referee: Referee, text: str) -> str | None:
    """The syllable that `text` spells, unless it is a familiar word such as "chat" or "riz".

    Short text with no silent ending is a syllable: "ca" is not "ça", nor "chi" the Greek letter.
    """
    letters = bare(text)
    if len(letters) > LONGEST_PLAIN_SYLLABLE or letters.endswith(SILENT_ENDINGS):
        words = referee.lexicon.look_up(text).words
        if any(word.kind is not Kind.NAME and word.familiarity >= FAMILIAR for word in words):
            return None
    return referee.lexicon.syllable_typed(text)


def sound_bridges(referee: Referee, a: str, b: str) -> Iterator[str]:
    """Words that hold a syllable of `a` and one of `b`."""
    ends = [_syllables(lookup.words) for lookup in referee.lexicon.look_up_all([a, b])]
    left, right = ({fold(syllable) for syllable in end} for end in ends)
    for depth in DEPTHS:
        for word in _holding(referee, ends[0] + ends[1], depth):
            sounds = {fold(syllable) for syllable in _syllables([word])}
            if sounds & left and sounds & right:
                yield word.spelling


def _syllables_sought(referee: Referee, text: str) -> list[str]:
    syllable = syllable_meant(referee, text)
    return [syllable] if syllable else _syllables(referee.lexicon.look_up(text).words)


def _deeper_and_deeper(referee: Referee, syllables: list[str], first: int) -> Iterator[str]:
    for depth in (first, *(depth for depth in DEPTHS if depth > first)):
        yield from (word.spelling for word in _holding(referee, syllables, depth))


def _syllables(words: Iterable[Word]) -> list[str]:
    return [syllable for word in words for reading in word.readings for syllable in reading.spoken]


def _holding(referee: Referee, syllables: Iterable[str], depth: int) -> list[Word]:
    found = {
        word.spelling: word
        for syllable in dict.fromkeys(syllables)
        for word in referee.lexicon.with_syllable(syllable, depth, referee.strict_sounds)
    }
    return sorted(found.values(), key=lambda word: -word.familiarity)
