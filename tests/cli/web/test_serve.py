import signal
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx2
import psutil
import pytest
import segno

from qamoki_cli.web.server import lan_addresses, qr_lines


def get(address, **options):
    return httpx2.get(address, trust_env=False, **options)


def test_by_default_only_loopback_is_listened_on(table_server):
    sockets = psutil.Process(table_server.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]
    assert get(table_server.address).status_code == 200
    assert get(table_server.address, headers={"host": "example.test"}).status_code == 400


def test_lan_needs_its_key_even_over_loopback(serve):
    with serve("--lan") as first, serve("--lan") as second:
        bare, _, key = first.address.partition("?")
        assert get(bare).status_code == get(f"{bare}api/judge?a=chat&b=chien").status_code == 403
        assert get(f"{bare}?{urlsplit(second.address).query}").status_code == 403
        assert get(first.address, headers={"host": "192.168.1.20"}).status_code == 200
        assert get(f"{bare}api/judge?a=chat&b=chien&{key}").json()["a"] == "chat"
        for host in lan_addresses()[:1]:
            address = first.address.replace("127.0.0.1", host)
            assert address in first.output
            assert "\n".join(qr_lines(address)) in first.output


def test_the_drawn_code_is_the_code_of_the_address():
    address = "http://192.168.1.20:8440/?key=abc"
    lines = qr_lines(address)
    dark = [[int(block in half) for block in line] for line in lines for half in (" ▄", " ▀")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(address).matrix_iter()]


def test_the_home_network_is_offered_first(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "bridge": "172.17.0.1",
        "wifi": "192.168.1.20",
        "off": "192.168.0.2",
    }
    entries = {n: [SimpleNamespace(family=socket.AF_INET, address=a)] for n, a in cards.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: entries)
    monkeypatch.setattr(
        "psutil.net_if_stats", lambda: {n: SimpleNamespace(isup=n != "off") for n in cards}
    )
    assert lan_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_a_busy_port_gets_a_clear_message(qamoki, table_server):
    port = urlsplit(table_server.address).port
    run = qamoki("serve", "--port", port)
    assert run.returncode == 2
    assert f"Port {port} is already in use" in run.stderr


@pytest.mark.posix
def test_ctrl_c_stops_it_cleanly(serve):
    with serve() as served:
        assert get(served.address).status_code == 200
        served.process.send_signal(signal.SIGINT)
        assert served.process.wait(timeout=30) == 0
