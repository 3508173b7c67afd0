import pytest

from qamoki_nlp.engine.match import Match, Move
from qamoki_nlp.engine.rules import ONLOOKER, IllegalMoveError
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.kems import refusals
from qamoki_nlp.games.kems.actions import (
    Agree,
    Contre,
    DoubleKems,
    Gesture,
    Kems,
    Make,
    Ready,
    Swap,
    TimeUp,
)
from qamoki_nlp.games.kems.cards import most_alike, pack
from qamoki_nlp.games.kems.rules import LAST_CALL_TIME, LULL, KemsRules
from qamoki_nlp.games.kems.table import GESTURE_TIME, Phase
from tests.games.kems.tables import huddle, hunting, people, ranks


def table(runner):
    return runner.match.state.table


def swap(runner, seat, give=0, take=0):
    return Swap(runner.match.state.hands[seat][give], table(runner).centre[take])


def refusal(runner, seat, action):
    before = runner.match.state
    with pytest.raises(IllegalMoveError) as refused:
        runner.act(seat, action)
    assert runner.match.state == before
    return refused.value.reason


def test_the_usual_match_has_52_cards_and_goes_to_five():
    state = KemsRules(people()).start()
    assert (len(state.stock), state.table.target) == (52, 5)


def test_the_short_pack_runs_from_the_sevens_to_the_aces():
    assert ranks(pack(32)[::4]) == "789TJQKA"


@pytest.mark.parametrize(
    "setup",
    [people(2), people(5), people(10), people(6, cards=32), people(cards=40), people(target=0)],
)
def test_impossible_tables_are_refused(setup):
    with pytest.raises(QamokiError):
        KemsRules(setup)


@pytest.mark.parametrize("count", [4, 6, 8])
def test_partners_sit_opposite_each_other(count):
    seated = KemsRules(people(count)).start().table
    assert seated.teams == count // 2
    for seat in seated.seats:
        assert abs(seated.partner_of(seat) - seat) == count // 2
        assert set(seated.rivals_of(seat)) == set(seated.seats) - {seat, seated.partner_of(seat)}


@pytest.mark.parametrize(("count", "cards"), [(4, 52), (4, 32), (6, 52), (8, 52)])
def test_four_cards_each_and_three_of_a_kind_is_dealt_again(count, cards):
    rules = KemsRules(people(count, cards=cards))
    deals = [rules.deal(number) for number in range(200)]
    assert any(deal.redeals for deal in deals)
    assert len({deal.hands for deal in deals}) == 200
    for deal in deals:
        assert [len(hand) for hand in deal.hands] == [4] * count
        assert max(map(most_alike, deal.hands)) <= 2
        assert sorted(sum(deal.hands, deal.stock)) == list(pack(cards))


def test_four_cards_are_turned_up_and_everyone_may_act():
    runner = hunting(top="TJQK")
    assert (ranks(table(runner).centre), table(runner).stock) == ("TJQK", 32)
    assert runner.match.awaited == (0, 1, 2, 3)


def test_swaps_are_one_for_one_and_in_no_order():
    runner = hunting(top="TJQK")
    for seat, place in ((3, 0), (3, 1), (0, 2)):
        runner.act(seat, swap(runner, seat, place, place))
    assert [ranks(hand) for hand in runner.match.state.hands] == ["23Q5", "2345", "2345", "TJ45"]
    assert ranks(table(runner).centre) == "234K"


def test_the_earlier_swap_wins_the_card_and_the_loser_keeps_their_hand():
    runner = hunting()
    late = swap(runner, 0)
    runner.act(1, swap(runner, 1))
    assert refusal(runner, 0, late) is refusals.GONE


def test_one_must_put_down_a_card_already_held():
    runner = hunting()
    first, second, *_ = table(runner).centre
    assert refusal(runner, 0, Swap(first, second)) is refusals.NOT_IN_HAND
    assert refusal(runner, 0, Swap(first, first)) is refusals.NOT_IN_HAND


def test_when_all_are_ready_the_centre_is_set_aside_and_four_new_cards_come():
    runner = hunting(top="TJQKAAAA")
    late = swap(runner, 0)
    for seat in range(3):
        runner.act(seat, Ready())
    assert refusal(runner, 0, Ready()) is refusals.ALREADY_READY
    runner.act(3, Ready())
    assert (table(runner).centre, ranks(runner.match.state.aside)) == ((), "TJQK")
    assert refusal(runner, 0, late) is refusals.HUNT_CLOSED
    runner.step()
    assert ranks(table(runner).centre) == "AAAA"


def test_a_swap_lets_those_who_were_ready_think_again():
    runner = hunting()
    for seat in range(3):
        runner.act(seat, Ready())
    runner.act(3, swap(runner, 3))
    runner.act(3, Ready())
    assert table(runner).phase is Phase.HUNT


def test_the_hunt_closes_after_a_lull_that_only_a_swap_prolongs():
    runner = hunting()
    runner.advance(LULL - 1)
    runner.act(0, swap(runner, 0))
    runner.advance(LULL - 1)
    runner.act(1, Make(Gesture.TAP))
    assert table(runner).phase is Phase.HUNT
    runner.advance(1)
    assert table(runner).phase is Phase.CHANGE


def to_last_call(runner):
    while table(runner).phase is not Phase.LAST_CALL:
        runner.step()
    runner.advance(LAST_CALL_TIME - 1)


def test_an_exhausted_stock_leaves_a_last_call():
    runner = hunting({2: "AAAA"})
    to_last_call(runner)
    assert len(runner.match.state.aside) == 36
    runner.act(0, Kems())
    assert table(runner).scores == (1, 0)


