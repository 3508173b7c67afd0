"""What stands between a request and the page."""

from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from qamoki_cli.web.query import browser_language
from qamoki_nlp.language import Language
from qamoki_nlp.wording.page import NO_KEY

SAFETY_HEADERS = {
    "content-security-policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",  # the address may hold the key
    "cache-control": "no-cache",  # a phone must not mix the scripts of two releases
}


def with_headers(app: ASGIApp, headers: dict[str, str]) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(headers)
            await send(message)

        await app(scope, receive, send_with_headers)

    return answer


def behind_key(app: ASGIApp, key: str, language: Language) -> ASGIApp:
    """Serve nothing without the key. Given once in the address, it is then kept in a cookie."""

    def is_key(text: str) -> bool:
        return compare_digest(text.encode(), key.encode())

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        # Browsers share cookies between ports, and two tables may be served at once.
        cookie = f"qamoki-{scope['server'][1]}"
        if is_key(request.query_params.get("key", "")):
            keep = {"set-cookie": f"{cookie}={key}; HttpOnly; SameSite=Lax; Path=/"}
            await with_headers(app, keep)(scope, receive, send)
        elif is_key(request.cookies.get(cookie, "")):
            await app(scope, receive, send)
        else:
            reason = NO_KEY.say(browser_language(request) or language)
            for_script = scope["path"].startswith("/api/")
            refusal = (
                JSONResponse({"error": reason, "code": NO_KEY.code}, 403)
                if for_script
                else PlainTextResponse(reason, 403)
            )
            await refusal(scope, receive, send)

    return answer
