"""The referee's answer on a pair of words."""

from typing import Any, NamedTuple

from qamoki_nlp.language import Language
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.referee.ideas import IdeaRuling
from qamoki_nlp.referee.syllables import SyllableRuling
from qamoki_nlp.terms import Link, Verdict


class Judgement(NamedTuple):
    a: Lookup
    b: Lookup
    syllable: SyllableRuling
    idea: IdeaRuling

    def on(self, link: Link) -> SyllableRuling | IdeaRuling:
        return self.syllable if link == Link.SYLLABLE else self.idea

    @property
    def accepted(self) -> bool:
        """Whether either link holds."""
        return Verdict.ACCEPTED in (self.syllable.verdict, self.idea.verdict)

    def record(self, language: Language = Language.FR) -> dict[str, Any]:
        """The JSON record that the commands and the page print."""
        a, b, syllable, idea = self
        return {
            "a": a.typed,
            "b": b.typed,
            "syllable": {
                "verdict": syllable.verdict,
                "shared": syllable.shared,
                "guessed": syllable.guessed,
                "house": syllable.house,
            },
            "idea": idea.record(language),
        }
