"""What a replay shows of the hands, and how it names the players."""

from pathlib import Path

import pytest

from qamoki_nlp.engine.saves import read_save
from qamoki_nlp.games.qamoki.actions import Pass
from qamoki_nlp.host.replay import Replay
from qamoki_nlp.host.tables import open_save
from qamoki_nlp.language import Language
from tests.games.qamoki.tables import Table
from tests.host.hosts import qamoki_game

SAMPLES = Path(__file__).parents[1] / "games" / "qamoki" / "samples"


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
def test_an_unfinished_match_shows_no_hand_but_a_lone_persons(levels, shown):
    table = Table(["kalumet", "bogota", "kimono"], "périgord", levels=levels)
    for _ in range(6):
        table.act(Pass())
    replay = Replay(qamoki_game(table.match), Language.EN)
    drawn = {card.id for step in range(len(replay.steps)) for card in replay.scene(step).board.hand}
    assert drawn == set(() if shown is None else table.state.hands[shown])
    told = " ".join(line.text for line in replay.story)
    for seat, hand in enumerate(table.state.hands):
        assert len(hand) > 1
        assert any(table.cards[card].label in told for card in hand) == (seat == shown)


@pytest.mark.parametrize(
    ("name", "winner", "cards_left"),
    [
        ("classic", "Hugo n'a", [4, 3, 0]),
        ("expert", "Vous n'avez", [0, 3, 2]),
        ("kid", "Hugo n'a", [4, 3, 0]),
        ("proko", "Hugo n'a", [4, 1, 0]),
        ("viv", "Léa n'a", [4, 0, 5]),
    ],
)
def test_saves_of_the_first_release_still_replay(name, winner, cards_left):
    """Never write these files again: they stand for the saves that players already have."""
    replay = Replay(open_save(read_save(SAMPLES / f"{name}-v1.jsonl")), Language.FR)
    last = replay.scene(-1)
    assert [seat.cards for seat in last.board.seats] == cards_left
    assert last.prompt.text.startswith(f"{winner} plus de carte")
    assert replay.review()
