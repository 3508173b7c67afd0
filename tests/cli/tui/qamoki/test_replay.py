"""Whose hand a replay shows."""

import pytest

from qamoki_cli.fronts.qamoki_host import replayed_views
from qamoki_cli.plain.qamoki.dialogue import print_replay
from qamoki_nlp.games.qamoki.actions import Pass
from qamoki_nlp.language import Language
from tests.games.qamoki.tables import Table


@pytest.mark.parametrize(
    ("levels", "shown"),
    [
        ((None, "easy", "easy"), 0),
        (("easy", None, "easy"), 1),
        ((None, None, "easy"), None),
        ((None, None, None), None),
        (("easy", "easy", "easy"), None),
    ],
)
def test_an_unfinished_match_shows_no_hand_but_a_lone_persons(capsys, levels, shown):
    table = Table(["kalumet", "bogota", "kimono"], "périgord", levels=levels)
    for _ in range(6):
        table.act(Pass())
    match = table.match
    assert not match.outcome
    for state, view in zip(match.history(), replayed_views(match), strict=True):
        assert view.hand == (() if shown is None else state.hands[shown])
    print_replay(match, Language.EN)
    told = capsys.readouterr().out
    for seat, hand in enumerate(table.state.hands):
        assert len(hand) > 1
        assert any(table.cards[card].label in told for card in hand) == (seat == shown)
