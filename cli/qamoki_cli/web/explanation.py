"""The shared explanations, laid out for the page to draw."""

import math
from collections.abc import Sequence
from typing import Any

from qamoki_nlp.language import Language
from qamoki_nlp.referee.ideas import BARS
from qamoki_nlp.referee.jokers import JokerJudgement
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.records import words_of
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Link, Verdict
from qamoki_nlp.wording.jokers import explain_joker
from qamoki_nlp.wording.verdicts import Explanation, closeness, explain
from qamoki_nlp.wording.words import word_doubt

# The bars all lie above 0.9, so the gauge counts nines: 0.9 is a third of the way, 0.99 two thirds.
GAUGE_NINES = 3


def explanation(
    move: Judgement | JokerJudgement,
    suggestions: Sequence[Sequence[str]],
    referee: Referee,
    language: Language,
) -> dict[str, Any]:
    lookups = words_of(move)
    doubts = [
        {"field": field, "message": doubt.message, "choices": doubt.choices}
        for (field, lookup), similar in zip(lookups.items(), suggestions, strict=True)
        if (doubt := word_doubt(lookup, similar, language))
    ]
    rulings: Sequence[Explanation]
    steps: Sequence[Explanation] = ()
    if any(lookup.problem for lookup in lookups.values()):
        rulings = ()
    elif isinstance(move, Judgement):
        rulings = [explain(move, link, language, referee.strict_sounds) for link in Link]
    else:
        joker = explain_joker(move, language, referee.strict_sounds)
        rulings, steps = [joker], joker.links
    said = [f"{ruling.heading}. {ruling.reason}" for ruling in rulings]
    return {
        "doubts": doubts,
        "rulings": [_panel(ruling, referee, language) for ruling in rulings],
        "steps": [_panel(step, referee, language) for step in steps],
        "summary": " ".join([*(str(doubt["message"]) for doubt in doubts), *said]),
    }


def _panel(ruling: Explanation, referee: Referee, language: Language) -> dict[str, Any]:
    return {
        "kind": ruling.kind,
        "verdict": ruling.verdict,
        "title": ruling.title,
        "label": ruling.label.capitalize(),
        "heading": ruling.heading,
        "reason": ruling.reason,
        "words": ruling.words,
        "splits": [split._asdict() for split in ruling.splits],
        "gauge": None if ruling.score is None else _gauge(ruling.score, referee, language),
        "notes": ruling.notes,
    }


def _gauge(score: float, referee: Referee, language: Language) -> dict[str, Any]:
    debatable, accepted = map(_position, BARS[referee.strictness])
    return {
        "position": _position(score),
        "text": closeness(score, referee.strictness, language),
        "zones": {
            Verdict.REFUSED: debatable,
            Verdict.DEBATABLE: accepted - debatable,
            Verdict.ACCEPTED: 100 - accepted,
        },
    }


def _position(score: float) -> float:
    nines = -math.log10(max(1 - score, 10**-GAUGE_NINES))
    return round(100 * nines / GAUGE_NINES, 1)
