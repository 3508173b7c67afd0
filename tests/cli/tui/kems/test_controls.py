"""Keys and time, without a screen."""

import pytest
from msgspec.structs import replace

from qamoki_cli.tui.kems.controls import AFTER_A_ROUND, AFTER_A_SWAP, AFTER_NEW_CARDS, KemsControls
from qamoki_cli.tui.kems.screen import KemsScreen
from qamoki_nlp.games.kems.actions import Agree, Contre, Gesture, Kems, Make, Swap
from qamoki_nlp.games.kems.rules import CHANGE_TIME, LULL
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.kems.guide import KemsGuide
from qamoki_nlp.language import Language
from tests.games.kems.tables import ranks
from tests.host.hosts import kems_host


class Controls(KemsControls):
    """Does the screen's part: it draws after each change, and finds the command of a key."""

    @property
    def match(self):
        return self.host.game.match

    @property
    def table(self):
        return self.match.state.table

    def let_pass(self, elapsed):
        super().let_pass(elapsed)
        self.frame()

    def press(self, key):
        commands = self.frame().commands
        names = [name for name, keys in KemsScreen.KEYS.items() if key in keys.split(",")]
        if possible := [commands[name] for name in names if name in commands]:
            self.run(possible[0])
        self.frame()


def seated(hands=None, top="TJQKAAAA", **options):
    """The test plays the other seats. The person's sign is the ear."""
    controls = Controls(kems_host(hands, top, **options), Language.EN)
    controls.press("space")  # a round in progress opens paused
    return controls


def press(controls, *keys):
    for key in keys:
        controls.press(key)


def other(controls, seat, action):
    controls.host.game.hands.act(seat, action)
    controls.frame()


def rival_takes(controls, place):
    other(controls, 1, Swap(controls.match.state.hands[1][0], controls.table.centre[place]))


def own_moves(controls):
    return [move.action for move in controls.match.log[1:] if move.actor == 0]


def test_two_keys_put_a_card_down_and_take_another():
    controls = seated()
    press(controls, "2", "7")
    assert (ranks(controls.match.state.hands[0]), ranks(controls.table.centre)) == ("2Q45", "TJ3K")


def test_nothing_is_taken_before_a_card_is_put_down():
    controls = seated()
    press(controls, "7", "1", "1", "7")
    assert own_moves(controls) == []
    assert "put down first" in controls.frame().line.text


