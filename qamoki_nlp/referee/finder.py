"""Finding words to play or to announce. Every word offered has passed the referee."""

from collections.abc import Sequence

from qamoki_nlp.lexicon.junior import junior_words
from qamoki_nlp.referee.jokers import judge_joker
from qamoki_nlp.referee.offers import first_passing, playable
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.referee.sound_finder import (
    NO_FILTER,
    SoundFilter,
    by_sound,
    sound_bridges,
    sound_test,
)
from qamoki_nlp.terms import Joker, Link

__all__ = ["SoundFilter", "bridges", "by_idea", "by_sound"]


def by_idea(
    referee: Referee,
    word: str | Sequence[str],
    limit: int = 20,
    *,
    avoid: Sequence[str] = (),
    sound: str | None = None,
    only: SoundFilter = NO_FILTER,
) -> list[str]:
    """Words that share an idea with a word, or with each of several. The best come first.

    None may be linked to a word of `avoid`. With `sound`, each holds that syllable, or one of that
    word's.
    """
    words = [word] if isinstance(word, str) else word
    sounds_right = None if sound is None else sound_test(referee, sound, only)

    juniors = set(junior_words()) if only.junior else None

    def passes(other: str) -> bool:
        if juniors is not None and other not in juniors:
            return False
        if sounds_right and not sounds_right(other):
            return False
        return all(playable(referee, each, other, Link.IDEA) for each in words)

    return first_passing(referee.related(words, None, avoid=avoid), passes, limit)


def bridges(referee: Referee, a: str, b: str, joker: Joker, limit: int = 20) -> list[str]:
    """Words to announce with an expert joker, to get from the table's card `a` to the card `b`."""
    found = (
        sound_bridges(referee, a, b) if joker == Joker.SURMOKI else referee.related([a, b], None)
    )
    return first_passing(found, lambda via: judge_joker(referee, a, b, via, joker).accepted, limit)
