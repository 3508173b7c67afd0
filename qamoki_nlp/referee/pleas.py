"""Hearing a player's plea: it must hold for both words."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from qamoki_nlp.ideas.grading import Bars
from qamoki_nlp.ideas.ideas import Ideas
from qamoki_nlp.ideas.pleas import Claim, support_both
from qamoki_nlp.ideas.relations import Meanings
from qamoki_nlp.ideas.tables import Usage
from qamoki_nlp.ideas.terms import terms_of
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import bare, tidy
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.terms import WORST_FIRST, Strictness, Verdict

LONGEST_PLEA = 300  # in characters
# The least chance that a table would grant the plea for a word.
PLEA_BARS = {
    Strictness.STRICT: Bars(debatable=0.5, accepted=0.8),
    Strictness.NORMAL: Bars(debatable=0.3, accepted=0.6),
    Strictness.LENIENT: Bars(debatable=0.2, accepted=0.45),
}


class PleaFault(StrEnum):
    """Why a plea was not weighed."""

    SAYS_NOTHING = "says_nothing"  # « ce sont des choses », a denial, or one of the two words again
    NOT_UNDERSTOOD = "not_understood"
    TOO_LONG = "too_long"


class PleaRuling(NamedTuple):
    text: str
    a: Verdict  # whether it holds for each word
    b: Verdict
    fault: PleaFault | None = None

    @property
    def verdict(self) -> Verdict:
        return min(self.a, self.b, key=WORST_FIRST.index)

    def record(self) -> dict[str, Any]:
        return self._asdict() | {"verdict": self.verdict}


class Term(NamedTuple):
    forms: frozenset[str]
    meanings: Meanings


class PleaReader:
    """Reads each distinct plea once."""

    def __init__(self, lexicon: Lexicon, ideas: Ideas) -> None:
        self._lexicon, self._ideas = lexicon, ideas
        self._read = cache(self._terms)

    def terms(self, plea: str, *words: Lookup) -> list[Meanings]:
        """The terms of a plea, less the disputed words. An unknown term has no concept."""
        forms = {form for word in words for form in _forms(word)}
        own = {concept for word in words for concept in self._ideas.meanings(word).concepts}
        return [
            term.meanings
            for term in self._read(plea)
            if term.forms.isdisjoint(forms) and own.isdisjoint(term.meanings.concepts)
        ]

    def _terms(self, plea: str) -> list[Term]:
        unknown = Term(frozenset(), Meanings(()))
        terms = (
            found or unknown._replace(forms=frozenset({bare(text)}))
            for text, found in terms_of(plea, self._find)
        )
        return list(dict.fromkeys(terms))

    def _find(self, text: str) -> Term | None:
        if " " in text or "'" in text:
            # Only a set phrase is one term, and the tables list those as they are.
            meanings = self._ideas.meanings_of_phrase(text)
            return Term(frozenset({bare(text)}), meanings) if meanings.concepts else None
        lookup = self._lexicon.look_up(text)
        meanings = self._ideas.meanings(lookup)
        if not text.istitle():
            # « Des poissons » are no sign of the zodiac.
            nouns = [each for each in meanings.concepts if self._ideas.spell(each).islower()]
            meanings = meanings._replace(concepts=tuple(nouns) or meanings.concepts)
        return Term(_forms(lookup), meanings) if meanings.concepts and not lookup.doubtful else None


def hear_pleas(
    lexicon: Lexicon,
    ideas: Ideas,
    strictness: Strictness,
    cases: Sequence[tuple[Lookup, Lookup, str]],
) -> list[PleaRuling]:
    reader = PleaReader(lexicon, ideas)
    faults, claims = [], defaultdict[int, dict[int, Claim]](dict)
    for number, (a, b, plea) in enumerate(cases):
        terms = reader.terms(plea, a, b) if len(plea) <= LONGEST_PLEA else None
        known = tuple(term for term in terms or () if term.concepts)
        faults.append(_fault(terms, known))
        for side, word in enumerate(map(ideas.meanings, (a, b))):
            if word.concepts and not faults[-1]:
                claims[number][side] = Claim(word, known)
    supported = support_both(ideas, [list(sides.values()) for sides in claims.values()])
    verdicts = {
        (number, side): _verdict(ideas, claim, chance, PLEA_BARS[strictness])
        for (number, sides), chances in zip(claims.items(), supported, strict=True)
        for (side, claim), chance in zip(sides.items(), chances.tolist(), strict=True)
    }
    rulings = []
    for number, ((*_, plea), fault) in enumerate(zip(cases, faults, strict=True)):
        unweighed = Verdict.REFUSED if fault is PleaFault.SAYS_NOTHING else Verdict.UNKNOWN
        first, second = (verdicts.get((number, side), unweighed) for side in range(2))
        rulings.append(PleaRuling(tidy(plea[:LONGEST_PLEA]), first, second, fault))
    return rulings


def _verdict(ideas: Ideas, claim: Claim, chance: float, bars: Bars) -> Verdict:
    if chance >= bars.accepted and not all(_is_broad(ideas, term) for term in claim.terms):
        return Verdict.ACCEPTED
    return Verdict.DEBATABLE if chance >= bars.debatable else Verdict.REFUSED


def _fault(terms: Sequence[Meanings] | None, known: Sequence[Meanings]) -> PleaFault | None:
    if terms is None:
        return PleaFault.TOO_LONG
    if not terms:
        return PleaFault.SAYS_NOTHING
    # The unknown word may be the one that matters: "un animal mairn".
    return PleaFault.NOT_UNDERSTOOD if len(terms) >= 2 * len(known) else None


def _is_broad(ideas: Ideas, term: Meanings) -> bool:
    """Being both animals is an argument, but no clear one."""
    usage = ideas.tables.concepts.usage
    return any(concept < len(usage) and usage[concept] == Usage.UNSAID for concept in term.concepts)


def _forms(lookup: Lookup) -> frozenset[str]:
    spellings = (form for word in lookup.words for form in (word.spelling, word.lemma))
    return frozenset(map(bare, (lookup.typed, *spellings)))
