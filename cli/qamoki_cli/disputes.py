"""Settling disputes in the terminal: one from the command line, or a whole evening's."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, pairwise
from typing import NamedTuple

from qamoki_cli.printing.output import print_records, say, warn
from qamoki_cli.printing.verdicts import show_doubts, show_explanation, show_syllables
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Language, Message
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lists.typed_pairs import JOINING_WORD, SIGN
from qamoki_nlp.referee.current import CurrentReferee
from qamoki_nlp.referee.jokers import JokerJudgement, judge_joker
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.records import move_record, word_record, words_of
from qamoki_nlp.terms import Joker, Link, Verdict
from qamoki_nlp.wording import prompt as wording
from qamoki_nlp.wording.jokers import explain_joker
from qamoki_nlp.wording.verdicts import explain
from qamoki_nlp.wording.words import require_readable

tr = Catalogue("commands")


LEAVING = {"q", "quit", "exit", "quitter"}
ASKING = {"?", "help", "aide"}
MOST_PARTS = 12  # in a line without commas, whose every cut is tried
_SEPARATOR = re.compile(rf"[,;\t]|{SIGN.pattern}")
# Quotation marks, a final question mark, and the command typed again out of habit.
_TRIMMINGS = re.compile(r'^qamoki judge |["«»“”]|[?!]$')
# "Car" is also a bus, so it opens a plea only before a sentence, as a comma or a new line may.
_SENTENCE = r"(?=(?:c['’]est|ce sont|ça|ils|elles|on) )"
_BECAUSE = re.compile(
    rf"(?:^|[ ,:]+)(?:(?:parce ?|pas)qu(?:e\b|['’])|(?:--)?because\b|car {_SENTENCE})[ :=]*"
    rf"|(?:^|[,:] *){_SENTENCE}",
    re.IGNORECASE,
)


class Disputes(NamedTuple):
    """Rules on what is typed, and prints the verdicts."""

    current: CurrentReferee
    links: Sequence[Link]
    language: Language
    as_json: bool
    exact: bool

    def pair(self, a: str, b: str, plea: str | None, row: int = 1) -> bool:
        """Print the ruling, and tell whether a link that was asked about holds."""
        referee = self.current.get([a, b] if self.exact else ())
        judgement = referee.judge(a, b, plea)
        self._show_words(judgement, row)
        if not self.as_json:
            for link in self.links:
                told = explain(judgement, link, self.language, referee.strict_sounds)
                show_explanation(told)
        return any(judgement.on(link).verdict is Verdict.ACCEPTED for link in self.links)

    def joker(
        self, joker: Joker, table: str, via: str, card: str | None, plea: str | None, row: int = 1
    ) -> bool:
        referee = self.current.get([table, via, card or ""] if self.exact else ())
        move = judge_joker(referee, table, card, via, joker, plea)
        self._show_words(move, row)
        if not self.as_json:
            told = explain_joker(move, self.language, referee.strict_sounds)
            show_explanation(told)
        return move.accepted

    def keep_prompting(self) -> None:
        row, last = 0, ""
        for row, line in enumerate(self._lines(), start=1):
            if line.lower() in LEAVING:
                break
            if line.lower() in ASKING and not self.as_json:
                say(wording.WELCOME.say(self.language))
            elif line:
                move, *plea = _BECAUSE.split(_TRIMMINGS.sub("", line).strip(), maxsplit=1)
                # A plea alone is about the last dispute.
                last = move or last
                try:
                    self._answer(last, plea[0] if plea else None, row)
                except QamokiError as error:
                    warn(error.say(self.language))
                if not self.as_json:
                    print(flush=True)
        if not row and not sys.stdin.isatty():
            raise QamokiError(
                tr.coded("no_words", "No words were given. Example: qamoki judge MACARON CARIBOU")
            )

    def _show_words(self, move: Judgement | JokerJudgement, row: int) -> None:
        lexicon, lookups = self.current.get().lexicon, words_of(move).values()
        if self.as_json:
            print_records([{"row": row} | move_record(move, lexicon, self.language)])
        require_readable(lookups, self.language)
        if not self.as_json:
            say(" · ".join(lookup.typed.strip() for lookup in lookups))
            show_doubts(lookups, lexicon, self.language)

    def _lines(self) -> Iterator[str]:
        talking = sys.stdin.isatty() and not self.as_json
        if talking:
            with suppress(ImportError):  # line editing and history, which Windows has built in
                import readline  # noqa: F401
            say(wording.WELCOME.say(self.language))
        try:
            while True:
                yield input("> " if talking else "").lstrip("\ufeff").strip()
        except (EOFError, KeyboardInterrupt):
            if talking:
                say()  # the shell's prompt needs a line of its own

    def _answer(self, line: str, plea: str | None, row: int) -> None:
        lexicon = self.current.get().lexicon
        first, _, rest = line.partition(" ")
        if (name := first.lower().rstrip(",:")) in tuple(Joker):
            match _cut(rest, 3, lexicon) or _cut(rest, 2, lexicon):
                case [table, via, *card]:
                    self.joker(Joker(name), table, via, card[0] if card else None, plea, row)
                case _:
                    self._refuse(line, wording.NOT_A_JOKER.with_fields(joker=name), row)
        elif words := _cut(line, 2, lexicon):
            self.pair(words[0], words[1], plea, row)
        elif plea is None and (not rest or _listed([line], lexicon)):
            lookup = lexicon.look_up(line)
            if self.as_json:
                print_records([{"row": row} | word_record(lookup, lexicon, self.language)])
            require_readable([lookup], self.language)
            if not self.as_json:
                show_syllables(lookup, lexicon, self.language)
        elif len(words := JOINING_WORD.split(line)) == 2:
            self.pair(words[0], words[1], plea, row)
        else:
            self._refuse(line, wording.NOT_A_MOVE, row)

    def _refuse(self, line: str, reason: Message, row: int) -> None:
        if self.as_json:
            print_records([{"row": row, "input": line, "problems": [reason.say(self.language)]}])
        raise QamokiError(reason)


def _cut(line: str, count: int, lexicon: Lexicon) -> list[str] | None:
    """The line as `count` words. Without commas, only if one cut alone gives listed words."""
    separated = _SEPARATOR.search(line)
    parts = [part.strip() for part in _SEPARATOR.split(line)] if separated else line.split()
    if len(parts) == count:
        return parts
    if separated or len(parts) > MOST_PARTS:
        return None
    cuts = (
        [" ".join(parts[start:end]) for start, end in pairwise((0, *places, len(parts)))]
        for places in combinations(range(1, len(parts)), count - 1)
    )
    likely = [words for words in cuts if _listed(words, lexicon)]
    return likely[0] if len(likely) == 1 else None


def _listed(texts: Sequence[str], lexicon: Lexicon) -> bool:
    return all(found.words and found.words[0].listed for found in lexicon.look_up_all(texts))
