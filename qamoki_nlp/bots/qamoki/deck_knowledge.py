"""The referee's knowledge of one deck, worked out on demand and kept for every match."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.bots.qamoki.knowledge import Grade
from qamoki_nlp.bots.qamoki.printing import announced_card, sound_of
from qamoki_nlp.games.qamoki.actions import Finding, Hear
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Catalogue, Language, Phrase
from qamoki_nlp.lexicon.spelling import PROBLEMS
from qamoki_nlp.referee.ideas import BARS
from qamoki_nlp.referee.referee import Referee

tr = Catalogue("rules")


DID_YOU_MEAN = tr("Close spellings: {words}.")
WORDS_PER_SYLLABLE = 2  # for each word of a bot's vocabulary of ideas


class DeckKnowledge:
    def __init__(self, referee: Referee, deck: Sequence[Card]) -> None:
        self._referee = referee
        self._words = [card.word for card in deck]
        self._in_deck = set(self._words)
        self._partners: dict[str, dict[str, Grade]] = {}
        self._findings: dict[tuple[str, str], Finding] = {}
        self._heard: dict[str, Hear] = {}
        self._related = cache(referee.related)
        self._holding = cache(self._words_holding)
        self._idea_bridge = cache(self._find_idea_bridge)

    def partners(self, word: str) -> Mapping[str, Grade]:
        if word not in self._partners:
            grades = self._grades(word, self._words)
            self._partners[word] = {
                self._words[i]: Grade(grades[i]) for i in np.flatnonzero(grades)
            }
        return self._partners[word]

    def grade(self, a: str, b: str) -> Grade:
        if a in self._in_deck and b in self._in_deck:
            known, other = (b, a) if b in self._partners else (a, b)
            return self.partners(known).get(other, Grade.NONE)
        return Grade(self._grades(a, [b])[0])

    def finding(self, a: str, b: str) -> Finding:
        if (a, b) not in self._findings:
            ruling = self._referee.judge(a, b).idea
            reasons = (
                Phrase(e.phrase(Language.FR), e.phrase(Language.EN)) for e in ruling.evidence
            )
            self._findings[a, b] = Finding(ruling.verdict, next(reasons, None))
        return self._findings[a, b]

    def hear(self, text: str) -> Hear:
        if text not in self._heard:
            self._heard[text] = self._listen_to(text)
        return self._heard[text]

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

    def _grades(self, word: str, others: list[str]) -> NDArray[np.intp]:
        debatable, accepted = BARS[self._referee.strictness]
        bars = [2 * debatable - 1, debatable, debatable, accepted, (1 + accepted) / 2]
        scores = self._referee.idea_scores([word], others)[0]
        return np.where(np.isnan(scores), Grade.UNKNOWN, np.digitize(scores, bars))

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
        if any(word.listed for word in lookup.words):
            return Hear(card)
        close = ", ".join(lexicon.suggestions(text))
        remark = Phrase.of(DID_YOU_MEAN, words=close)
        return Hear(card, known=False, remark=remark if close else None)
