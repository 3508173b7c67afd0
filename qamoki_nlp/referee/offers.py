"""What every finder asks of a word before it offers it."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from qamoki_nlp.referee.jokers import same_word
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Link, Verdict

FAMILIAR = 3.0  # on the Zipf scale


def playable(referee: Referee, word: str, other: str, link: Link) -> bool:
    judgement = referee.judge(word, other)
    accepted = judgement.on(link).verdict is Verdict.ACCEPTED
    return accepted and not same_word(judgement.a, judgement.b)


def first_passing(words: Iterable[str], passes: Callable[[str], bool], limit: int) -> list[str]:
    return list(islice(filter(passes, _distinct(words)), limit))


def _distinct(words: Iterable[str]) -> Iterator[str]:
    seen = set()
    for word in words:
        if word.lower() not in seen:
            seen.add(word.lower())
            yield word
