"""The results of `check pairs`, put into words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from qamoki_cli.printing.lists.listing import headline, row_text
from qamoki_cli.printing.verdicts import SIGNS, doubts
from qamoki_nlp.language import Language
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.lists.files.headings import Role
from qamoki_nlp.lists.pair_checks import CheckedPair, Expectation
from qamoki_nlp.lists.reports.report import Cell, Line, Tone
from qamoki_nlp.lists.word_checks import is_trusted
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Link, Verdict
from qamoki_nlp.wording import lists as wording
from qamoki_nlp.wording.sounds import account_of_sounds
from qamoki_nlp.wording.verdicts import LINK_VERDICTS, LINKS, Explanation, explain
from qamoki_nlp.wording.words import LONGEST_QUOTE, quoted, spelled

DOUBTS_REMEMBERED = 20_000
UNSETTLED = (Verdict.DEBATABLE, Verdict.UNKNOWN)


class PairListing:
    title = wording.PAIRS_TITLE

    def __init__(self, referee: Referee, language: Language, expecting: bool) -> None:
        self._referee = referee
        self.language = language
        self._expecting = expecting
        self._doubts = lru_cache(DOUBTS_REMEMBERED)(self._doubts_on)
        self._labels = {verdict: it.say(language) for verdict, it in LINK_VERDICTS.items()}
        self._plain_refusal = ""
        self._verdicts: Counter[tuple[Verdict, Verdict]] = Counter()
        self._met: Counter[bool | None] = Counter()
        self._doubtful = self.flawed = 0

    def tallied(self, results: Iterable[CheckedPair], only_problems: bool) -> Iterator[CheckedPair]:
        for result in results:
            _, _, syllable, idea = result.judgement
            self._verdicts[syllable.verdict, idea.verdict] += 1
            if result.expectations:
                self._met[result.as_expected] += 1
            if result.flawed:
                self.flawed += 1
                self._doubtful += not (
                    is_trusted(result.judgement.a) and is_trusted(result.judgement.b)
                )
            if result.flawed or not only_problems:
                yield result

    def record(self, result: CheckedPair) -> dict[str, Any]:
        record = {"row": result.entry.row, **result.judgement.record(self.language)}
        record["problems"] = self._problems(result) if result.flawed else ()
        if self._expecting:
            record["expected"] = [each._asdict() for each in result.expectations]
            record["as_expected"] = result.as_expected
        return record

    def text(self, result: CheckedPair) -> str:
        judgement = result.judgement
        pair = " / ".join(each.typed[:LONGEST_QUOTE] or "?" for each in (judgement.a, judgement.b))
        if plea := result.entry.cell(Role.BECAUSE).strip():
            pair += f" ({quoted(plea, self.language)})"
        verdicts = [
            f"{SIGNS[said.verdict][0]} {said.heading}. {said.line}"
            for said in self._explained(judgement)
        ]
        return row_text(
            result.entry.row, pair, verdicts + [f"! {it}" for it in self._problems(result)]
        )

    def header(self) -> list[str]:
        language = self.language
        links = [LINKS[link].say(language) for link in Link]
        reasons = [wording.REASON.say(language, link=link.lower()) for link in links]
        rest = (wording.SCORE, *[wording.AS_EXPECTED] * self._expecting, wording.PROBLEMS)
        read_as = [f"{wording.READ_AS.say(language)} {side}" for side in "AB"]
        return [
            *read_as,
            links[0],
            reasons[0],
            links[1],
            reasons[1],
            *(it.say(language) for it in rest),
        ]

    def line(self, result: CheckedPair) -> Line:
        judgement = result.judgement
        a, b, syllable, idea = judgement
        score = "" if idea.score is None or idea.house else int(1000 * idea.score) / 10
        cells: list[Cell] = [
            spelled(a),
            spelled(b),
            *self._on_sounds(judgement),
            *self._on_ideas(judgement),
            score,
        ]
        if self._expecting:
            met = result.as_expected
            cells.append("" if met is None else wording.yes_or_no(met, self.language))
        cells.append(" ".join(self._problems(result)) if result.flawed else "")
        unsettled = syllable.verdict in UNSETTLED or idea.verdict in UNSETTLED
        return Line(
            cells, Tone.PROBLEM if result.flawed else Tone.REMARK if unsettled else Tone.FINE
        )

    def summary(self) -> list[str]:
        language = self.language
        lines = [headline(wording.PAIRS_READ, self._verdicts.total(), self.flawed, language)]
        for side, link in enumerate(Link):
            counts = dict.fromkeys(Verdict, 0)
            for verdicts, count in self._verdicts.items():
                counts[verdicts[side]] += count
            listed = [
                f"{LINK_VERDICTS[it].say(language)} {count}"
                for it, count in counts.items()
                if count
            ]
            label = LINKS[link].say(language)
            lines.append(wording.TALLY.say(language, label=label, count=", ".join(listed)))
        if self._doubtful:
            label = wording.DOUBTFUL_PAIRS.say(language)
            lines.append(wording.TALLY.say(language, label=label, count=self._doubtful))
        if self._met:
            met, count = self._met[True], self._met.total()
            lines.append(wording.EXPECTED_TALLY.say(language, met=met, count=count))
        return lines

    def _explained(self, judgement: Judgement) -> list[Explanation]:
        strict = self._referee.strict_sounds
        return [explain(judgement, link, self.language, strict) for link in Link]

    def _on_sounds(self, judgement: Judgement) -> tuple[str, str]:
        """The verdict and its reason. A report needs no more of an `Explanation`, which is slow."""
        ruling, strict = judgement.syllable, self._referee.strict_sounds
        if ruling.house:
            line = explain(judgement, Link.SYLLABLE, self.language, strict).line
        else:
            line = account_of_sounds(judgement, self.language, strict).line
        return self._labels[ruling.verdict], line

    def _on_ideas(self, judgement: Judgement) -> tuple[str, str]:
        """Most pairs of a long list are refused, all in the same words."""
        idea = judgement.idea
        plain = idea.verdict is Verdict.REFUSED and not (idea.evidence or idea.plea or idea.house)
        line = self._plain_refusal if plain else ""
        line = line or explain(judgement, Link.IDEA, self.language).line
        if plain:
            self._plain_refusal = line
        return self._labels[idea.verdict], line

    def _problems(self, result: CheckedPair) -> list[str]:
        judgement = result.judgement
        doubtful = [lookup for lookup in (judgement.a, judgement.b) if not is_trusted(lookup)]
        said = [doubt for lookup in doubtful for doubt in self._doubts(lookup)]
        unmet = [each for each in result.expectations if not each.met_by(judgement)]
        return [*dict.fromkeys(said), *(self._surprise(each, judgement) for each in unmet)]

    def _doubts_on(self, lookup: Lookup) -> list[str]:
        return doubts([lookup], self._referee.lexicon, self.language)

    def _surprise(self, expectation: Expectation, judgement: Judgement) -> str:
        language = self.language
        link, verdict, text = expectation
        if verdict is None:
            return wording.UNCLEAR_EXPECTATION.say(language, text=quoted(text, language))
        return wording.UNEXPECTED.say(
            language,
            link=(LINKS[link] if link else wording.EITHER_LINK).say(language),
            found=LINK_VERDICTS[expectation.found_in(judgement)].say(language),
            expected=LINK_VERDICTS[verdict].say(language),
        )
