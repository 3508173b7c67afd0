"""A judgement put into words, once, for the commands, the page, the reports and the games."""

import math
from typing import NamedTuple

from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.referee.ideas import BARS
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.terms import Link, Strictness, Verdict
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
CLOSENESS = tr("Closer than {share:g}% of pairs picked at random ({bar:g}% is needed).")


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
    score: float | None = None  # of an idea, unless the table overruled it
    links: tuple["Explanation", ...] = ()  # of a joker

    @property
    def heading(self) -> str:
        return HEADING.say(self.language, title=self.title, label=self.label)

    @property
    def line(self) -> str:
        """The splits, the reason and the notes on one line. It shows no score."""
        letters = " / ".join(split.letters for split in self.splits)
        return " ".join(filter(None, (letters and f"{letters}.", self.reason, *self.notes)))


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
        score=judgement.idea.score if link == Link.IDEA and not ruling.house else None,
    )


def closeness(score: float, strictness: Strictness, language: Language) -> str:
    share, bar = (_percent(value) for value in (score, BARS[strictness].accepted))
    return CLOSENESS.say(language, share=share, bar=bar)


def _percent(share: float) -> float:
    # Rounded down, so that a score never seems to beat every pair, or a bar that it missed.
    return min(math.floor(1000 * share), 999) / 10


def _account_of_idea(judgement: Judgement, language: Language) -> Account:
    verdict, _, evidence, _ = judgement.idea
    plain = IDEAS[verdict].say(language)
    if judgement.a.problem or judgement.b.problem:
        return Account(UNREADABLE.say(language))
    if verdict is Verdict.UNKNOWN:
        for lookup in (judgement.a, judgement.b):
            if not any(word.listed for word in lookup.words):
                return Account(NO_MEANING.say(language, word=quoted(lookup.typed, language)))
    if not evidence:
        return Account(plain)
    said = EVIDENCE_SEPARATOR.say(language).join(reason.phrase(language) for reason in evidence)
    notes = () if verdict is Verdict.ACCEPTED else (plain,)
    return Account(f"{said[0].upper()}{said[1:]}.", notes=notes)
