import pytest
from msgspec.structs import replace

from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.puzzle.actions import GiveUp, Hint, Undo
from qamoki_nlp.games.puzzle.events import Hinted
from qamoki_nlp.games.puzzle.rules import PuzzleRules
from qamoki_nlp.games.puzzle.solver import CERTAIN
from qamoki_nlp.games.qamoki.actions import Beside, Cover
from qamoki_nlp.terms import Link
from tests.games.puzzle.small import JUDOKA, KARIBOU, KIMONO, MELODIE, SETUP, TABOULE

SOLUTION = Beside(KIMONO, JUDOKA), Cover(KARIBOU, JUDOKA), Cover(TABOULE, KARIBOU)
TOO_SOON = SOLUTION[1:]


def after(*actions):
    runner = Runner(Match(PuzzleRules(SETUP)), {})
    for action in actions:
        runner.act(0, action)
    return runner.match.view(0)


def test_a_clean_solution_wins_three_stars_and_each_card_says_why():
    assert (after(*SOLUTION).outcome.winners, after(*SOLUTION).result.stars) == ((0,), 3)
    assert after(SOLUTION[0]).events[0].reason.en == "judo"
    assert after(*SOLUTION[:2]).events[0].shared == ("ka", "ka")


def test_the_wrong_order_is_a_dead_end_that_undo_leaves_for_free():
    assert after(*TOO_SOON).stuck
    assert not after().stuck
    back = after(*TOO_SOON, Undo(), Undo())
    assert (back.hand, back.centre, back.stars) == (after().hand, after().centre, 3)


def test_random_play_wins_as_often_as_it_starts_with_the_idea():
    assert SETUP.solver.chance(SETUP.start) == CERTAIN // 2


def test_three_different_misses_cost_a_star_but_a_debatable_idea_is_free():
    misses = [Cover(KIMONO, JUDOKA), Beside(TABOULE, JUDOKA), Cover(TABOULE, MELODIE)]
    assert after(*misses).stars == 2
    assert after(*misses[:2], *misses[:2]).stars == 3
    close = after(Beside(KIMONO, MELODIE))
    assert (close.events[0].close, close.misses, close.laid) == (True, 0, ())


def test_a_hint_costs_a_star_and_names_the_card_then_the_move():
    assert (after(Hint()).hint, after(Hint()).stars) == (Hinted(0, KIMONO), 2)
    assert after(Hint(), Hint()).hint == Hinted(0, KIMONO, JUDOKA, Link.IDEA)
    with pytest.raises(IllegalMoveError, match="whole move"):
        after(Hint(), Hint(), Hint())


def test_a_hint_in_a_dead_end_says_how_far_to_go_back():
    assert after(*TOO_SOON, Hint()).hint == Hinted(2, KIMONO)
    assert after(*TOO_SOON, Hint(), Undo(), Undo()).hint == Hinted(0, KIMONO)


def test_giving_up_shows_the_solution_and_wins_nothing():
    view = after(GiveUp())
    assert (view.events[-1].solution, view.outcome.winners) == (SETUP.solution, ())
    assert view.result.share() == "Qamoki 2027-03-01 ✗"


def test_the_shared_result_tells_neither_words_nor_links():
    view = after(Cover(KIMONO, JUDOKA), TOO_SOON[0], Undo(), Hint(), *SOLUTION)
    assert view.result.share() == "Qamoki 2027-03-01 ★★☆\n🟥🟩🔙💡🟩🟩🟩"


def test_a_puzzle_whose_solution_does_not_hold_is_refused():
    with pytest.raises(QamokiError, match="solution"):
        PuzzleRules(replace(SETUP, solution=SETUP.solution[::-1]))
