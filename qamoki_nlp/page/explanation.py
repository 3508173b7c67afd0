"""The shared explanations, laid out for the page to draw."""

from collections.abc import Sequence
from typing import Any

from qamoki_nlp.language import Language
from qamoki_nlp.referee.jokers import JokerJudgement
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.records import words_of
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Link, Verdict
from qamoki_nlp.wording import page
from qamoki_nlp.wording.jokers import explain_joker
from qamoki_nlp.wording.verdicts import Explanation, explain
from qamoki_nlp.wording.words import word_doubt

Layout = dict[str, Any]

PARTIAL = "partial"  # in place of a verdict, when a joker's first link holds and there is no second
PLACES = {
    (Link.SYLLABLE, Link.IDEA): page.ON_OR_BESIDE,
    (Link.SYLLABLE,): page.ON,
    (Link.IDEA,): page.BESIDE,
}


def explanation(
    move: Judgement | JokerJudgement,
    suggestions: Sequence[Sequence[str]],
    referee: Referee,
    language: Language,
) -> Layout:
    lookups = words_of(move)
    doubts: list[Layout] = [
        {"field": field, "message": doubt.message, "choices": doubt.choices}
        for (field, lookup), similar in zip(lookups.items(), suggestions, strict=True)
        if (doubt := word_doubt(lookup, similar, language))
    ]
    outcome, links = None, list[Layout]()
    if not any(lookup.problem for lookup in lookups.values()):
        strict = referee.strict_sounds
        if isinstance(move, Judgement):
            outcome, links = _pair(move, language, strict)
        else:
            outcome, links = _joker(move, language, strict)
    said = [
        *(f"{part['heading']}. {part['reason']}" for part in (outcome, *links) if part),
        *(doubt["message"] for doubt in doubts),
    ]
    return {
        "outcome": outcome,
        "doubts": doubts,
        "links": links,
        "standards": _standards(referee, language),
        "summary": " ".join(said),
    }


def _pair(pair: Judgement, language: Language, strict: bool) -> tuple[Layout, list[Layout]]:
    told = [explain(pair, link, language, strict) for link in Link]
    verdicts = {link: pair.on(link).verdict for link in Link}
    if held := tuple(link for link in Link if verdicts[link] is Verdict.ACCEPTED):
        verdict, heading = Verdict.ACCEPTED, PLACES[held]
    elif set(verdicts.values()) == {Verdict.REFUSED}:
        verdict, heading = Verdict.REFUSED, page.NEITHER
    else:
        verdict = Verdict.DEBATABLE if Verdict.DEBATABLE in verdicts.values() else Verdict.UNKNOWN
        heading = page.UP_TO_THE_TABLE
    outcome = _outcome(verdict, heading.say(language), "", told[0].words)
    return outcome, [_link(each, pair, ("a", "b")) for each in told]


def _joker(move: JokerJudgement, language: Language, strict: bool) -> tuple[Layout, list[Layout]]:
    told = explain_joker(move, language, strict)
    if move.accepted and not move.second:
        heading, reason = page.FIRST_LINK_HOLDS.say(language), page.ONE_LINK_ONLY.say(language)
        outcome = _outcome(PARTIAL, heading, reason, told.words)
    else:
        outcome = _outcome(told.verdict, told.heading, told.reason, told.words)
    pairs, fields = filter(None, (move.first, move.second)), (("a", "via"), ("via", "b"))
    return outcome, list(map(_link, told.links, pairs, fields))


def _outcome(verdict: str, heading: str, reason: str, words: Sequence[str]) -> Layout:
    return {"verdict": verdict, "heading": heading, "reason": reason, "words": words}


def _link(told: Explanation, pair: Judgement, fields: tuple[str, str]) -> Layout:
    link = Link(told.kind)
    by_the_table = pair.on(link).house
    unproven = link is Link.IDEA and told.verdict is not Verdict.ACCEPTED
    undecided = told.verdict in (Verdict.DEBATABLE, Verdict.UNKNOWN)
    return {
        "kind": link,
        "fields": fields,
        "verdict": told.verdict,
        "heading": told.heading,
        "reason": told.reason,
        "words": told.words,
        "splits": [split._asdict() for split in told.splits],
        "notes": told.notes,
        "house": by_the_table,
        "pleadable": link is Link.IDEA and not by_the_table and (unproven or bool(pair.idea.plea)),
        "undecided": undecided,
    }


def _standards(referee: Referee, language: Language) -> str:
    parts = [page.STRICTNESS[referee.strictness]]
    parts += [page.STRICT_SOUNDS] * referee.strict_sounds + [page.FINAL_E] * referee.final_e
    return ", ".join(part.say(language) for part in parts)
