"""The page's one interface: a request in, an answer out, whatever carries them."""

import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from http import HTTPStatus
from typing import Any, NamedTuple

from qamoki_nlp.causes import message_of
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Language, first_spoken
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.page.explanation import explanation
from qamoki_nlp.page.query import BadQueryError, Query
from qamoki_nlp.referee.current import CurrentReferee
from qamoki_nlp.referee.house import House, Ruling, ruled_name
from qamoki_nlp.referee.jokers import JokerJudgement, judge_joker
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.lessons import lesson
from qamoki_nlp.referee.records import move_record
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Joker, Link, Strictness, Verdict
from qamoki_nlp.wording import rulings, teach
from qamoki_nlp.wording.words import require_readable

Body = dict[str, Any]


class Answer(NamedTuple):
    status: HTTPStatus
    body: Body


class _Decision(StrEnum):
    ACCEPTED = "accepted"
    REFUSED = "refused"


class Api:
    def __init__(self, current: CurrentReferee) -> None:
        self._current = current
        self.reads: dict[str, Callable[[Query], Body]] = {
            "judge": self._judge,
            "joker": self._joker,
            "complete": self._complete,
            "house": self._house,
        }
        self.writes: dict[str, Callable[[Query], Body]] = {
            "rule": self._rule,
            "unrule": self._unrule,
            "teach": self._teach,
            "forget": self._forget,
        }

    def answer(self, name: str, values: Mapping[str, str], language: Language) -> Answer:
        """`name` is one of `reads` or `writes`. `language` serves if the values name none."""
        try:
            return Answer(HTTPStatus.OK, (self.reads | self.writes)[name](Query(values, language)))
        except (QamokiError, OSError) as error:
            return refusal(error, first_spoken([values.get("lang", "")]) or language)

    def _judge(self, query: Query) -> Body:
        referee = self._referee(query)
        return _record(
            referee.judge(query.word("a"), query.word("b"), query.plea()), referee, query
        )

    def _joker(self, query: Query) -> Body:
        referee = self._referee(query)
        words = query.word("a"), query.optional_word("b"), query.word("via")
        move = judge_joker(referee, *words, query.choice("joker", Joker), query.plea())
        return _record(move, referee, query)

    def _complete(self, query: Query) -> Body:
        return {"words": self._current.get().lexicon.completions(query.word("prefix"))}

    def _house(self, query: Query) -> Body:
        house, language = self._current.get().house, query.language
        return {
            "words": [
                word._asdict() | {"details": list(teach.details(word, language))}
                for word in house.words
            ],
            "rulings": [
                ruling._asdict() | {"text": rulings.described(ruling, language)}
                for ruling in house.rulings
            ],
        }

    def _rule(self, query: Query) -> Body:
        a, b = map(ruled_name, self._pair(query))
        verdict = Verdict(query.choice("verdict", _Decision))
        ruling = Ruling(a, b, query.choice("link", Link), verdict)
        return self._edit(query, lambda house: house.with_ruling(ruling))

    def _unrule(self, query: Query) -> Body:
        (a, b), link = self._pair(query), query.choice("link", Link)
        return self._edit(query, lambda house: house.without_rulings(house.rulings_on(a, b, link)))

    def _teach(self, query: Query) -> Body:
        lexicon, spelling = self._current.get().lexicon, query.word("word")
        parts = re.split("[,;]", query.optional_word("related") or "")
        related = [part for part in parts if part.strip()]
        try:
            require_readable(lexicon.look_up_all([spelling, *related]), query.language)
            taught = lesson(lexicon, spelling, query.optional_word("say"), related)
        except QamokiError as error:
            raise BadQueryError(error.message) from error
        return self._edit(query, lambda house: house.with_word(taught))

    def _forget(self, query: Query) -> Body:
        spelling = query.word("word")
        return self._edit(
            query,
            lambda house: house.without_words(w for w in house.words if w.spelling == spelling),
        )

    def _edit(self, query: Query, edit: Callable[[House], House]) -> Body:
        House.update(edit)
        return self._house(query)

    def _pair(self, query: Query) -> list[Lookup]:
        lookups = self._referee(query).lexicon.look_up_all([query.word("a"), query.word("b")])
        try:
            require_readable(lookups, query.language)
        except QamokiError as error:
            raise BadQueryError(error.message) from error
        return lookups

    def _referee(self, query: Query) -> Referee:
        referee = self._current.get(query.named_words("exact"))
        return referee.with_settings(
            strictness=query.choice("strictness", Strictness, referee.strictness),
            strict_sounds=query.flag("strict", referee.strict_sounds),
            final_e=query.flag("final_e", referee.final_e),
        )


def refusal(error: QamokiError | OSError, language: Language) -> Answer:
    message = message_of(error)
    body: Body = {"error": message.say(language), "code": message.code}
    if isinstance(error, BadQueryError):
        return Answer(HTTPStatus.BAD_REQUEST, body | {"parameter": error.fields.get("name")})
    # Any other fault than the request's is that the table's file has become unusable.
    return Answer(HTTPStatus.SERVICE_UNAVAILABLE, body)


def _record(move: Judgement | JokerJudgement, referee: Referee, query: Query) -> Body:
    record: Body = {"row": 1, **move_record(move, referee.lexicon, query.language)}
    if query.flag("explain"):
        suggestions = [word["suggestions"] for word in record["words"]]
        record["explanation"] = explanation(move, suggestions, referee, query.language)
    return record
