"""Explaining the ruling on an expert joker."""

from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.referee.jokers import JokerJudgement, ViaFault
from qamoki_nlp.referee.records import words_of
from qamoki_nlp.terms import Verdict
from qamoki_nlp.wording.verdicts import VERDICTS, Explanation, explain
from qamoki_nlp.wording.words import quoted, spelled

tr = Catalogue("verdicts")


STEPS = (
    tr("First link"),
    tr("Second link"),
)
BOTH_HOLD = tr("Both links hold, through {via}.")
ONE_HOLDS = tr("The link with {via} holds.")
FAILING_LINK = {
    Verdict.REFUSED: tr("The link between {a} and {b} fails."),
    Verdict.DEBATABLE: tr("The link between {a} and {b} is debatable."),
    Verdict.UNKNOWN: tr("The referee cannot rule on the link between {a} and {b}."),
}
VIA_FAULTS = {
    ViaFault.SAME_WORD: tr(
        "{via} is a form of the word on one of the cards: another word must be announced."
    ),
    ViaFault.UNLISTED: tr(
        "The referee does not know {via}: the table must say whether it is a real word."
    ),
}


def explain_joker(move: JokerJudgement, language: Language, strict: bool = False) -> Explanation:
    """The joker's verdict, whose reason names what fails, with each link's own explanation."""
    links = []
    for step, judgement in zip(STEPS, (move.first, move.second), strict=True):
        if judgement:
            link = explain(judgement, move.joker.link, language, strict)
            label = VERDICTS[link.verdict].say(language)
            links.append(link._replace(title=step.say(language), label=label))
    via = quoted(spelled(move.first.b), language)
    faults = [VIA_FAULTS[move.via_fault].say(language, via=via)] if move.via_fault else []
    for link in links:
        if link.verdict is not Verdict.ACCEPTED:
            a, b = (quoted(word, language) for word in link.words)
            faults.append(FAILING_LINK[link.verdict].say(language, a=a, b=b))
    return Explanation(
        kind="joker",
        verdict=move.verdict,
        language=language,
        title=move.joker.capitalize(),
        label=VERDICTS[move.verdict].say(language),
        reason=" ".join(faults) or (BOTH_HOLD if move.second else ONE_HOLDS).say(language, via=via),
        words=tuple(map(spelled, words_of(move).values())),
        links=tuple(links),
    )
