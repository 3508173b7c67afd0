"""The referee: one pair and a million go through the same code."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.ideas.evidence import Evidence
from qamoki_nlp.ideas.ideas import Ideas, Relations
from qamoki_nlp.ideas.neighbours import Around, Neighbour, around, similarity
from qamoki_nlp.ideas.tables import Numbers, Tables
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import tidy
from qamoki_nlp.lexicon.taught import taught_word
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.paths import shipped
from qamoki_nlp.referee.house import House
from qamoki_nlp.referee.ideas import BARS, UNKNOWN_IDEA, IdeaRuling
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.pleas import hear_pleas
from qamoki_nlp.referee.syllables import hear, rule_on_heard
from qamoki_nlp.terms import Link, Strictness, Verdict

PAIRS_AT_ONCE = 25_000


class Referee:
    """Rules on syllables and ideas. It may be shared between threads, and pickled."""

    def __init__(
        self,
        house: House | None = None,
        *,
        strictness: Strictness = Strictness.NORMAL,
        strict_sounds: bool = False,
        final_e: bool = False,
        models: Path | None = None,
    ) -> None:
        self.house = house or House()
        self.strictness = Strictness(strictness)
        self.strict_sounds = strict_sounds
        self._models = models
        self.lexicon = Lexicon(models=models, final_e=final_e)
        if self.house.words:
            taught = [
                taught_word(word.spelling, word.pronunciation, self.lexicon)
                for word in self.house.words
            ]
            self.lexicon = Lexicon(taught, models, final_e=final_e)

    @property
    def final_e(self) -> bool:
        """Whether a final mute e makes a syllable, in verdicts and in the lexicon's readings."""
        return self.lexicon.final_e

    @cached_property
    def ideas(self) -> Ideas:
        look_up = self.lexicon.look_up_all
        taught = {word.spelling: look_up(word.related) for word in self.house.words if word.related}
        return Ideas(Tables.load(self._models or shipped("models")), taught)

    def __getstate__(self) -> dict[str, Any]:
        """The settings alone: another process opens the tables for itself."""
        return {
            "house": self.house,
            "strictness": self.strictness,
            "strict_sounds": self.strict_sounds,
            "final_e": self.final_e,
            "models": self._models,
            "as_spelled": self.lexicon.as_spelled,
        }

    def __setstate__(self, settings: dict[str, Any]) -> None:
        as_spelled = settings.pop("as_spelled")
        Referee.__init__(self, **settings)
        self.lexicon = self.lexicon.with_settings(as_spelled=as_spelled)

    def with_settings(
        self,
        *,
        strictness: Strictness | None = None,
        strict_sounds: bool | None = None,
        final_e: bool | None = None,
    ) -> "Referee":
        """A referee with other standards, on the same loaded tables."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), ideas=self.ideas)
        other.strictness = Strictness(strictness or self.strictness)
        other.strict_sounds = self.strict_sounds if strict_sounds is None else strict_sounds
        other.lexicon = self.lexicon.with_settings(final_e=final_e)
        return other

    def judge(self, a: str, b: str, because: str | None = None) -> Judgement:
        """`because` is the player's plea, which may raise the verdict on the idea."""
        return self._rule(self.lexicon.look_up_all(_words((a, b))), [0], [1], [because])[0]

    def judge_all(
        self, pairs: Iterable[tuple[str, str]], because: Iterable[str | None] | None = None
    ) -> Iterator[Judgement]:
        """One judgement a pair, in order, in bounded memory. `because` has a plea for each pair."""
        if isinstance(because, str):
            raise TypeError("expected one plea for each pair, not one string")
        remaining, pleas = map(_two_words, pairs), iter(because or ())
        while texts := list(chain.from_iterable(islice(remaining, PAIRS_AT_ONCE))):
            place = {text: number for number, text in enumerate(dict.fromkeys(texts))}
            places = [place[text] for text in texts]
            pleaded = list(islice(pleas, len(texts) // 2))
            if because is not None and len(pleaded) < len(texts) // 2:
                raise ValueError("there are fewer pleas than pairs")
            lookups = self.lexicon.look_up_all(_words(place))
            yield from self._rule(lookups, places[::2], places[1::2], pleaded)
        if list(islice(pleas, 1)):
            raise ValueError("there are more pleas than pairs")

    def argument(self, a: str, b: str) -> Evidence | None:
        """The best true thing to say for a pair, even a refused one."""
        relations = self._relate(self.lexicon.look_up_all(_words((a, b))), np.r_[0], np.r_[1])
        known = np.flatnonzero(~np.isnan(relations.closest.strength))
        return next(chain.from_iterable(self.ideas.evidence(relations, known)), None)

    def idea_scores(self, left: Sequence[str], right: Sequence[str]) -> NDArray[np.float64]:
        """The score of each left word with each right word; nan where one is unknown.

        A table's own ruling shows as a score that gives its verdict.
        """
        lookups = self.lexicon.look_up_all([*_words(left), *_words(right)])
        rows, columns = np.indices((len(left), len(right))).reshape(2, -1)
        columns += len(left)
        scores = self._relate(lookups, rows, columns).scores
        if self.house.rulings:
            bars = BARS[self.strictness]
            score_of = {Verdict.ACCEPTED: 1.0, Verdict.DEBATABLE: bars.debatable}
            ruled = np.array([self.house.has_ruled_on(word, Link.IDEA) for word in lookups], bool)
            for cell in np.flatnonzero(ruled[rows] & ruled[columns]):
                a, b = lookups[rows[cell]], lookups[columns[cell]]
                if verdict := self.house.ruling(a, b, Link.IDEA):
                    scores[cell] = score_of.get(verdict, 0.0)
        return scores.reshape(len(left), len(right))

    def related(
        self, word: str | Sequence[str], limit: int | None = 30, *, avoid: Sequence[str] = ()
    ) -> list[str]:
        """Inoffensive words that are accepted beside a word, or beside each of several.

        The close and well known come first. None is accepted or debatable beside one of `avoid`.
        """
        around = self._around(word, avoid)
        accepted = np.flatnonzero(around.score >= BARS[self.strictness].accepted)
        ranked = accepted[np.argsort(-(around.strength + around.renown)[accepted], kind="stable")]
        return [around.spellings[place] for place in _first(ranked, limit).tolist()]

    def neighbours(
        self, word: str | Sequence[str], limit: int = 30, *, avoid: Sequence[str] = ()
    ) -> list[Neighbour]:
        """The closest words, whatever the verdict. For several words, by their weakest link."""
        around = self._around(word, avoid)
        ranked = _first(np.argsort(-around.strength, kind="stable"), limit)
        alike = similarity(self.ideas, around.strength[ranked]).tolist()
        return list(map(Neighbour, (around.spellings[place] for place in ranked.tolist()), alike))

    def similarities(self, left: Sequence[str], right: Sequence[str]) -> NDArray[np.float64]:
        """A grid as that of `idea_scores`, on a scale that still tells close words apart."""
        lookups = self.lexicon.look_up_all([*_words(left), *_words(right)])
        rows, columns = np.indices((len(left), len(right))).reshape(2, -1)
        strength = self._relate(lookups, rows, columns + len(left)).closest.strength
        return similarity(self.ideas, strength).reshape(len(left), len(right))

    def _around(self, word: str | Sequence[str], avoid: Sequence[str]) -> Around:
        words = [word] if isinstance(word, str) else _words(word)
        asked = map(self.ideas.meanings, self.lexicon.look_up_all([*words, *_words(avoid)]))
        return around(self.ideas, list(asked), len(words), BARS[self.strictness].debatable)

    def _relate(self, lookups: Sequence[Lookup], a: Numbers, b: Numbers) -> Relations:
        relations = self.ideas.relate([self.ideas.meanings(lookup) for lookup in lookups], a, b)
        # Not knowing a word is never a refusal.
        refused = relations.scores < BARS[self.strictness].debatable
        doubtful = np.array([lookup.doubtful for lookup in lookups], dtype=bool)
        unsure = relations.poorly_attested() | doubtful[a] | doubtful[b]
        relations.scores[refused & unsure] = np.nan
        return relations

    def _rule(
        self,
        lookups: Sequence[Lookup],
        firsts: list[int],
        seconds: list[int],
        pleas: Sequence[str | None],
    ) -> list[Judgement]:
        ideas = self._rule_on_ideas(lookups, firsts, seconds)
        if cases := {
            pair: (lookups[firsts[pair]], lookups[seconds[pair]], plea)
            for pair, plea in enumerate(pleas)
            if plea is not None and tidy(_words([plea])[0])
        }:
            heard_pleas = hear_pleas(
                self.lexicon, self.ideas, self.strictness, list(cases.values())
            )
            for pair, plea in zip(cases, heard_pleas, strict=True):
                ideas[pair] = ideas[pair].pleaded(plea)
        heard = [hear(lookup, self.strict_sounds) for lookup in lookups]
        judgements = [
            Judgement(lookups[a], lookups[b], rule_on_heard(heard[a], heard[b]), idea)
            for a, b, idea in zip(firsts, seconds, ideas, strict=True)
        ]
        return list(map(self._overrule, judgements)) if self.house.rulings else judgements

    def _rule_on_ideas(
        self, lookups: Sequence[Lookup], firsts: list[int], seconds: list[int]
    ) -> list[IdeaRuling]:
        relations = self._relate(lookups, np.array(firsts), np.array(seconds))
        scores = relations.scores.tolist()
        refused = Verdict.REFUSED
        rulings = [IdeaRuling(refused, score) for score in scores]
        for pair in np.flatnonzero(np.isnan(relations.scores)).tolist():
            rulings[pair] = UNKNOWN_IDEA
        bars = BARS[self.strictness]
        close = np.flatnonzero(relations.scores >= bars.debatable)
        for pair, evidence in zip(
            close.tolist(), self.ideas.evidence(relations, close), strict=True
        ):
            score = scores[pair]
            verdict = Verdict.ACCEPTED if score >= bars.accepted else Verdict.DEBATABLE
            rulings[pair] = IdeaRuling(verdict, score, evidence)
        return rulings

    def _overrule(self, judgement: Judgement) -> Judgement:
        a, b, syllable, idea = judgement
        if verdict := self.house.ruling(a, b, Link.SYLLABLE):
            syllable = syllable._replace(verdict=verdict, house=True)
        if verdict := self.house.ruling(a, b, Link.IDEA):
            idea = idea._replace(verdict=verdict, house=True)
        return Judgement(a, b, syllable, idea)


def _first(ranked: Numbers, limit: int | None) -> Numbers:
    if limit is not None and limit < 0:
        raise ValueError(f"a limit cannot be negative: {limit}")
    return ranked[:limit]


def _words(texts: Iterable[str]) -> list[str]:
    # A string is itself a sequence of strings, and would be judged letter by letter.
    if isinstance(texts, str):
        raise TypeError(f"expected several words, not the one string {texts!r:.40}")
    words = list(texts)
    for word in words:
        if not isinstance(word, str):
            raise TypeError(f"expected a string, not {word!r:.40}")
    return words


def _two_words(pair: Iterable[str]) -> Iterable[str]:
    words = pair if type(pair) is tuple else _words(pair)
    if len(words) != 2:
        raise ValueError(f"a pair holds two words, not {len(words)}: {words!r:.80}")
    return words
