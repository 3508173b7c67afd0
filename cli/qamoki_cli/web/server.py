"""Listening: the socket, this machine's addresses and the QR code."""

import errno
import io
import mimetypes
import socket
from ipaddress import IPv4Address

import psutil
import segno
import uvicorn
from starlette.types import ASGIApp

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue

tr = Catalogue("page")


LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
# Homes mostly use the first range; containers and VPNs mostly use the others.
HOME_RANGES = ("192.168.", "10.", "172.")
LARGEST_FRAME = 2**16  # bytes; beyond, a connection is closed without being read


def listen(port: int, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server((EVERY_INTERFACE if lan else LOOPBACK, port))
    except OSError as error:
        why = tr("is already in use") if error.errno == errno.EADDRINUSE else tr("cannot be opened")
        raise QamokiError(
            tr.coded(
                "port_unusable",
                "Port {port} {why}. Choose another with --port, or any free one with --port 0.",
            ),
            port=port,
            why=why,
        ) from error
    # Connections inherit this. Without it each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def run(site: ASGIApp, listener: socket.socket) -> None:
    # The Windows registry may call scripts plain text, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    config = uvicorn.Config(
        site,
        log_level="error",
        access_log=False,  # addresses hold the key and the players' words
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=LARGEST_FRAME,
        ws_per_message_deflate=False,  # scenes are small, and each connection would hold buffers
        ws_ping_interval=None,  # the lobby drops silent connections
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    uvicorn.Server(config).run([listener])


def lan_addresses() -> list[str]:
    """This machine's addresses, the one that a phone is likeliest to reach first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not IPv4Address(entry.address).is_loopback
    ]
    return sorted(found, key=lambda address: [not address.startswith(r) for r in HOME_RANGES])


def qr_lines(address: str) -> list[str]:
    """Blocks are the code's light modules, so it is to be drawn white on black."""
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True)
    return drawing.getvalue().splitlines()
