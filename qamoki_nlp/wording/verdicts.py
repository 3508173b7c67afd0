"""A judgement put into words, once, for the commands, the page, the reports and the games."""

from typing import NamedTuple

from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.pleas import PleaFault
from qamoki_nlp.terms import Link, Verdict
from qamoki_nlp.wording.sounds import UNREADABLE, Account, account_of_sounds
from qamoki_nlp.wording.words import Split, quoted, spelled

tr = Catalogue("verdicts")


VERDICTS = {
    Verdict.ACCEPTED: tr("accepted"),
    Verdict.DEBATABLE: tr("debatable"),
    Verdict.REFUSED: tr("refused"),
    Verdict.UNKNOWN: tr("unknown"),
}
# "Syllabe" and "idée" are feminine.
LINK_VERDICTS = VERDICTS | {
    Verdict.ACCEPTED: tr.coded("feminine", "accepted"),
    Verdict.REFUSED: tr.coded("feminine", "refused"),
    Verdict.UNKNOWN: tr.coded("feminine", "unknown"),
}
LINKS = {
    Link.SYLLABLE: tr("Syllable"),
    Link.IDEA: tr("Idea"),
}
HEADING = tr("{title}: {label}")
BY_THE_TABLE = tr("This is your table's own ruling.")
IDEAS = {
    Verdict.ACCEPTED: tr("These words go together."),
    Verdict.DEBATABLE: tr("The link is thin: the table must decide."),
    Verdict.REFUSED: tr("No clear enough link between these words."),
    Verdict.UNKNOWN: tr(
        "The referee does not know what one of these words means: the table must decide."
    ),
}
NO_MEANING = tr("The referee does not know what {word} means: the table must decide.")
EVIDENCE_SEPARATOR = tr("; ")
PLEA_FAULTS = {
    PleaFault.SAYS_NOTHING: tr(
        "The plea must say what these words have in common, and not what they lack."
    ),
    PleaFault.NOT_UNDERSTOOD: tr(
        "The referee does not understand this plea: say it in other French words."
    ),
    PleaFault.TOO_LONG: tr("The plea is too long: give a word or a short sentence."),
}
PLEA_ON_ONE = {
    Verdict.REFUSED: tr("The plea {plea} does not hold for {word}."),
    Verdict.UNKNOWN: tr("The referee cannot tell whether {plea} holds for {word}."),
    Verdict.DEBATABLE: tr("The plea {plea} is thin for {word}."),
}
PLEA_ON_BOTH = {
    Verdict.REFUSED: tr("The plea {plea} holds neither for {a} nor for {b}."),
    Verdict.UNKNOWN: tr("The referee cannot tell whether {plea} holds for {a} and {b}."),
    Verdict.DEBATABLE: tr("The plea {plea} is thin for {a} and for {b}."),
}


class Explanation(NamedTuple):
    kind: str  # a link, or "joker"
    verdict: Verdict
    language: Language
    title: str
    label: str
    reason: str
    words: tuple[str, ...]
    splits: tuple[Split, ...] = ()
    notes: tuple[str, ...] = ()
    links: tuple["Explanation", ...] = ()  # of a joker

    @property
    def heading(self) -> str:
        return HEADING.say(self.language, title=self.title, label=self.label)

    @property
    def line(self) -> str:
        return Account(self.reason, self.splits, self.notes).line


def explain(
    judgement: Judgement, link: Link, language: Language, strict: bool = False
) -> Explanation:
    """`strict` is the referee's `strict_sounds`, which a near miss depends on."""
    ruling = judgement.on(link)
    if link == Link.SYLLABLE:
        account = account_of_sounds(judgement, language, strict)
    else:
        account = _account_of_idea(judgement, language)
    if ruling.house:
        account = Account(BY_THE_TABLE.say(language), account.splits)
    return Explanation(
        kind=link,
        verdict=ruling.verdict,
        language=language,
        title=LINKS[link].say(language),
        label=LINK_VERDICTS[ruling.verdict].say(language),
        reason=account.reason,
        words=(spelled(judgement.a), spelled(judgement.b)),
        splits=account.splits,
        notes=account.notes,
    )


def plea_note(judgement: Judgement, language: Language) -> str:
    """For which word the plea fails, or why it was not weighed. Empty if it holds."""
    plea = judgement.idea.plea
    if plea is None or plea.verdict is Verdict.ACCEPTED:
        return ""
    if plea.fault:
        return PLEA_FAULTS[plea.fault].say(language)
    text = quoted(plea.text, language)
    a, b = (quoted(spelled(lookup), language) for lookup in (judgement.a, judgement.b))
    if plea.a is plea.b:
        return PLEA_ON_BOTH[plea.verdict].say(language, plea=text, a=a, b=b)
    word = a if plea.a is plea.verdict else b
    return PLEA_ON_ONE[plea.verdict].say(language, plea=text, word=word)


def _account_of_idea(judgement: Judgement, language: Language) -> Account:
    verdict, evidence = judgement.idea.verdict, judgement.idea.evidence
    if judgement.a.problem or judgement.b.problem:
        return Account(UNREADABLE.say(language))
    reason, notes = IDEAS[verdict].say(language), [plea_note(judgement, language)]
    if evidence:
        notes += [] if verdict is Verdict.ACCEPTED else [reason]
        said = EVIDENCE_SEPARATOR.say(language).join(each.phrase(language) for each in evidence)
        reason = f"{said[0].upper()}{said[1:]}."
    elif verdict is Verdict.UNKNOWN:
        unlisted = (
            each
            for each in (judgement.a, judgement.b)
            if each.doubtful or not any(word.listed for word in each.words)
        )
        if lookup := next(unlisted, None):
            reason = NO_MEANING.say(language, word=quoted(lookup.typed, language))
    return Account(reason, notes=tuple(filter(None, notes)))
