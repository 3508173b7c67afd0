"""The referee's knowledge of one deck, worked out on demand and kept for every match."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.bots.qamoki.knowledge import Argument, Grade
from qamoki_nlp.bots.qamoki.printing import announced_card, sound_of, with_rulings
from qamoki_nlp.games.qamoki.actions import Hear, Opinion
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.ideas.evidence import Evidence, Ground
from qamoki_nlp.language import Catalogue, Language, Phrase
from qamoki_nlp.lexicon.spelling import PROBLEMS
from qamoki_nlp.referee.ideas import BARS
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Verdict

tr = Catalogue("rules")


DID_YOU_MEAN = tr("Close spellings: {words}.")
ANSWERS_KEPT = 20_000  # of each kind, since players may type anything
ROWS_AT_ONCE = 64
GRADES = tuple(Grade)
WORDS_PER_SYLLABLE = 2  # for each word of a bot's vocabulary of ideas
HALF_CONVINCING_PLEA = 0.15  # what it adds to an idea's strength
WORDS_TO_ARGUE_WITH = 100  # around each of the two cards
# The strength from which each grade starts. No score is of the grade UNKNOWN.
GRADE_STARTS = (0.15, 1 / 3, 1 / 3, 0.55, 2 / 3, 5 / 6)
# Their words are something other than the two cards.
NAMING_GROUNDS = (Ground.BOTH_EVOKE, Ground.SAME_KIND, Ground.SAME_GROUP, Ground.EXPRESSION)
STRENGTHS = {
    Verdict.REFUSED: (0, 0.33),
    Verdict.UNKNOWN: (0.6, 0.6),  # the benefit of the doubt
    Verdict.DEBATABLE: (0.34, 0.66),
    Verdict.ACCEPTED: (0.67, 1),
}


class DeckKnowledge:
    def __init__(self, referee: Referee, deck: Sequence[Card]) -> None:
        self._referee = referee
        self._deck = deck
        self._words = [card.word for card in deck]
        self._places = {word: place for place, word in enumerate(self._words)}
        self._grid: NDArray[np.int8] | None = None
        self._partners: dict[str, dict[str, Grade]] = {}
        cache = lru_cache(ANSWERS_KEPT)
        self._heard = cache(self._listen_to)
        self._opinion = cache(self._ask_referee)
        self._argument = cache(self._find_argument)
        self._related = cache(referee.related)
        self._holding = cache(self._words_holding)
        self._idea_bridge = cache(self._find_idea_bridge)

    def grade_all(self, progress: Callable[[int, int], None] | None = None) -> NDArray[np.int8]:
        """Each card against each, in the deck's order. Far cheaper than a card at a time."""
        if self._grid is None:
            words, size = self._words, len(self._words)
            grid = np.zeros((size, size), dtype=np.int8)
            for start in range(0, size, ROWS_AT_ONCE):
                end = min(start + ROWS_AT_ONCE, size)
                grid[start:end, start:] = self._grades(words[start:end], words[start:])
                if progress:
                    progress(size**2 - (size - end) ** 2, size**2)
            self._grid = np.maximum(grid, grid.T)
        return self._grid

    def partners(self, word: str) -> Mapping[str, Grade]:
        if word not in self._partners:
            if self._grid is not None and word in self._places:
                grades = self._grid[self._places[word]]
            else:
                grades = self._grades([word], self._words)[0]
            places = np.flatnonzero(grades)
            found = zip(places.tolist(), grades[places].tolist(), strict=True)
            self._partners[word] = {self._words[at]: GRADES[grade] for at, grade in found}
        return self._partners[word]

    def grade(self, a: str, b: str) -> Grade:
        if a in self._places and b in self._places:
            known, other = (b, a) if b in self._partners else (a, b)
            return self.partners(known).get(other, Grade.NONE)
        return Grade(self._grades([a], [b])[0, 0])

    def opinion(self, a: str, b: str, plea: str = "") -> Opinion:
        return self._opinion(a, b, plea)

    def argument(self, a: str, b: str) -> Argument | None:
        return self._argument(*sorted((a, b)))

    def hear(self, text: str) -> Hear:
        return self._heard(text)

    def sound_bridge(self, target: Card, cover: Card | None, vocabulary: int) -> str | None:
        end = cover or target
        for syllable in end.syllables:
            by_sound = self._holding(syllable.spoken, WORDS_PER_SYLLABLE * vocabulary)
            words = (word for wanted in target.syllables for word in by_sound.get(wanted.sound, ()))
            if word := self._announceable(words, target, end):
                return word
        return None

    def idea_bridge(self, target: Card, cover: Card | None, vocabulary: int) -> str | None:
        return self._idea_bridge(target, cover or target, vocabulary)

    def _find_idea_bridge(self, target: Card, end: Card, vocabulary: int) -> str | None:
        near_target = set(self._related(target.word, vocabulary))
        near_both = (word for word in self._related(end.word, vocabulary) if word in near_target)
        return self._announceable(near_both, target, end)

    def _announceable(self, words: Iterable[str], *cards: Card) -> str | None:
        """The first that the table would take without a vote."""
        for word in words:
            heard = self.hear(word)
            if heard.word and heard.known and not any(map(heard.word.is_form_of, cards)):
                return word
        return None

    def _ask_referee(self, a: str, b: str, plea: str) -> Opinion:
        ruling = self._referee.judge(a, b, because=plea).idea
        reasons = (Phrase(*map(evidence.phrase, Language)) for evidence in ruling.evidence)
        strength = self._strengths(np.array(ruling.score or 0.0))
        # A ruling of the table, or a plea, may give a verdict that the score alone would not.
        weakest, strongest = STRENGTHS[ruling.verdict]
        if ruling.plea and ruling.plea.verdict is Verdict.DEBATABLE:
            strength += HALF_CONVINCING_PLEA
        return Opinion(
            ruling.verdict,
            next(reasons, None),
            round(float(strength.clip(weakest, strongest)), 2),
            swayed=bool(plea) and ruling.verdict is not self.grade(a, b).verdict,
            house=ruling.house,
        )

    def _find_argument(self, a: str, b: str) -> Argument | None:
        best = self._referee.argument(a, b)
        if best is None and self.grade(a, b) < Grade.ACCEPTED:
            return None
        said = best.words if best and best.ground in NAMING_GROUNDS else ()
        cards = [card for word in (a, b) if (card := self.hear(word).word)]
        single = (word for word in self._common_words(a, b, best) if " " not in word)
        word = self._announceable(single, *cards)
        if word is None:
            # Two taught words may have nothing around them but each other.
            return Argument(a, b) if self.grade(a, b) >= Grade.ACCEPTED else None
        return Argument(word, ", ".join(said) or word)

    def _common_words(self, a: str, b: str, best: Evidence | None) -> Iterator[str]:
        """The best first: those of the referee's reason, then those closest to both."""
        reason = ", ".join(best.words) if best else ""
        if best and best.ground is Ground.BOTH_EVOKE:
            yield from reason.split(", ")
        near_a, near_b = (self._related(word, WORDS_TO_ARGUE_WITH) for word in (a, b))
        ranks = {word: rank for rank, word in enumerate(near_b)}
        both = {word: rank + ranks[word] for rank, word in enumerate(near_a) if word in ranks}
        yield from sorted(both, key=lambda word: (word not in reason, both[word]))
        yield from (neighbour.word for neighbour in self._referee.neighbours([a, b]))

    def _grades(self, words: list[str], others: list[str]) -> NDArray[np.int8]:
        scores = self._referee.idea_scores(words, others)
        grades = np.digitize(self._strengths(scores), GRADE_STARTS)
        return np.where(np.isnan(scores), Grade.UNKNOWN, grades).astype(np.int8)

    def _strengths(self, scores: NDArray[np.float64]) -> NDArray[np.float64]:
        """Scores on a scale that is the same for every strictness."""
        debatable, accepted = BARS[self._referee.strictness]
        bars = (2 * debatable - accepted, debatable, accepted, 1)
        return np.asarray(np.interp(scores, bars, (0, 1 / 3, 2 / 3, 1)))

    def _words_holding(self, syllable: str, limit: int) -> dict[str, list[str]]:
        """Familiar words with this syllable, by each of their sounds."""
        strict = self._referee.strict_sounds
        by_sound = defaultdict(list)
        for word in self._referee.lexicon.with_syllable(syllable, limit, strict):
            for spoken in word.readings[0].spoken:
                by_sound[sound_of(spoken, strict)].append(word.spelling)
        return by_sound

    def _listen_to(self, text: str) -> Hear:
        lexicon = self._referee.lexicon
        lookup = lexicon.look_up(text)
        if not lookup.words:
            clauses = Phrase.of(PROBLEMS[lookup.problem])
            return Hear(None, remark=Phrase(*(f"{c[0].upper()}{c[1:]}." for c in clauses)))
        card = announced_card(lookup, self._referee.strict_sounds)
        (card,) = with_rulings([card], self._referee, self._deck)
        if not lookup.doubtful and any(word.listed for word in lookup.words):
            return Hear(card)
        close = ", ".join(lexicon.suggestions(text))
        remark = Phrase.of(DID_YOU_MEAN, words=close)
        return Hear(card, known=False, remark=remark if close else None)
