"""Finding words to play or to announce. Every word offered has passed the referee."""

from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.referee.ideas import BARS
from qamoki_nlp.referee.jokers import judge_joker
from qamoki_nlp.referee.offers import FAMILIAR, first_passing, playable
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.referee.sound_finder import SoundFilter, by_sound, sound_bridges
from qamoki_nlp.terms import Joker, Link

__all__ = ["SoundFilter", "bridges", "by_idea", "by_sound"]

BRIDGE_NEIGHBOURS = 200


def by_idea(referee: Referee, word: str, limit: int = 20) -> list[str]:
    """Words that share an idea with `word`, the close and well known first."""
    candidates = referee.related(word, 2 * limit + 10)
    return first_passing(candidates, lambda other: playable(referee, word, other, Link.IDEA), limit)


def bridges(referee: Referee, a: str, b: str, joker: Joker, limit: int = 20) -> list[str]:
    """Words to announce with an expert joker, to get from the table's card `a` to the card `b`."""
    search = sound_bridges if joker == Joker.SURMOKI else _idea_bridges
    return first_passing(
        search(referee, a, b), lambda via: judge_joker(referee, a, b, via, joker).accepted, limit
    )


def _idea_bridges(referee: Referee, a: str, b: str) -> list[str]:
    candidates = [word for end in (a, b) for word in referee.related(end, BRIDGE_NEIGHBOURS)]
    if not candidates:
        return []
    weaker_link = dict(
        zip(candidates, referee.idea_scores([a, b], candidates).min(axis=0), strict=True)
    )
    bar = BARS[referee.strictness].accepted
    passing = [word for word, score in weaker_link.items() if score >= bar]
    obscure = {found.typed: _obscure(found) for found in referee.lexicon.look_up_all(passing)}
    return sorted(passing, key=lambda word: (obscure[word], -weaker_link[word]))


def _obscure(lookup: Lookup) -> bool:
    return all(word.familiarity < FAMILIAR for word in lookup.words)
