from itertools import pairwise
from random import Random

import pytest

from qamoki_nlp.bots.kems.counting import Count
from qamoki_nlp.bots.kems.cracking import EVEN, Cracker
from qamoki_nlp.bots.kems.debrief import debrief
from qamoki_nlp.bots.kems.levels import LEVELS
from qamoki_nlp.bots.kems.practice import practice
from qamoki_nlp.bots.kems.seating import bot_for, bots_for, seat_bots
from qamoki_nlp.bots.kems.simulation import bot_match, countered_rates, figures, played
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.games.kems.actions import Agree, Contre, Gesture, Kems, Make, Swap
from qamoki_nlp.games.kems.cards import four_of_a_kind
from qamoki_nlp.games.kems.rules import KemsRules
from qamoki_nlp.games.kems.setup import Options, Setup
from qamoki_nlp.games.kems.table import Gestured, Swapped, TurnedUp
from tests.games.kems.tables import MIXED, Stacked, hunting, ranks

SEEDS = range(120)


def against(bots, hands, seed, top=""):
    """Seats without a bot are the test's. Team 0 signs with the ear."""
    players = tuple(Player(str(seat), bots.get(seat)) for seat in range(4))
    setup = Setup(seed, players, Options(target=21))
    rules = Stacked(setup, [hands.get(seat, MIXED[seat]) for seat in range(4)], top)
    return Runner(Match(rules), bots_for(setup))


def new_round(runner, sign=Gesture.EAR):
    runner.advance(0)
    for seat in runner.people_awaited:
        runner.act(seat, Agree(sign))
    runner.advance(0)


def answer_to(runner, gesture):
    """The call that a gesture of seat 0 draws, if any."""
    runner.act(0, Make(gesture))
    runner.advance(3500)
    table = runner.match.state.table
    return None if table.playing else table.results[-1]


def test_a_partner_can_miss_the_sign_and_a_better_one_misses_it_less():
    def answers(level):
        for seed in SEEDS:
            runner = against({2: level}, {0: "AAAA"}, seed)
            new_round(runner)
            if result := answer_to(runner, Gesture.EAR):
                assert result.call == Kems()
                yield result.duration

    easy, hard = list(answers("easy")), list(answers("hard"))
    assert 30 < len(easy) < len(hard) < len(SEEDS)
    assert min(easy + hard) > 600


def test_a_bot_notices_less_while_it_swaps():
    def noticed(top):
        for seed in SEEDS:
            runner = against({1: "hard"}, {1: "AAKK"}, seed, top)
            new_round(runner)
            while not runner.match.state.table.centre:
                runner.step()
            runner.advance(0)
            runner.act(0, Make(Gesture.TAP))
            runner.advance(0)
            yield bool(runner.bots[1].cracker.noticed)

    assert sum(noticed("A678")) < 0.7 * sum(noticed("6789"))


def take_the_ace(runner):
    while not runner.match.state.table.centre:
        runner.step()
    state = runner.match.state
    runner.act(0, Swap(state.hands[0][3], state.table.centre[0]))
    runner.advance(0)


def contres(rounds, gesture, sign=Gesture.EAR, hand="AAAK"):
    """The Contres that a gesture draws from hard bots who have seen the ear score that often."""
    found = []
    for seed in SEEDS:
        runner = against({1: "hard", 3: "hard"}, {0: "AAAK"}, seed, "ATJQ")
        for _ in range(rounds):
            new_round(runner)
            take_the_ace(runner)
            runner.advance(800)
            runner.act(0, Make(Gesture.EAR))
            runner.advance(500)
            runner.act(2, Kems())
        rules = runner.match.rules
        rules.stacked = Stacked(rules.setup, [hand, *MIXED[1:4]], "ATJQ").stacked
        new_round(runner, sign)
        take_the_ace(runner)
        result = answer_to(runner, gesture)
        found += [result] if result and result.call == Contre(0) else []
    return found


def test_an_unchanged_sign_gets_cracked_and_a_new_one_is_safe():
    assert len(contres(0, Gesture.EAR)) < 5
    assert len(contres(3, Gesture.EAR)) > 40
    assert len(contres(3, Gesture.TAP, sign=Gesture.TAP)) < 5


def test_the_former_sign_baits_a_wrong_contre():
    baited = contres(3, Gesture.EAR, sign=Gesture.TAP, hand="AAKQ")
    assert len(baited) > 40
    assert {result.points for result in baited} == {(1, 0)}


def test_a_gesture_made_without_four_of_a_kind_is_less_likely_the_sign():
    runner = hunting()
    runner.act(1, Kems())
    table, cracker = runner.match.state.table, Cracker([0], insight=1)
    cracker.notice(Gestured(0, 0, Gesture.TAP), 0, prior=0.1)
    cracker.learn(table.results[-1], table)
    assert cracker.beliefs[0][Gesture.TAP] < EVEN < cracker.beliefs[0][Gesture.EAR]
    assert sum(cracker.beliefs[0].values()) == pytest.approx(1)


