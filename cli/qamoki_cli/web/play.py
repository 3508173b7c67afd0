"""`/play`: the page of the games, and the WebSocket that carries the lobby's messages."""

import asyncio
import html
import time
from contextlib import suppress
from pathlib import Path

import segno
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from qamoki_cli.web.guards import browser_language
from qamoki_nlp.lobby.lobby import Lobby
from qamoki_nlp.wording.play_labels import UNREACHABLE

PAGE = Path(__file__).with_name("play.html")
UNREAD_MESSAGES = 200  # a connection that falls further behind is dropped, and may come back
# Seconds between two pieces of the lobby's work, in which waiting requests are read and answered.
SHORTEST_PAUSE = 0.001


def milliseconds() -> int:
    return time.monotonic_ns() // 1_000_000


def play_routes(lobby: Lobby, invitation: str | None = None) -> list[BaseRoute]:
    """`invitation` is the address that another phone should open."""

    async def page(request: Request) -> Response:
        sentence = html.escape(UNREACHABLE.say(browser_language(request) or lobby.language))
        text = PAGE.read_text(encoding="utf-8")
        return HTMLResponse(text.replace('data-unreachable=""', f'data-unreachable="{sentence}"'))

    async def invite(request: Request) -> Response:
        code = segno.make_qr(invitation or "").svg_inline(scale=8, light="#fff")
        drawing = code.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
        return Response(drawing, media_type="image/svg+xml")

    lobby.invites = invitation is not None
    routes = [Route("/play", page), WebSocketRoute("/play/socket", _Sockets(lobby).serve)]
    return routes + [Route("/play/invite.svg", invite)] * lobby.invites


class _Sockets:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._timer: asyncio.TimerHandle | None = None

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        outbox: asyncio.Queue[str | None] = asyncio.Queue()
        writer = asyncio.create_task(_write(socket, outbox))

        def send(text: str) -> None:
            if outbox.qsize() < UNREAD_MESSAGES:
                outbox.put_nowait(text)
            else:
                writer.cancel()

        connection = self._lobby.connect(send, lambda: outbox.put_nowait(None))

        async def read() -> None:
            while (message := await socket.receive())["type"] == "websocket.receive":
                self._step_within(0)
                self._lobby.receive(connection, message.get("text") or "")
                await asyncio.sleep(0)  # a burst from one phone must not keep the others waiting

        reader = asyncio.create_task(read())
        self._step_within(0)
        try:
            done, _ = await asyncio.wait((reader, writer), return_when=asyncio.FIRST_COMPLETED)
        finally:
            reader.cancel()
            writer.cancel()
            self._step_within(0)
            self._lobby.disconnect(connection)
        for task in done:
            if not task.cancelled():
                task.result()  # a fault goes to the server's log

    def _step_within(self, delay: int) -> None:
        loop, seconds = asyncio.get_running_loop(), max(delay / 1000, SHORTEST_PAUSE)
        if self._timer and self._timer.when() <= loop.time() + seconds:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_later(seconds, self._step)

    def _step(self) -> None:
        self._timer, delay = None, 0
        try:
            delay = self._lobby.step()
        finally:  # a fault at one table must not stop the others
            self._step_within(delay)


async def _write(socket: WebSocket, outbox: asyncio.Queue[str | None]) -> None:
    with suppress(WebSocketDisconnect):
        while (text := await outbox.get()) is not None:
            await socket.send_text(text)
        await socket.close()
