"""A ruling on an idea, and the scores that each verdict needs."""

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
