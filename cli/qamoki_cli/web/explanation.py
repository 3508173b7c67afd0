"""The shared explanations, laid out for the page to draw."""

from collections.abc import Sequence
from typing import Any

from qamoki_nlp.language import Language
from qamoki_nlp.referee.jokers import JokerJudgement
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.records import words_of
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Link
from qamoki_nlp.wording.jokers import explain_joker
from qamoki_nlp.wording.verdicts import Explanation, explain
from qamoki_nlp.wording.words import word_doubt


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
        "rulings": [_panel(ruling) for ruling in rulings],
        "steps": [_panel(step) for step in steps],
        "summary": " ".join([*(str(doubt["message"]) for doubt in doubts), *said]),
    }


def _panel(ruling: Explanation) -> dict[str, Any]:
    return {
        "kind": ruling.kind,
        "verdict": ruling.verdict,
        "title": ruling.title,
        "label": ruling.label.capitalize(),
        "heading": ruling.heading,
        "reason": ruling.reason,
        "words": ruling.words,
        "splits": [split._asdict() for split in ruling.splits],
        "notes": ruling.notes,
    }
