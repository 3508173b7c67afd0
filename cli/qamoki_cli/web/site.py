"""The referee's page, and its interface over HTTP."""

from collections.abc import Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from qamoki_cli.options import spoken_language
from qamoki_cli.web.guards import browser_language, guarded
from qamoki_nlp.causes import VERBATIM
from qamoki_nlp.language import Language, first_spoken
from qamoki_nlp.page.api import Api
from qamoki_nlp.page.setup import setup_script
from qamoki_nlp.referee.current import CurrentReferee
from qamoki_nlp.wording.page import HTTP_ERRORS, LABELS

_FOLDER = Path(__file__).parent


def build_site(
    current: CurrentReferee,
    language: Language | None = None,
    key: str | None = None,
    more_routes: Sequence[BaseRoute] = (),
) -> ASGIApp:
    """With a key, whoever holds it is served; without, only requests addressed to loopback."""
    api = Api(current)
    standards = current.strictness, current.strict_sounds, current.final_e
    script = setup_script(LABELS, *standards, language=language)

    def language_of(request: Request) -> Language:
        return spoken_language(language or browser_language(request))

    async def page(request: Request) -> Response:
        return FileResponse(_FOLDER / "page.html")

    async def setup(request: Request) -> Response:
        return Response(script, media_type="text/javascript")

    def api_route(name: str, method: str) -> Route:
        # A verdict takes a few milliseconds of Python: threads would only make requests wait.
        async def answer(request: Request) -> Response:
            status, body = api.answer(name, request.query_params, language_of(request))
            return JSONResponse(body, status)

        return Route(f"/api/{name}", answer, methods=[method])

    async def refuse(request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        message = HTTP_ERRORS.get(error.status_code) or VERBATIM.with_fields(text=error.detail)
        text = message.say(
            first_spoken(request.query_params.getlist("lang")) or language_of(request)
        )
        return JSONResponse({"error": text, "code": message.code}, error.status_code, error.headers)

    routes = [
        Route("/", page),
        Route("/setup.js", setup),
        *(api_route(name, "GET") for name in api.reads),
        *(api_route(name, "POST") for name in api.writes),
        Mount("/static", StaticFiles(directory=_FOLDER / "static")),
        *more_routes,
    ]
    site = Starlette(routes=routes, exception_handlers={HTTPException: refuse})
    return guarded(site, key, spoken_language(language))
