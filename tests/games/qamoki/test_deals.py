"""Matches of several deals, and the race for the opening."""

from collections import Counter

import pytest

from qamoki_nlp.bots.qamoki.simulation import bot_match, is_short
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import IllegalMoveError, Player
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.qamoki import scoring
from qamoki_nlp.games.qamoki.actions import Cover, Pass, Ready
from qamoki_nlp.games.qamoki.rules import RACE_PATIENCE, QamokiRules
from qamoki_nlp.games.qamoki.setup import Options, Setup, Variant
from qamoki_nlp.games.qamoki.table import Phase
from tests.games.qamoki.made_up import random_knowledge
from tests.games.qamoki.tables import NAMES, Table


def finished(seed, levels=("hard",) * 4, rounds=3, **options):
    knowledge = random_knowledge()
    runner = bot_match(knowledge.deck, knowledge, levels, seed, Options(rounds=rounds, **options))
    assert runner.finish()
    return runner.match


def people(seed=1, size=440, **options):
    setup = Setup(
        seed, tuple(map(Player, NAMES[:3])), Options(**options), random_knowledge(size).deck
    )
    return Runner(Match(QamokiRules(setup)), {})


def result(winner, points):
    return scoring.DealResult((winner,), scoring.WENT_OUT, 10, 0, (), points, (), ())


@pytest.mark.parametrize(("variant", "each"), [(Variant.CLASSIC, 1), (Variant.KID, 2)])
def test_everyone_is_dealt_the_same_jokers_and_none_can_be_drawn(variant, each):
    firsts = {}
    for state in finished(1, variant=variant).history():
        firsts.setdefault(state.deal, state)
    box = firsts[1].setup.cards
    for state in firsts.values():
        (jokers,) = {tuple(box[c].joker for c in hand if box[c].joker) for hand in state.hands}
        assert len(jokers) == each
        assert not any(box[card].joker for card in state.stock)
    assert len({state.hands for state in firsts.values()}) == 3


def test_a_deal_that_goes_on_gives_everyone_another_joker_of_the_other_kind():
    runner = people(rounds=2)
    while runner.match.state.turn <= 16:
        assert all(len(jokers(runner.match, seat)) == 1 for seat in range(3))
        runner.act(*runner.match.awaited, Pass())
    assert all(sorted(jokers(runner.match, seat)) == ["pasmoki", "surmoki"] for seat in range(3))


def jokers(match, seat):
    view = match.view(seat)
    return [view.cards[card].joker for card in view.hand if view.cards[card].joker]


def test_nobody_opens_twice_before_everyone_has_once():
    for seed in range(4):
        openers = [result.opener for result in finished(seed, ["greedy"] * 3, 6).state.results]
        assert set(openers[:3]) == set(openers[3:]) == {0, 1, 2}


def test_jokers_wait_for_the_third_turn_so_everyone_plays_twice_in_each_deal():
    table = Table(["surmoki _", "_"], "baraka", rounds=2)
    with pytest.raises(IllegalMoveError, match="third turn"):
        table.on("surmoki", "baraka")
    assert table.passes().passes().on("surmoki", "baraka").tops == ["surmoki"]
    for match in map(finished, range(8)):
        assert min(min(result.turns_by_seat) for result in match.state.results) >= 2
        assert not is_short(match)


def test_a_deal_is_scored_and_the_next_waits_for_everyone():
    table = Table(["kalumet", "_ _", "_ " * 8], "baraka", rounds=2).on("kalumet", "baraka")
    view = table.match.view(1)
    assert (view.phase, view.scores, view.outcome) == (Phase.BETWEEN, (10, 4, 0), None)
    assert len(view.results[0].hands[2]) == 8
    assert table.act(Ready(), 0).act(Ready(), 2).match.awaited == (1,)
    view = table.act(Ready(), 1).match.view(1)
    assert (view.deal, view.scores, view.hand_sizes) == (2, (10, 4, 0), (7, 7, 7))


@pytest.mark.parametrize(
    ("results", "winners"),
    [
        ([result(0, (10, 5)), result(1, (2, 10))], (1,)),
        ([result(0, (10, 5)), result(0, (10, 5)), result(1, (0, 10))], (0,)),
        ([result(0, (10, 3)), result(1, (3, 10))], (0, 1)),
    ],
)
def test_points_decide_then_deals_won(results, winners):
    outcome = scoring.outcome(results)
    assert (outcome.winners, outcome.turns) == (winners, 10 * len(results))


def test_one_deal_is_the_books_game():
    state = people().match.state
    assert list(map(len, state.hands)) == [6] * 3
    held = (card for cards in (state.stock, *state.hands) for card in cards)
    assert sum(bool(state.setup.cards[card].joker) for card in held) == 40
    assert not state.setup.options.penalizes_refusals


@pytest.mark.parametrize("rounds", [0, 25])
def test_the_number_of_deals_is_bounded(rounds):
    with pytest.raises(QamokiError, match="1 to 24 deals"):
        people(rounds=rounds)


def test_whoever_first_finds_a_syllable_opens_and_draws():
    openers = Counter()
    for seed in range(6):
        runner = people(seed, opening_race=True)
        assert runner.match.awaited == (0, 1, 2)
        for seat in (2, 1):
            first = next(iter(runner.match.legal_actions(seat, 0)), None)
            if isinstance(first, Cover) and runner.match.state.phase is Phase.RACE:
                runner.act(seat, first)
                assert (runner.match.awaited, len(runner.match.view(seat).hand)) == ((seat,), 6)
                openers[seat] += 1
    assert openers[2] and openers[1]


def test_a_race_that_nobody_wins_gets_more_cards_and_then_an_opener_by_lot():
    runner = people(opening_race=True)
    for seat in range(3):
        runner.act(seat, Pass())
    runner.advance(RACE_PATIENCE)
    assert (len(runner.match.state.centre), runner.match.awaited) == (6, (0, 1, 2))
    runner.finish()
    assert (runner.match.state.phase, len(runner.match.awaited)) == (Phase.PLAY, 1)


@pytest.mark.parametrize("variant", Variant)
def test_a_table_where_everyone_has_left_ends_on_time_outs(variant):
    runner = people(size=140, variant=variant, rounds=2, opening_race=True)
    for _ in range(5000):
        if defaults := [(s, a) for s in range(3) if (a := runner.match.default_action(s))]:
            runner.act(*defaults[0])
    assert runner.match.outcome
