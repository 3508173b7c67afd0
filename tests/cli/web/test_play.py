"""The lobby behind the real server: its guards, its limits and its restart."""

import asyncio
import json
import signal
import stat
import sys
from socket import create_connection
from urllib.parse import urlsplit

import httpx2
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from qamoki_cli.web.play import milliseconds, play_routes
from qamoki_cli.web.server import LARGEST_FRAME, lan_addresses
from qamoki_nlp.lobby.lobby import Lobby
from qamoki_nlp.lobby.storage import Storage


def dial(served, *, key=True, host=None, **options):
    address = urlsplit(served.address)
    query = f"?{address.query}" if key and address.query else ""
    uri = f"ws://{host or address.netloc}/play/socket{query}"
    # Whatever name the request bears, it goes to the test's own server.
    return connect(uri, sock=create_connection(("127.0.0.1", address.port)), **options)


def ask(socket, wanted, **request):
    """Every message up to the wanted type, by type."""
    socket.send(json.dumps(request))
    found = {}
    while wanted not in found:
        message = json.loads(socket.recv(timeout=60))
        found[message["type"]] = message
    return found


def refused(served, **options):
    try:
        with dial(served, **options):
            return False
    except InvalidStatus as refusal:
        return refusal.response.status_code in (400, 403)


def test_a_socket_needs_a_loopback_host_and_our_own_origin(table_server):
    own = table_server.address.rstrip("/")
    assert not refused(table_server, origin=own)
    assert refused(table_server, host="example.test", origin="http://example.test")
    for origin in ("http://example.test", "null", "http://127.0.0.1:1", f"{own}.example.test"):
        assert refused(table_server, origin=origin)


def test_a_request_that_writes_needs_our_own_origin(table_server):
    def post(origin):
        return httpx2.post(f"{own}/api/nothing", headers={"origin": origin}, trust_env=False)

    own = table_server.address.rstrip("/")
    assert post("http://example.test").json()["code"] == "other_origin"
    assert post(own).status_code == 404


def test_under_lan_a_socket_needs_the_key(serve):
    with serve("--lan") as served:
        cookie = httpx2.get(served.address, trust_env=False).headers["set-cookie"].split(";")[0]
        assert refused(served, key=False)
        assert refused(served, key=False, additional_headers={"cookie": cookie + "x"})
        assert not refused(served, key=False, additional_headers={"cookie": cookie})
        assert refused(served, origin="http://example.test", additional_headers={"cookie": cookie})
        code = served.address.replace("?", "play/invite.svg?")
        assert httpx2.get(code.partition("?")[0], trust_env=False).status_code == 403
        if lan_addresses():
            assert httpx2.get(code, trust_env=False).headers["content-type"] == "image/svg+xml"


def test_bytes_get_an_answer_and_a_huge_frame_ends_the_connection(table_server):
    with dial(table_server) as socket:
        socket.send(b"\xff")
        assert json.loads(socket.recv(timeout=60))["code"] == "malformed"
        with pytest.raises(ConnectionClosed):
            ask(socket, "labels", type="hello", token="x" * LARGEST_FRAME)


def test_a_killed_server_comes_back_with_its_key_its_tables_and_their_seats(serve, home):
    with serve("--lan") as first, dial(first) as socket:
        ask(socket, "home", type="hello")
        token = ask(socket, "scene", type="open", game="kems", alone=True)["token"]["token"]
        agree = {"do": "agree", "sign": "wink"}
        board = ask(socket, "ok", type="act", id=1, match=1, action=agree)["scene"]["scene"][
            "board"
        ]
        first.process.kill()
    port = str(urlsplit(first.address).port)
    with serve("--lan", "--port", port) as second, dial(first) as socket:
        assert "1 table resumes" in second.output
        again = ask(socket, "scene", type="hello", token=token)["scene"]["scene"]["board"]
        assert (again["sign"], again["hand"]) == ("wink", board["hand"])
        assert json.loads(socket.recv(timeout=60))["type"] == "scene"  # the clock runs again
    if sys.platform != "win32":
        assert stat.S_IMODE((home / "tables" / port / "key").stat().st_mode) == 0o600
    with serve("--lan", "--port", port, "--new-key") as third, dial(third) as socket:
        assert refused(first)
        ask(socket, "scene", type="hello", token=token)
        ask(socket, "home", type="leave")
    with serve("--port", port) as local, dial(local) as socket:
        ask(socket, "home", type="hello")
        ask(socket, "room", type="open", game="kems")
    with serve("--lan", "--port", port):
        assert refused(third)  # its tables are gone, and a later one does not bring it back


def test_a_connection_that_reads_nothing_is_dropped(home, monkeypatch):
    monkeypatch.setattr("qamoki_cli.web.play.UNREAD_MESSAGES", 2)
    lobby = Lobby(Storage(home), milliseconds)
    _, route = play_routes(lobby)
    incoming = [{"type": "websocket.receive", "text": '{"type":"ping"}'}] * 10

    async def receive():
        return incoming.pop() if incoming else await asyncio.Future()

    async def send(message):
        if message["type"] == "websocket.send":
            await asyncio.Future()  # as when the network's buffers are full

    incoming.append({"type": "websocket.connect"})
    asyncio.run(asyncio.wait_for(route.app({"type": "websocket"}, receive, send), 30))
    assert incoming


@pytest.mark.posix
def test_ctrl_c_closes_live_connections_quietly(serve, capfd):
    with serve() as served, dial(served) as socket:
        ask(socket, "home", type="hello")
        ask(socket, "scene", type="open", game="kems", alone=True)
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait(timeout=30) == 0
    assert capfd.readouterr().err == ""


def test_tables_may_choose_the_decks_given_to_the_server(serve, tmp_path):
    decks = [tmp_path / folder / "classe.txt" for folder in ("a", "b")]
    for deck in decks:
        deck.parent.mkdir()
        deck.write_text("tomate\nballon\n")
    with serve("--deck", decks[0], "--deck", decks[1]) as served, dial(served) as socket:
        ask(socket, "home", type="hello")
        room = ask(socket, "room", type="open", game="qamoki")["room"]
        (deck,) = (setting for setting in room["settings"] if setting["name"] == "deck")
        assert [v["label"] for v in deck["values"]] == ["classe (1)", "classe (2)", "built-in"]
        assert "the deck has 2" in ask(socket, "error", type="start")["error"]["text"]
