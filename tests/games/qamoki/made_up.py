"""A deck and a referee's knowledge that owe nothing to the shipped tables."""

from functools import cache
from itertools import combinations
from random import Random

from qamoki_nlp.bots.qamoki.knowledge import Argument, Grade
from qamoki_nlp.games.qamoki.actions import Hear, Opinion
from qamoki_nlp.games.qamoki.cards import Card, Syllable
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Verdict

SYLLABLES = [c + v for c in "bcdfghjklmnpqrstvwxz" for v in "aeiouyéè"]
SHARES = {
    Grade.OBVIOUS: 0.013,
    Grade.ACCEPTED: 0.01,
    Grade.DEBATABLE: 0.02,
    Grade.WEAK: 0.04,
    Grade.FAR: 0.03,
}
STRENGTHS = dict(zip(Grade, (0, 0.25, 0.6, 0.42, 0.6, 0.75, 0.9), strict=True))
GOOD_PLEA = "a good plea"  # makes any idea an accepted one


def card(spelled, junior=False):
    """A card from its written syllables, which are also its sounds: "ca-ri-bou"."""
    word = spelled.replace("-", "")
    syllables = tuple(Syllable(part, part, part) for part in spelled.split("-"))
    return Card(word, syllables, (word.removesuffix("s"),), junior)


class MadeUpKnowledge:
    def __init__(self, deck, ideas, other_words=()):
        self.deck = tuple(deck)
        self.words = {entry.word: entry for entry in (*deck, *other_words)}
        self.grades = {word: {} for word in self.words}
        for (a, b), grade in ideas.items():
            self.grades[a][b] = self.grades[b][a] = grade

    def partners(self, word):
        return self.grades[word]

    def grade(self, a, b):
        return self.grades.get(a, {}).get(b, Grade.NONE)

    def opinion(self, a, b, plea=""):
        grade = max(self.grade(a, b), Grade.ACCEPTED if plea == GOOD_PLEA else Grade.NONE)
        verdict = grade.verdict
        reason = Phrase(f"{a} fait penser à {b}", f"{a} brings {b} to mind")
        reason = None if verdict is Verdict.REFUSED else reason
        return Opinion(verdict, reason, STRENGTHS[grade], swayed=grade != self.grade(a, b))

    def argument(self, a, b):
        return Argument("chose", "deux choses") if self.grade(a, b) else None

    def hear(self, text):
        if text.lower() in self.words:
            return Hear(self.words[text.lower()])
        return Hear(card(text), known=False) if text.replace("-", "").isalpha() else Hear(None)

    def sound_bridge(self, target, cover, vocabulary):
        ends = (target, cover or target)
        return self._first(ends, vocabulary, lambda word, end: word.sounds & end.sounds)

    def idea_bridge(self, target, cover, vocabulary):
        ends = (target, cover or target)
        return self._first(
            ends, vocabulary, lambda word, end: self.grade(word.word, end.word) >= Grade.ACCEPTED
        )

    def _first(self, ends, vocabulary, linked):
        for word in list(self.words.values())[::-1][: 2 * vocabulary]:
            if all(linked(word, end) and not word.is_form_of(end) for end in ends):
                return word.word
        return None


@cache
def random_knowledge(size=440, seed=0):
    """About 5.5% of pairs share a syllable, and 2.3% an idea."""
    random, deck = Random(seed), {}
    while len(deck) < size:
        entry = card("-".join(random.sample(SYLLABLES, 3)), junior=len(deck) % 11 < 4)
        deck[entry.word] = entry
    pairs = list(combinations(deck, 2))
    weights = [*SHARES.values(), 1 - sum(SHARES.values())]
    grades = random.choices([*SHARES, Grade.NONE], weights, k=len(pairs))
    ideas = {pair: grade for pair, grade in zip(pairs, grades, strict=True) if grade}
    return MadeUpKnowledge(deck.values(), ideas)
