"""A ruling on an idea."""

from typing import Any, NamedTuple

from qamoki_nlp.ideas.evidence import Evidence, Ground
from qamoki_nlp.ideas.grading import BARS, Bars
from qamoki_nlp.language import Language
from qamoki_nlp.referee.pleas import PleaRuling
from qamoki_nlp.terms import Verdict

__all__ = ["BARS", "UNKNOWN_IDEA", "Bars", "IdeaRuling"]


class IdeaRuling(NamedTuple):
    verdict: Verdict
    score: float | None  # the share of chance pairs that are less related; None when unknown
    evidence: tuple[Evidence, ...] = ()
    house: bool = False  # the verdict is one of the table's own rulings
    plea: PleaRuling | None = None

    def pleaded(self, plea: PleaRuling) -> "IdeaRuling":
        """A plea may raise the verdict, and never lowers it."""
        rises = plea.verdict is Verdict.ACCEPTED or (
            plea.verdict is Verdict.DEBATABLE and self.verdict is not Verdict.ACCEPTED
        )
        if not rises:
            return self._replace(plea=plea)
        others = [each for each in self.evidence if each.words != (plea.text,)]
        ground = Ground.PLEA if plea.verdict is Verdict.ACCEPTED else Ground.THIN_PLEA
        evidence = (Evidence(ground, (plea.text,)), *others[:1])
        return self._replace(verdict=plea.verdict, evidence=evidence, plea=plea)

    def record(self, language: Language) -> dict[str, Any]:
        verdict, score, evidence, house, plea = self
        record = {
            "verdict": verdict,
            "score": score,
            # Most pairs have none, and a batch feels the cost of an empty loop.
            "evidence": [reason.phrase(language) for reason in evidence] if evidence else [],
            "reasons": [reason.record() for reason in evidence] if evidence else [],
            "house": house,
        }
        return record | {"plea": plea.record()} if plea else record


UNKNOWN_IDEA = IdeaRuling(Verdict.UNKNOWN, None)