@pytest.mark.parametrize("late", range(0, CHANGE_TIME + AFTER_NEW_CARDS, 100))
def test_keys_that_straddle_a_change_of_cards_make_no_move(late):
    controls = seated()
    controls.let_pass(LULL - 100)
    controls.press("1")
    for _ in range(1 + late // 100):
        controls.let_pass(100)
    press(controls, "5", "space", "2", "6")
    assert own_moves(controls) == []


def test_a_key_held_down_through_a_change_takes_nothing():
    controls = seated()
    controls.let_pass(LULL)
    controls.press("1")
    for _ in range(100):
        controls.press("5")
        controls.let_pass(30)
    assert own_moves(controls) == []


def test_a_card_picked_during_the_change_can_be_swapped_once_the_new_ones_are_seen():
    controls = seated()
    controls.let_pass(LULL)
    controls.press("1")
    controls.let_pass(CHANGE_TIME)
    controls.let_pass(AFTER_NEW_CARDS)
    controls.press("5")
    assert ranks(controls.match.state.hands[0]) == "A345"


def test_losing_a_race_does_not_take_the_card_left_in_its_place():
    controls = seated()
    controls.press("1")
    rival_takes(controls, 0)
    controls.let_pass(AFTER_A_SWAP - 1)
    controls.press("5")
    assert own_moves(controls) == []
    assert controls.frame().line.text == "Too late: P1 took 10♠."
    press(controls, "1", "6")
    assert ranks(controls.match.state.hands[0]) == "J345"


def test_keys_meant_for_the_round_neither_change_the_sign_nor_skip_the_result():
    controls = seated()
    other(controls, 1, Kems())
    controls.let_pass(AFTER_A_ROUND - 1)
    press(controls, "t", "k", "enter")
    assert (own_moves(controls), controls.sign) == ([], Gesture.EAR)
    controls.let_pass(1)
    press(controls, "t", "enter")
    assert own_moves(controls) == [Agree(Gesture.TAP)]


def test_hands_are_shown_between_rounds_only():
    controls = seated()
    assert not any(seat.hand for seat in controls.board.seats)
    controls.press("k")
    other(controls, 1, Agree(Gesture.TAP))
    shown = [[card.id for card in seat.hand.cards] for seat in controls.board.seats]
    assert shown == list(map(sorted, controls.match.state.hands))


def test_a_contre_stops_time_and_aims_at_the_last_rival_who_gestured():
    controls = seated(count=6, top="")
    other(controls, 4, Make(Gesture.TAP))
    controls.let_pass(2000)
    before = controls.host.now
    press(controls, "c", "1", "5", "k")
    controls.let_pass(10_000)
    assert (controls.accused, controls.host.now, own_moves(controls)) == (4, before, [])
    press(controls, "escape", "c", "left", "enter")
    assert own_moves(controls) == [Contre(2)]


@pytest.mark.parametrize("key", ["p", "escape", "q"])
def test_a_pause_stops_time_and_moves(key):
    controls = seated()
    before = controls.host.now
    press(controls, key, "k", "e", "1", "5")
    controls.let_pass(10_000)
    assert (controls.host.now, own_moves(controls), controls.left) == (before, [], False)
    controls.press("q")
    assert controls.left


def test_the_speed_scales_the_clock():
    controls = seated()
    before = controls.host.now
    press(controls, "down", "down")
    controls.let_pass(1000)
    press(controls, *["up"] * 5)
    controls.let_pass(1000)
    assert controls.host.now - before == 500 + 3000


@pytest.mark.parametrize(("beginner", "moves"), [(True, 0), (False, 1)])
def test_a_beginner_is_spared_a_double_that_cannot_be_right(beginner, moves):
    controls = seated(beginner=beginner)
    controls.press("d")
    assert len(own_moves(controls)) == moves


def seat_as_drawn(seat, gesture, beginner):
    """The seats and the prompt, with the gesture's own face and name left out."""
    controls = seated(beginner=beginner)
    other(controls, seat, Make(gesture))
    return [
        replace(each, face="", caption="") for each in controls.board.seats
    ], controls.scene.prompt


@pytest.mark.parametrize(
    ("seat", "sign", "beginner", "alike"),
    [
        (1, Gesture.NOSE, False, True),
        (1, Gesture.NOSE, True, True),
        (1, Gesture.EAR, True, True),
        (2, Gesture.EAR, False, True),
        (2, Gesture.EAR, True, False),
    ],
)
def test_only_the_beginners_aid_tells_a_sign_from_a_fidget(seat, sign, beginner, alike):
    fidget = seat_as_drawn(seat, Gesture.TAP, beginner)
    assert (seat_as_drawn(seat, sign, beginner) == fidget) is alike


def test_the_guided_round_waits_refuses_mistakes_and_teaches_each_call():
    guide = Controls(Host(KemsGuide(Language.EN)), Language.EN)

    def wait(seconds):
        for _ in range(seconds * 10):
            guide.let_pass(100)

    wait(60)
    before = guide.match.state
    press(guide, "k", "space", "e", "1", "5", "3", "6")
    assert guide.match.state == before
    assert guide.frame().line.text.startswith("Not just yet. The goal")
    press(guide, "1", "6", "space")
    wait(3)
    press(guide, "2", "7", "e")
    wait(3)
    guide.press("enter")
    wait(5)
    guide.press("k")
    assert guide.table.scores == (1, 0)
    wait(3)
    guide.press("k")
    wait(2)
    guide.press("enter")
    wait(4)
    press(guide, "c", "right", "enter", "c", "enter")
    assert (guide.table.scores, guide.host.over) == ((3, 0), True)
    wait(1)
    guide.press("enter")
    assert guide.goes_on


def test_the_hunt_is_not_said_to_be_closed_once_new_cards_are_up():
    controls = seated()
    controls.let_pass(LULL)
    press(controls, "1", "5")
    assert controls.frame().line.text == "The hunt is closed."
    controls.let_pass(CHANGE_TIME)
    assert controls.table.centre
    assert "closed" not in controls.frame().line.text
