import pytest

from qamoki_cli.tui import screen


@pytest.fixture(autouse=True)
def still_clock(monkeypatch):
    monkeypatch.setattr(screen, "TICK", 3600)
    monkeypatch.delenv("NO_COLOR", raising=False)