def test_without_a_last_call_the_round_is_void():
    runner = hunting({2: "AAAA"})
    to_last_call(runner)
    runner.advance(1)
    assert (table(runner).phase, table(runner).scores) == (Phase.HUDDLE, (0, 0))
    assert table(runner).results[-1].call is None


@pytest.mark.parametrize(
    ("hands", "call", "right", "scores"),
    [
        ({2: "AAAA"}, Kems(), True, (1, 0)),
        ({0: "KKKK", 2: "AAAA"}, Kems(), True, (1, 0)),
        ({2: "AAAK"}, Kems(), False, (0, 1)),
        ({0: "AAAA"}, Kems(), False, (0, 1)),
        ({0: "KKKK", 2: "AAAA"}, DoubleKems(), True, (2, 0)),
        ({2: "AAAA"}, DoubleKems(), False, (0, 1)),
        ({0: "AAAA"}, DoubleKems(), False, (0, 1)),
        ({1: "AAAA"}, Contre(1), True, (1, 0)),
        ({1: "AAAK"}, Contre(1), False, (0, 1)),
        ({3: "AAAA"}, Contre(1), False, (0, 1)),
        ({3: "AAAA"}, Kems(), True, (1, 0, 0)),
        ({}, Kems(), False, (0, 1, 1)),
        ({}, DoubleKems(), False, (0, 1, 1, 1)),
        ({5: "AAAA"}, Contre(5), True, (1, 0, 0)),
        ({}, Contre(5), False, (0, 0, 1)),
        ({}, Contre(5), False, (0, 1, 0, 0)),
    ],
)
def test_a_call_is_settled_by_the_cards_alone(hands, call, right, scores):
    runner = hunting(hands, count=2 * len(scores))
    runner.act(0, call)
    result = table(runner).results[-1]
    assert (result.right, table(runner).scores) == (right, scores)
    assert result.hands == runner.match.state.hands


def test_the_first_call_ends_the_round():
    runner = hunting({2: "AAAA"})
    runner.act(1, Contre(2))
    assert refusal(runner, 0, Kems()) is refusals.NOT_NOW
    assert table(runner).scores == (0, 1)


@pytest.mark.parametrize("accused", [0, 2, 4, -1])
def test_a_contre_names_an_opponent(accused):
    assert refusal(hunting(), 0, Contre(accused)) is refusals.NOT_A_RIVAL


def test_the_match_ends_at_the_agreed_target():
    runner = hunting({0: "KKKK", 2: "AAAA"}, target=3)
    runner.act(0, DoubleKems())
    assert runner.match.outcome is None
    huddle(runner)
    runner.act(2, DoubleKems())
    assert (runner.match.outcome.winners, runner.match.outcome.turns) == ((0, 2), 2)


def test_teams_that_reach_the_target_together_share_the_win():
    runner = hunting(count=6, target=1)
    runner.act(0, Kems())
    assert runner.match.outcome.winners == (1, 2, 4, 5)


def test_a_player_cannot_swap_or_gesture_while_gesturing_but_can_call():
    runner = hunting()
    runner.act(0, Make(Gesture.EAR))
    runner.advance(GESTURE_TIME - 1)
    assert refusal(runner, 0, swap(runner, 0)) is refusals.HANDS_BUSY
    assert refusal(runner, 0, Make(Gesture.TAP)) is refusals.HANDS_BUSY
    runner.advance(1)
    runner.act(0, swap(runner, 0))
    runner.act(0, Make(Gesture.TAP))
    runner.act(0, Kems())
    assert table(runner).results


def test_everyone_sees_a_gesture_even_a_fake_sign():
    runner = hunting()
    runner.act(0, Make(Gesture.EAR))
    for seat in (0, 1, 2, 3, ONLOOKER):
        assert runner.match.view(seat).table.gestures[0].gesture is Gesture.EAR


def test_a_sign_changes_between_rounds_only():
    runner = hunting()
    assert refusal(runner, 0, Agree(Gesture.TAP)) is refusals.SIGN_IS_FIXED
    runner.act(0, Kems())
    runner.act(0, Agree(Gesture.TAP))
    assert [runner.match.view(seat).sign for seat in (0, 1, 2, 3, ONLOOKER)] == [
        *[Gesture.TAP, Gesture.NOSE] * 2,
        None,
    ]


def test_a_rival_sees_the_same_match_whether_a_gesture_is_the_sign_or_not():
    def seen_by_rivals(signs):
        runner = Runner(Match(KemsRules(people())), {})
        for sign in signs:
            for seat in range(4):
                runner.act(seat, Agree(Gesture.NOSE if seat % 2 else sign))
            runner.act(2, Make(Gesture.EAR))
            runner.act(0, Kems())
        rules = runner.match.rules
        return [rules.view(s, seat) for s in runner.match.history() for seat in (1, 3, ONLOOKER)]

    kept = seen_by_rivals([Gesture.EAR, Gesture.EAR])
    assert kept == seen_by_rivals([Gesture.TAP, Gesture.WINK])


def test_no_player_can_ring_the_clock():
    runner = hunting()
    with pytest.raises(IllegalMoveError):
        runner.match.play(Move(table(runner).deadline, 0, TimeUp()))


def test_two_people_of_a_team_must_name_the_same_sign():
    runner = Runner(Match(KemsRules(people())), {})
    for seat, sign in ((1, Gesture.TAP), (3, Gesture.TAP), (0, Gesture.EAR), (2, Gesture.WINK)):
        runner.act(seat, Agree(sign))
    assert (runner.match.awaited, runner.match.view(0).sign) == ((0,), Gesture.WINK)
    runner.act(0, runner.match.default_action(0))
    assert runner.match.view(0).table.playing
