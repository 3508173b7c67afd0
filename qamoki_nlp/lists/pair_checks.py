"""The verdicts on a list of pairs, beside those that its author expects."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lists.batches import Progress, batches
from qamoki_nlp.lists.files.headings import EXPECTING, LINKS, VERDICTS, Role
from qamoki_nlp.lists.files.reading import Entry, WordList
from qamoki_nlp.lists.word_checks import is_trusted
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.referee import PAIRS_AT_ONCE, Referee
from qamoki_nlp.terms import WORST_FIRST, Link, Verdict


class Expectation(NamedTuple):
    link: Link | None  # None is the better of the two
    verdict: Verdict | None  # None when the cell cannot be understood
    text: str

    def found_in(self, judgement: Judgement) -> Verdict:
        if self.link:
            return judgement.on(self.link).verdict
        return max(judgement.syllable.verdict, judgement.idea.verdict, key=WORST_FIRST.index)

    def met_by(self, judgement: Judgement) -> bool:
        return self.verdict == self.found_in(judgement)


class CheckedPair(NamedTuple):
    entry: Entry
    judgement: Judgement
    expectations: tuple[Expectation, ...]
    as_expected: bool | None  # None when the row expects nothing
    flawed: bool  # a word is unreadable or unlisted, or a verdict is not the expected one


def check_pairs(
    source: WordList, referee: Referee, by: Link | None = None, progress: Progress | None = None
) -> Iterator[CheckedPair]:
    """One result a row, in order. `by` is the link of the expectations that name none."""
    expecting = has_expectations(source)
    for batch in batches(source, PAIRS_AT_ONCE, progress):
        pleas = [it.cell(Role.BECAUSE) for it in batch] if source.has(Role.BECAUSE) else None
        judgements = referee.judge_all([(it.words[0], it.words[1]) for it in batch], pleas)
        for entry, judgement in zip(batch, judgements, strict=True):
            expectations: tuple[Expectation, ...] = ()
            met = None
            if expecting:
                expectations = _expectations(by, *map(entry.cell, EXPECTING))
                met = all(each.met_by(judgement) for each in expectations) if expectations else None
            flawed = met is False or not (is_trusted(judgement.a) and is_trusted(judgement.b))
            yield CheckedPair(entry, judgement, expectations, met, flawed)


def has_expectations(source: WordList) -> bool:
    return source.has(*set(EXPECTING) - {Role.LINK})


@lru_cache(256)
def _expectations(
    by: Link | None, expected: str, link: str, syllable: str, idea: str
) -> tuple[Expectation, ...]:
    cells = ((Link.SYLLABLE, syllable), (Link.IDEA, idea), (LINKS.get(bare(link), by), expected))
    found = [Expectation(on, VERDICTS.get(bare(text)), text) for on, text in cells if bare(text)]
    if named := LINKS.get(bare(expected)):
        found[-1] = Expectation(named, Verdict.ACCEPTED, expected)
    elif bare(expected) and bare(link) and bare(link) not in LINKS:
        found[-1] = Expectation(None, None, link)
    return tuple(found)
