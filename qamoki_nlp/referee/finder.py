"""Finding words to play or to announce. Every word offered has passed the referee."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Kind, Lookup, Word
from qamoki_nlp.phonetics.phonemes import fold
from qamoki_nlp.referee.ideas import BARS
from qamoki_nlp.referee.jokers import judge_joker, same_word
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Joker, Link, Verdict

FAMILIAR = 3.0  # on the Zipf scale
LONGEST_PLAIN_SYLLABLE = 3
SILENT_ENDINGS = tuple("dpstxz")
# How far each syllable's index is read for a bridge: the longer read only if the first falls short.
BRIDGE_DEPTHS = (200, 3000)
BRIDGE_NEIGHBOURS = 200


def by_sound(referee: Referee, text: str, limit: int = 20) -> list[str]:
    """Words that share a syllable with a word, or that hold a typed syllable. Best known first."""
    if syllable := syllable_meant(referee, text):
        return [word.spelling for word in _holding(referee, [syllable], limit)]
    lookup = referee.lexicon.look_up(text)
    candidates = _holding(referee, _syllables(lookup.words), 2 * limit + 10)
    spellings = (word.spelling for word in candidates)
    return _first(spellings, lambda other: _playable(referee, text, other, Link.SYLLABLE), limit)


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


def by_idea(referee: Referee, word: str, limit: int = 20) -> list[str]:
    """Words that share an idea with `word`, the close and well known first."""
    candidates = referee.related(word, 2 * limit + 10)
    return _first(candidates, lambda other: _playable(referee, word, other, Link.IDEA), limit)


def bridges(referee: Referee, a: str, b: str, joker: Joker, limit: int = 20) -> list[str]:
    """Words to announce with an expert joker, to get from the table's card `a` to the card `b`."""
    search = _sound_bridges if joker == Joker.SURMOKI else _idea_bridges
    return _first(
        search(referee, a, b), lambda via: judge_joker(referee, a, b, via, joker).accepted, limit
    )


def _sound_bridges(referee: Referee, a: str, b: str) -> Iterator[str]:
    ends = [_syllables(lookup.words) for lookup in referee.lexicon.look_up_all([a, b])]
    left, right = ({fold(syllable) for syllable in end} for end in ends)
    for depth in BRIDGE_DEPTHS:
        for word in _holding(referee, ends[0] + ends[1], depth):
            sounds = {fold(syllable) for syllable in _syllables([word])}
            if sounds & left and sounds & right:
                yield word.spelling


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


def _syllables(words: Iterable[Word]) -> list[str]:
    return [syllable for word in words for reading in word.readings for syllable in reading.spoken]


def _holding(referee: Referee, syllables: Iterable[str], depth: int) -> list[Word]:
    found = {
        word.spelling: word
        for syllable in dict.fromkeys(syllables)
        for word in referee.lexicon.with_syllable(syllable, depth, referee.strict_sounds)
    }
    return sorted(found.values(), key=lambda word: -word.familiarity)


def _playable(referee: Referee, word: str, other: str, link: Link) -> bool:
    judgement = referee.judge(word, other)
    accepted = judgement.on(link).verdict is Verdict.ACCEPTED
    return accepted and not same_word(judgement.a, judgement.b)


def _first(candidates: Iterable[str], passes: Callable[[str], bool], limit: int) -> list[str]:
    return list(islice(filter(passes, _distinct(candidates)), limit))


def _distinct(words: Iterable[str]) -> Iterator[str]:
    seen = set()
    for word in words:
        if word.lower() not in seen:
            seen.add(word.lower())
            yield word
