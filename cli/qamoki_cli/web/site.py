"""The page and its API. It reads the table's file and writes nothing."""

from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from qamoki_cli.options import spoken_language
from qamoki_cli.web.explanation import explanation
from qamoki_cli.web.guards import guarded
from qamoki_cli.web.query import BadQueryError, Query, browser_language
from qamoki_nlp.causes import VERBATIM, message_of
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Language, first_spoken
from qamoki_nlp.referee.current import CurrentReferee
from qamoki_nlp.referee.jokers import JokerJudgement, judge_joker
from qamoki_nlp.referee.judgement import Judgement
from qamoki_nlp.referee.records import move_record
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Joker, Strictness
from qamoki_nlp.wording.page import HTTP_ERRORS, LABELS

_FOLDER = Path(__file__).parent


def build_site(
    current: CurrentReferee,
    language: Language | None = None,
    key: str | None = None,
    more_routes: Sequence[BaseRoute] = (),
) -> ASGIApp:
    """With a key, whoever holds it is served; without, only requests addressed to loopback."""
    views = _Views(current, language)
    site = Starlette(
        routes=[
            Route("/", views.page),
            Route("/api/judge", views.judge),
            Route("/api/joker", views.joker),
            Route("/api/complete", views.complete),
            Mount("/static", StaticFiles(directory=_FOLDER / "static")),
            *more_routes,
        ],
        exception_handlers=dict.fromkeys((HTTPException, QamokiError, OSError), views.refuse),
    )
    return guarded(site, key, spoken_language(language))


class _Views:
    # A verdict takes a few milliseconds of Python: threads would only make requests wait longer.

    def __init__(self, current: CurrentReferee, language: Language | None) -> None:
        self._current = current
        self._language = language
        self._template = Template((_FOLDER / "page.html").read_text(encoding="utf-8"))

    async def page(self, request: Request) -> Response:
        language = self._query(request).language
        return HTMLResponse(
            self._template.substitute(
                {name: escape(label.say(language)) for name, label in LABELS.items()},
                language=language,
                default_strictness=self._current.strictness,
                default_strict=str(self._current.strict_sounds).lower(),
            )
        )

    async def judge(self, request: Request) -> Response:
        query = self._query(request)
        referee = self._referee(query)
        judgement = referee.judge(query.word("a"), query.word("b"), query.plea())
        return _answer(judgement, referee, query)

    async def joker(self, request: Request) -> Response:
        query = self._query(request)
        referee = self._referee(query)
        words = query.word("a"), query.optional_word("b"), query.word("via")
        move = judge_joker(referee, *words, query.choice("joker", Joker), query.plea())
        return _answer(move, referee, query)

    async def complete(self, request: Request) -> Response:
        prefix = self._query(request).word("prefix")
        return JSONResponse({"words": self._current.get().lexicon.completions(prefix)})

    async def refuse(self, request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            status, headers = error.status_code, error.headers
            message = HTTP_ERRORS.get(status) or VERBATIM.with_fields(text=error.detail)
        else:
            # Any other fault than the request's is that the table's file has become unusable.
            status, headers = 400 if isinstance(error, BadQueryError) else 503, None
            message = message_of(error)
        asked = first_spoken(request.query_params.getlist("lang"))
        text = message.say(asked or self._default_language(request))
        return JSONResponse({"error": text, "code": message.code}, status, headers)

    def _query(self, request: Request) -> Query:
        return Query(request, self._default_language(request))

    def _default_language(self, request: Request) -> Language:
        return spoken_language(self._language or browser_language(request))

    def _referee(self, query: Query) -> Referee:
        referee = self._current.get(query.named_words("exact"))
        return referee.with_settings(
            strictness=query.choice("strictness", Strictness, referee.strictness),
            strict_sounds=query.flag("strict", referee.strict_sounds),
            final_e=query.flag("final_e", referee.final_e),
        )


def _answer(move: Judgement | JokerJudgement, referee: Referee, query: Query) -> Response:
    record: dict[str, Any] = {"row": 1, **move_record(move, referee.lexicon, query.language)}
    if query.flag("explain"):
        suggestions = [word["suggestions"] for word in record["words"]]
        record["explanation"] = explanation(move, suggestions, referee, query.language)
    return JSONResponse(record)
