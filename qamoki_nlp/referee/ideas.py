"""From an association score to a verdict."""

from typing import NamedTuple

from qamoki_nlp.ideas.evidence import Evidence
from qamoki_nlp.terms import Strictness, Verdict


class Bars(NamedTuple):
    """The least score for each verdict."""

    debatable: float
    accepted: float


BARS = {
    Strictness.STRICT: Bars(debatable=0.98, accepted=0.994),
    Strictness.NORMAL: Bars(debatable=0.95, accepted=0.985),
    Strictness.LENIENT: Bars(debatable=0.90, accepted=0.96),
}


class IdeaRuling(NamedTuple):
    verdict: Verdict
    score: float | None  # the share of chance pairs that are less related; None when unknown
    evidence: tuple[Evidence, ...] = ()
    house: bool = False  # the verdict is one of the table's own rulings


UNKNOWN_IDEA = IdeaRuling(Verdict.UNKNOWN, None)


def verdict_for(score: float | None, strictness: Strictness) -> Verdict:
    """An unknown score is None, or nan as in a grid of scores."""
    debatable, accepted = BARS[strictness]
    if score is None:
        return Verdict.UNKNOWN
    if score < debatable:
        return Verdict.REFUSED
    if score >= accepted:
        return Verdict.ACCEPTED
    return Verdict.DEBATABLE if score >= debatable else Verdict.UNKNOWN
