"""The full screen, with its clock held still. Snapshots show the sample save, not live bots."""

from pathlib import Path

import pytest

from qamoki_cli.tui.replaying import Replaying
from qamoki_cli.tui.windows import match_window, menu_window, replay_window
from qamoki_nlp.engine.saves import read_save
from qamoki_nlp.games.kems.actions import Contre, Gesture, Make, Swap
from qamoki_nlp.games.kems.setup import Options
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.kems.guide import KemsGuide
from qamoki_nlp.host.kems.menu import KemsMenu, lone_person
from qamoki_nlp.host.replay import Replay
from qamoki_nlp.host.seating import named
from qamoki_nlp.host.tables import new_kems, open_save
from qamoki_nlp.language import Language
from tests.cli.tui.piloting import after, steps
from tests.games.kems.tables import ranks
from tests.host.hosts import kems_host

SAMPLE = Path(__file__).parents[3] / "games" / "kems" / "save-format-1.jsonl"
FR, EN = Language.FR, Language.EN


def busy(count):
    host = kems_host({0: "QQ9A", count // 2: "KKKK"}, "TJQ6", count, beginner=True)
    runner, state = host.game.hands, host.game.match.state
    runner.act(1, Swap(state.hands[1][0], state.table.centre[0]))
    runner.advance(1500)
    runner.act(count // 2, Make(Gesture.EAR if count == 4 else Gesture.YAWN))
    runner.act(count - 1, Make(Gesture.STRETCH))
    return host


def sample(moves=None):
    save = read_save(SAMPLE)
    return open_save(save._replace(moves=save.moves[:moves]))


def fresh():
    return Host(new_kems(1, named(lone_person(("medium", "easy")), FR), Options()))


SCREENS = {
    "menu": lambda: (menu_window(KemsMenu(Options(beginner=True), FR)), []),
    "guide": lambda: (match_window(Host(KemsGuide(FR)), FR), [4000, "1"]),
    "first-sign": lambda: (match_window(fresh(), FR), ["n"]),
    "partner-signs": lambda: (match_window(busy(4), FR), ["space", "3"]),
    "eight-contre": lambda: (match_window(busy(8), EN), ["space", "c"]),
    "match-over": lambda: (match_window(Host(sample()), FR), []),
    "replay": lambda: (replay_window(Replay(sample(), EN)), ["right"] * 12),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, name):
    app, script = SCREENS[name]()
    assert snap_compare(app, run_before=steps(*script))


@pytest.mark.parametrize("keys", ["&(é-\"è'_", "&(É-\"È'_"], ids=["plain", "caps-lock"])
def test_azerty_keys_swap_without_shift(keys):
    host = kems_host(top="TJQK")
    after(match_window(host, FR), "space", *keys)
    assert ranks(host.game.match.state.hands[0]) == "TJQK"


def test_the_mouse_swaps_gestures_and_calls():
    host = kems_host(top="TJQK")
    clicks = ["Reprendre"], [" 3 "], [" R "], ["★oreille"], ["P3"], ["P3"]
    after(match_window(host, FR), *clicks)
    match = host.game.match
    assert ranks(match.state.hands[0]) == "2K45"
    assert [move.action for move in match.log[-2:]] == [Make(Gesture.EAR), Contre(3)]


@pytest.mark.parametrize("script", [["?"], [(60, 20), "k"]])
def test_the_match_waits_behind_the_help_and_in_a_small_window(script):
    host = kems_host()
    before = host.now, host.moves
    after(match_window(host, FR), "space", *script, 1000)
    assert (host.now, host.moves) == before


def test_the_debrief_opens_once_the_match_is_over():
    assert "soupçons" in after(match_window(Host(sample()), FR), "enter")


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (140, 45)])
@pytest.mark.parametrize("count", [4, 6, 8])
def test_no_seat_is_cut_off(count, size):
    screen = after(match_window(busy(count), FR), "space", size=size)
    assert screen.count("╭") == screen.count("╰") == screen.count("╯") == count + 1


def test_a_replay_plays_to_the_end_and_jumps_by_rounds():
    replaying = Replaying(Replay(sample(), EN))
    for command, round_ in (("next round", "round 2"), ("last round", "round 1")):
        replaying.run(replaying.frame().commands[command])
        assert round_ in replaying.frame().scene.board.facts
    replaying.let_pass(3_600_000)
    assert replaying.paused
    assert "Victory" in replaying.frame().line.text


@pytest.mark.parametrize("moves", [0, 40])
def test_the_replay_of_an_unfinished_match_keeps_its_secrets(moves):
    replay = Replay(sample(moves), EN)
    assert not any(seat.hand or seat.signing for seat in replay.scene(-1).board.seats)
    assert replay.review() == []


def test_the_menu_offers_only_tables_that_can_be_played():
    menu = KemsMenu(Options(beginner=True), FR)
    after(menu_window(menu), "left", "down", "down", "down", "right", "up", "up", "right", "enter")
    assert [seat.level for seat in menu.seats()] == [None, *["hard"] * 5]
    assert menu.options() == Options(cards=52, beginner=False)
