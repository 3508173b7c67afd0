"""Ruling on an expert joker: two links through a word that the player announces."""

from enum import StrEnum
from typing import Any, NamedTuple

from qamoki_nlp.language import Language
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import WORST_FIRST, Joker, Verdict


class Step(StrEnum):
    """What a joker must get right."""

    VIA = "via"  # the announced word itself
    TABLE = "table"  # its link with the table's card
    CARD = "card"  # its link with the card that covers the joker


class ViaFault(StrEnum):
    SAME_WORD = "same_word"  # a form of one of the two cards: refused
    UNLISTED = "unlisted"  # perhaps no real word: the table decides


class JokerJudgement(NamedTuple):
    joker: Joker
    first: Judgement  # the table's card and the announced word
    second: Judgement | None  # the announced word and the covering card, if there is one
    via_fault: ViaFault | None

    @property
    def steps(self) -> dict[Step, Verdict]:
        via = {ViaFault.SAME_WORD: Verdict.REFUSED, ViaFault.UNLISTED: Verdict.UNKNOWN}
        steps = {
            Step.VIA: via[self.via_fault] if self.via_fault else Verdict.ACCEPTED,
            Step.TABLE: self.first.on(self.joker.link).verdict,
        }
        if self.second:
            steps[Step.CARD] = self.second.on(self.joker.link).verdict
        return steps

    @property
    def verdict(self) -> Verdict:
        return min(self.steps.values(), key=WORST_FIRST.index)

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    @property
    def failing(self) -> list[Step]:
        return [step for step, verdict in self.steps.items() if verdict is not Verdict.ACCEPTED]

    def record(self, language: Language) -> dict[str, Any]:
        return {
            "joker": self.joker,
            "table": self.first.a.typed,
            "via": self.first.b.typed,
            "card": self.second.b.typed if self.second else None,
            "verdict": self.verdict,
            "failing": self.failing,
            "via_fault": self.via_fault,
            "links": [link.record(language) for link in (self.first, self.second) if link],
        }


def judge_joker(
    referee: Referee,
    table: str,
    card: str | None,
    via: str,
    joker: Joker,
    because: str | None = None,
) -> JokerJudgement:
    """Rule on `via` announced against `table`. `card` is None when the joker is left on top.

    A plea is heard on both links.
    """
    first = referee.judge(table, via, because)
    second = None if card is None else referee.judge(via, card, because)
    announced = first.b
    fault = None
    if same_word(announced, first.a) or (second and same_word(announced, second.b)):
        fault = ViaFault.SAME_WORD
    elif announced.doubtful or not any(word.listed for word in announced.words):
        fault = ViaFault.UNLISTED
    return JokerJudgement(Joker(joker), first, second, fault)


def same_word(a: Lookup, b: Lookup) -> bool:
    """Whether these are forms of one word, such as a singular and its plural."""
    return not forms(a).isdisjoint(forms(b))


def forms(lookup: Lookup) -> set[str]:
    return {form.lower() for word in lookup.words for form in (word.spelling, word.lemma)}