def test_counting_is_imperfect_but_tells_who_is_close():
    runner = hunting()
    runner.act(0, Swap(runner.match.state.hands[0][0], runner.match.state.table.centre[0]))
    view = runner.match.view(1)
    chances = []
    for seed in SEEDS:
        count = Count(LEVELS["hard"], Random(seed))
        for ace in (48, 49, 50):
            count.see_swap(Swapped(0, 0, 0, ace))
        assert count.chance_of_four(0, view) > count.chance_of_four(2, view)
        chances.append(count.chance_of_four(0, view))
    assert len(set(chances)) == 4


@pytest.mark.parametrize(
    ("hand", "centre", "set_aside", "expected"),
    [("AAKK", "6789", (), None), ("AAK6", "A789", (), "KA"), ("AAKK", "A789", (51,), "A7")],
)
def test_a_bot_collects_only_ranks_that_can_still_be_completed(hand, centre, set_aside, expected):
    view = hunting({0: hand}, top=centre).match.view(0)
    count = Count(LEVELS["hard"]._replace(counts=1), Random(0))
    count.see_set_aside(set_aside, view.hand)
    swap = count.best_swap(view)
    assert (swap and ranks((swap.give, swap.take))) == expected


def test_bots_swap_at_a_human_pace_and_sign_only_with_four_of_a_kind():
    for match in played(["hard", "hard"], 10):
        changed, fidgets = 0, set()
        for (_, state), move in zip(pairwise(match.history()), match.log, strict=True):
            if isinstance(state.table.event, TurnedUp):
                changed = move.at
            if isinstance(move.action, Swap):
                assert move.at - changed > 1000
            if isinstance(move.action, Make):
                fidgets.add(move.actor)
                if move.action.gesture == state.signs[move.actor % 2]:
                    assert four_of_a_kind(state.hands[move.actor])
        assert fidgets == {0, 1, 2, 3}


def test_a_hard_team_beats_an_easy_one_from_either_side():
    assert figures(played(["hard", "easy"], 40), 2).tally.wins[0] >= 30
    assert figures(played(["easy", "hard"], 40), 2).tally.wins[1] >= 30


@pytest.mark.parametrize("teams", [2, 3, 4])
def test_rounds_last_about_a_minute_at_every_table(teams):
    found = figures(played(["medium"] * teams, 25), teams)
    assert found.tally.finished == 25
    assert 30 <= found.median_round_seconds <= 120


def test_a_kept_sign_is_countered_more_and_more_unless_hidden_or_changed():
    def rates(**habits):
        team = LEVELS["hard"]._replace(**habits)
        return countered_rates(played(["team", "hard"], 80, cast={"team": team}))

    early, _, late = rates(decoys=0, sign_life=None)
    assert late > 2 * early
    assert rates(decoys=1, sign_life=None)[-1] < 0.85 * late
    assert rates(decoys=0, sign_life=0)[-1] < 0.5 * late


def test_every_kind_of_ending_occurs():
    assert all(figures(played(["easy", "medium"], 150), 2).endings.values())


@pytest.mark.parametrize("moves", [1, 60, 333])
def test_resumed_bots_play_on_as_if_never_stopped(moves):
    whole = bot_match(["hard", "medium"], seed=4)
    whole.finish()
    resumed = Match(whole.match.rules)
    for move in whole.match.log[:moves]:
        resumed.play(move)
    seat_bots(resumed).finish()
    assert resumed.log == whole.match.log


def test_the_debrief_shows_what_the_bots_really_believed():
    runner = bot_match(["hard", "easy", "medium"], seed=2)
    runner.finish()
    report = debrief(runner.match)
    assert [round_.result for round_ in report.rounds] == list(runner.match.state.table.results)
    assert report.rounds[-1].signs == runner.match.state.signs
    assert {guess.chance for guess in report.rounds[0].guesses} == {EVEN}
    assert len(report.rounds[-1].guesses) == 12
    for seat, team, gesture, chance in report.rounds[-1].guesses:
        belief = runner.bots[seat].cracker.beliefs[team]
        assert belief[gesture] == max(belief.values()) == chance


def with_person_at(seat):
    return tuple(Player(str(other), None if other == seat else "hard") for other in range(4))


@pytest.mark.parametrize("seat", range(4))
def test_a_person_at_any_seat_chooses_the_sign_and_a_bot_can_take_over_in_mid_round(seat):
    setup = Setup(5, with_person_at(seat), Options(target=2))
    runner = seat_bots(Match(KemsRules(setup)))
    runner.advance(0)
    assert runner.match.awaited == (seat,)
    runner.act(seat, Agree(Gesture.WINK))
    runner.advance(4000)
    assert runner.match.view((seat + 2) % 4).sign is Gesture.WINK
    runner.seat(seat, bot_for(setup, seat, "hard"))
    assert runner.finish()
    assert any(move.actor == seat and isinstance(move.action, Swap) for move in runner.match.log)
    assert {guess.seat for guess in debrief(runner.match).last_guesses} == {0, 1, 2, 3} - {seat}


@pytest.mark.parametrize("seat", range(4))
def test_the_practice_is_the_same_from_any_seat(seat):
    runner = practice(with_person_at(seat))
    new_round(runner)
    runner.advance(4000)
    view = runner.match.view(seat)
    assert (ranks(view.hand), ranks(view.table.centre)) == ("9JAA", "TA2K")
    runner.act(seat, Make(Gesture.EAR))
    runner.advance(2000)
    assert runner.match.state.table.results[0].caller == (seat + 2) % 4
