"""What a screen weighs."""

import pytest

from qamoki_nlp.games.qamoki.setup import Jokers, Variant
from qamoki_nlp.language import Language
from qamoki_nlp.lobby import limits
from qamoki_nlp.lobby.answers import Button, Playing
from qamoki_nlp.lobby.requests import Leave
from qamoki_nlp.lobby.screens import in_parts
from tests.games.qamoki import tables
from tests.host.hosts import hosted


@pytest.mark.parametrize("piles", [33, 50])
def test_the_most_crowded_table_comes_whole_in_short_answers(monkeypatch, piles):
    monkeypatch.setattr(tables, "NAMES", [f"Marie-Éléonore {n}" for n in range(8)])
    hands = ["surmoki pasmoki kalumet karibou kimono judoka", *"_" * 7]
    options = {"stock": "_", "variant": Variant.VIV, "jokers": Jokers.EXPERT}
    table = tables.Table(hands, "_ " * piles, ["_ _ _"] * 8, **options)
    scene = hosted(table).scene(0, Language.FR)
    menu = [Button("x" * 80, Leave())] * 5
    ahead, rest = parts = in_parts(Playing("BCDF", "qamoki", 1, scene, menu))
    assert max(len(part.encoded()) for part in parts) < limits.LONGEST_ANSWER
    assert ahead.cards == scene.board.centre
    assert rest.scene.board.seats == scene.board.seats
