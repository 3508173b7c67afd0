"""The results of `check words`, put into words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from qamoki_cli.printing.lists.listing import headline, row_text
from qamoki_nlp.language import Language
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.lists.files.headings import Role
from qamoki_nlp.lists.reports.report import Cell, Line, Tone
from qamoki_nlp.lists.word_checks import WORDS_REMEMBERED, CheckedWord, Flaw, is_trusted
from qamoki_nlp.referee.records import word_record
from qamoki_nlp.wording import lists as wording
from qamoki_nlp.wording.words import guess_notes, quoted, spelled, split_of, word_notes

SPELLING_FLAWS = (Flaw.INVALID, Flaw.UNLISTED)


class Description(NamedTuple):
    """What is said of a text, in whichever row it stands."""

    record: dict[str, Any]
    cells: tuple[Cell, Cell, Cell, Cell]  # spelling, split, sounds, number of syllables
    problems: list[str]
    remarks: list[str]


class WordListing:
    title = wording.WORDS_TITLE

    def __init__(self, lexicon: Lexicon, language: Language, syllables: int | None = None) -> None:
        self._lexicon = lexicon
        self.language = language
        self._syllables = syllables
        self._descriptions: dict[str, Description] = {}
        self._counts: Counter[str] = Counter()
        self._rows = self.flawed = 0

    def tallied(self, results: Iterable[CheckedWord], only_problems: bool) -> Iterator[CheckedWord]:
        for result in results:
            self._rows += 1
            self.flawed += bool(result.flaws)
            for flaw in result.flaws:
                self._counts[flaw] += 1
            if result.lookup.words and Flaw.UNLISTED not in result.flaws:
                self._counts[result.lookup.status] += 1
            if result.flaws or not only_problems:
                yield result

    def problems(self, result: CheckedWord) -> list[str]:
        said = self._described(result.lookup).problems
        return said + [
            self._say(flaw, result) for flaw in result.flaws if flaw not in SPELLING_FLAWS
        ]

    def remarks(self, result: CheckedWord) -> list[str]:
        return self._described(result.lookup).remarks

    def record(self, result: CheckedWord) -> dict[str, Any]:
        return {
            "row": result.entry.row,
            "typed": result.entry.typed[0],
            **self._described(result.lookup).record,
            "problems": self.problems(result),
            "flaws": result.flaws,
            "duplicate_of": result.duplicate_of,
        }

    def text(self, result: CheckedWord) -> str:
        spelling, split, sounds, count = self._described(result.lookup).cells
        head = f"{spelling or '?':<18} {count}  {split:<20} {sounds}"
        if (typed := result.entry.typed[0].strip()) != spelling and result.lookup.words:
            text = quoted(typed, self.language)
            head = f"{head:<62} ({wording.TYPED_AS.say(self.language, text=text)})"
        problems = [f"✗ {problem}" for problem in self.problems(result)]
        return row_text(
            result.entry.row, head, problems + [f"! {it}" for it in self.remarks(result)]
        )

    def header(self) -> list[str]:
        described = (wording.READ_AS, wording.CUT, wording.SOUNDS, wording.SYLLABLES)
        return [name.say(self.language) for name in (*described, wording.PROBLEMS, wording.REMARKS)]

    def line(self, result: CheckedWord) -> Line:
        _, cells, _, remarks = self._described(result.lookup)
        tone = Tone.PROBLEM if result.flaws else Tone.REMARK if remarks else Tone.FINE
        return Line([*cells, " ".join(self.problems(result)), " ".join(remarks)], tone)

    def summary(self) -> list[str]:
        language = self.language
        return [headline(wording.WORDS_READ, self._rows, self.flawed, language)] + [
            wording.TALLY.say(language, label=label.say(language), count=self._counts[key])
            for key, label in wording.TALLIES.items()
            if self._counts[key]
        ]

    def _described(self, lookup: Lookup) -> Description:
        if lookup.typed not in self._descriptions:
            if len(self._descriptions) >= WORDS_REMEMBERED:
                self._descriptions.clear()
            self._descriptions[lookup.typed] = self._describe(lookup)
        return self._descriptions[lookup.typed]

    def _describe(self, lookup: Lookup) -> Description:
        text, language = lookup.typed, self.language
        record = word_record(lookup, self._lexicon, language)
        doubts = word_notes(lookup, record["suggestions"], language)
        if text.startswith("=") and not lookup.words:
            doubts = [wording.FORMULA.say(language, text=quoted(text, language))]
        if not lookup.words:
            return Description(record, ("", "", "", ""), doubts, [])
        readings = (reading for word in lookup.words for reading in word.readings)
        split = split_of(min(readings, key=lambda reading: len(reading.spoken) != self._syllables))
        cells = (spelled(lookup), split.letters, split.sounds, len(split.spoken))
        guesses = guess_notes(lookup, language)
        if not is_trusted(lookup):
            return Description(record, cells, doubts, guesses)
        return Description(record, cells, [], doubts + guesses)

    def _say(self, flaw: Flaw, result: CheckedWord) -> str:
        language = self.language
        word = quoted(result.lookup.typed, language)
        if flaw is Flaw.DUPLICATE:
            return wording.DUPLICATE.say(language, word=word, row=result.duplicate_of)
        if flaw is Flaw.SYLLABLE_COUNT:
            heard = len(result.lookup.words[0].readings[0].spoken)
            count = wording.SYLLABLE_COUNT.say(language, count=heard)
            return wording.WRONG_COUNT.say(language, word=word, count=count, wanted=self._syllables)
        if flaw is Flaw.CUTS:
            cuts = quoted(result.entry.cell(Role.CUTS), language)
            return wording.BAD_CUTS.say(language, word=word, cuts=cuts)
        phrase = wording.JUNIOR_MARK if flaw is Flaw.JUNIOR_MARK else wording.NOT_FOR_CHILDREN
        return phrase.say(language, word=word)
