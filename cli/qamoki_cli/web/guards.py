"""What stands between a request, or a live connection, and the pages."""

import re
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from qamoki_nlp import language as languages
from qamoki_nlp.language import Language, first_spoken
from qamoki_nlp.wording.lobby import OTHER_ORIGIN
from qamoki_nlp.wording.page import NO_KEY

LOOPBACK_NAMES = ("127.0.0.1", "localhost")
READING_METHODS = ("GET", "HEAD")
COOKIE_SECONDS = 7 * 24 * 3600  # a phone forgets a session's cookie when it closes its browser
POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
SAFETY_HEADERS = {
    "x-content-type-options": "nosniff",
    # The address may hold the key. With "no-referrer", browsers would hide our own Origin too.
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",  # a phone must not mix the scripts of two releases
}


def guarded(app: ASGIApp, key: str | None, language: Language) -> ASGIApp:
    """With a key, whoever holds it is served; without, only requests addressed to loopback."""
    app = _from_own_pages(app, language)
    app = _behind_key(app, key, language) if key else TrustedHostMiddleware(app, LOOPBACK_NAMES)

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        host = Headers(scope=scope).get("host", "")
        # Before Safari 15.4, 'self' does not cover a page's own WebSocket.
        sockets = f"; connect-src 'self' ws://{host}" if re.fullmatch(r"[\w.:-]+", host) else ""
        headers = SAFETY_HEADERS | {"content-security-policy": POLICY + sockets}
        await app(scope, receive, _adding(headers, send))

    return answer


def browser_language(request: HTTPConnection) -> Language | None:
    """The first of the browser's languages that the page speaks."""
    return first_spoken(request.headers.get("accept-language", "").split(","))


def _from_own_pages(app: ASGIApp, language: Language) -> ASGIApp:
    """Any site can make a browser post or connect here, cookie and all, but not hide its Origin."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host"), headers.get("origin")
        reads = scope["type"] == "http" and scope["method"] in READING_METHODS
        if reads or origin in (None, f"http://{host}", f"https://{host}"):
            await app(scope, receive, send)
        else:
            await _refusal(scope, OTHER_ORIGIN, language)(scope, receive, send)

    return answer


def _behind_key(app: ASGIApp, key: str, language: Language) -> ASGIApp:
    """Serve nothing without the key. Given once in the address, it is then kept in a cookie."""

    def is_key(text: str) -> bool:
        return compare_digest(text.encode(), key.encode())

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        # Browsers share cookies between ports, and two servers may run at once.
        cookie = f"qamoki-{scope['server'][1]}"
        if is_key(request.query_params.get("key", "")):
            keep = f"{cookie}={key}; HttpOnly; SameSite=Lax; Path=/; Max-Age={COOKIE_SECONDS}"
            await app(scope, receive, _adding({"set-cookie": keep}, send))
        elif is_key(request.cookies.get(cookie, "")):
            await app(scope, receive, send)
        else:
            await _refusal(scope, NO_KEY, language)(scope, receive, send)

    return answer


def _refusal(scope: Scope, reason: languages.Message, language: Language) -> ASGIApp:
    if scope["type"] == "websocket":
        return WebSocketClose()  # before the handshake, which makes it a 403
    text = reason.say(browser_language(HTTPConnection(scope)) or language)
    if scope["path"].startswith("/api/"):
        return JSONResponse({"error": text, "code": reason.code}, 403)
    return PlainTextResponse(text, 403)


def _adding(headers: dict[str, str], send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message).update(headers)
        await send(message)

    return send_with_headers
