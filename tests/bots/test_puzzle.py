import datetime
import subprocess
import sys

import pytest

from qamoki_nlp.bots.puzzle.generator import daily_puzzle
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.puzzle.solver import CERTAIN
from qamoki_nlp.lists.decks import load_deck
from qamoki_nlp.terms import Verdict

MONDAY = datetime.date(2027, 3, 1)


@pytest.fixture(scope="module")
def deck(referee):
    return load_deck(None, referee)


@pytest.fixture(scope="module")
def week(deck, referee):
    return [daily_puzzle(MONDAY + datetime.timedelta(day), deck, referee) for day in range(7)]


def moves(hand, tops, referee):
    """As someone would find them with `judge` alone."""
    for card in hand:
        for target in tops:
            for link in ("syllable", "idea"):
                if referee.judge(card, target).on(link).verdict is Verdict.ACCEPTED:
                    yield {"card": card, "target": target, "link": link}


def left_after(record, choose, referee):
    hand, tops = list(record["hand"]), list(record["table"])
    while move := choose(moves(hand, tops, referee)):
        hand.remove(move["card"])
        if move["link"] == "idea":
            tops.append(move["card"])
        else:
            tops[tops.index(move["target"])] = move["card"]
    return hand


def test_the_solution_lays_the_whole_hand_on_links_that_judge_accepts(week, referee):
    for record in (setup.record() for setup in week):
        steps = iter(record["solution"])

        def follow(legal, steps=steps):
            step = next(steps, None)
            return step if step in list(legal) else None

        assert len(record["hand"]) >= 5
        assert left_after(record, follow, referee) == []


def test_laying_the_first_card_that_fits_fails(week, referee):
    for setup in week:
        assert left_after(setup.record(), lambda legal: next(legal, None), referee)
        assert setup.solver.chance(setup.start) <= CERTAIN // 6


def test_it_grows_harder_through_the_week(week):
    sizes = [len(setup.hand) for setup in week]
    chances = [setup.solver.chance(setup.start) for setup in week]
    assert sizes == sorted(sizes)
    assert sizes[0] < sizes[-1]
    assert sum(chances[:3]) > 2 * sum(chances[-3:])


def test_it_depends_on_the_date_alone(week, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "12345")
    program = """
import datetime
from qamoki_nlp import Referee
from qamoki_nlp.bots.puzzle.generator import daily_puzzle
from qamoki_nlp.lists.decks import load_deck
deck = load_deck(None, Referee())
print(ascii(daily_puzzle(datetime.date(2027, 3, 4), deck, Referee()).record()))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.strip() == ascii(week[3].record())
    assert len({setup.hand for setup in week}) == 7


def test_a_deck_with_too_few_links_says_so(deck, referee):
    with pytest.raises(QamokiError, match="too few links"):
        daily_puzzle(MONDAY, deck[:6], referee)
