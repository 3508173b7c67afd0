from itertools import count
from types import SimpleNamespace

import pytest

from tests.lobby.phones import House


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    seeds = count(1)
    chance = SimpleNamespace(randbits=lambda bits: next(seeds))
    monkeypatch.setattr("qamoki_nlp.lobby.matches.secrets", chance)
    # Studying a deck ahead only saves time later.
    monkeypatch.setattr("qamoki_nlp.lobby.matches.Matches.study", lambda self: False)


@pytest.fixture
def house(home):
    return House(home / "tables")
