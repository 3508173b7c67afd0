"""The full screen, with its clock held still. Snapshots show the sample save, not live bots."""

import asyncio
from pathlib import Path

import pytest

from qamoki_cli.fronts import kems as front
from qamoki_cli.fronts.kems_host import Host
from qamoki_cli.fronts.kems_table import TableChoice
from qamoki_cli.tui.app import GameApp
from qamoki_cli.tui.kems import board
from qamoki_cli.tui.kems.controls import Controls
from qamoki_cli.tui.kems.guide import Guide
from qamoki_cli.tui.kems.menu import Menu
from qamoki_cli.tui.kems.replaying import Replay
from qamoki_cli.tui.shared import Page
from qamoki_cli.tui.widgets import width_of
from qamoki_nlp.bots.kems.simulation import bot_match
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.engine.saves import read_save
from qamoki_nlp.games.kems.actions import Contre, Gesture, Make, Swap
from qamoki_nlp.games.kems.rules import KemsRules
from qamoki_nlp.games.kems.setup import Options
from qamoki_nlp.language import Language
from tests.games.kems.tables import hunting, ranks

SAMPLE = Path(__file__).parents[3] / "games" / "kems" / "save-format-1.jsonl"
CHOICE = TableChoice(Options(beginner=True), ("medium", "easy"), Language.FR)


@pytest.fixture(autouse=True)
def still_clock(monkeypatch):
    monkeypatch.setattr(board, "TICK", 3600)


def window(driver):
    return GameApp(board.Board(driver))


def playing(runner, language=Language.FR):
    controls = Controls(Host(runner, language))
    controls.paused = False
    return controls


def drive(app, script, size=(80, 24)):
    async def run():
        async with app.run_test(size=size) as pilot:
            await script(pilot)

    asyncio.run(run())


def busy(count):
    runner = hunting({0: "QQ9A", count // 2: "KKKK"}, "TJQ6", count, beginner=True)
    state = runner.match.state
    runner.act(1, Swap(state.hands[1][0], state.table.centre[0]))
    runner.advance(1500)
    runner.act(count // 2, Make(Gesture.EAR if count == 4 else Gesture.YAWN))
    runner.act(count - 1, Make(Gesture.STRETCH))
    return runner


def sample(moves=None):
    whole = front.load(read_save(SAMPLE))
    match = Match(whole.rules)
    for move in whole.log[:moves]:
        match.play(move)
    return match


def guided():
    guide = Guide(CHOICE)
    guide.let_pass(3000)
    guide.let_pass(1000)
    return guide


SCREENS = {
    "menu": lambda: (GameApp(Menu(CHOICE)), []),
    "guide": lambda: (window(guided()), ["1"]),
    "first-sign": lambda: (window(playing(Runner(Match(KemsRules(CHOICE.setup(1))), {}))), ["n"]),
    "partner-signs": lambda: (window(playing(busy(4))), ["3"]),
    "eight-contre": lambda: (window(playing(busy(8), Language.EN)), ["c"]),
    "match-over": lambda: (window(playing(Runner(sample(), {}))), []),
    "replay": lambda: (window(Replay(sample(), Language.EN)), ["right"] * 12),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, name):
    app, keys = SCREENS[name]()
    assert snap_compare(app, press=keys)


def test_azerty_keys_swap_without_shift():
    controls = playing(hunting(top="TJQK"))
    drive(window(controls), lambda pilot: pilot.press("&", "(", "é", "-", '"', "è", "'", "_"))
    assert ranks(controls.host.view.hand) == "TJQK"


def test_the_mouse_swaps_gestures_and_calls():
    controls = playing(hunting(top="TJQK"))

    async def script(pilot):
        for offset in ((34, 16), (50, 9), (2, 22), (70, 8), (70, 8)):
            await pilot.click(offset=offset)
            await pilot.pause()

    drive(window(controls), script)
    assert ranks(controls.host.view.hand) == "2K45"
    assert [move.action for move in controls.match.log[-2:]] == [Make(Gesture.EAR), Contre(3)]


@pytest.mark.parametrize(("size", "keys"), [((80, 24), ["?"]), ((60, 20), ["k"])])
def test_the_match_waits_behind_the_help_and_in_a_small_window(size, keys):
    controls = playing(hunting())
    app, before = window(controls), controls.host.runner.now

    async def script(pilot):
        await pilot.press(*keys)
        app.first.let_pass(1000)

    drive(app, script, size)
    assert (controls.host.runner.now, controls.table.playing) == (before, True)


def test_the_debrief_opens_once_the_match_is_over():
    app = window(playing(Runner(sample(), {})))

    async def script(pilot):
        await pilot.press("enter")
        assert isinstance(app.screen, Page)
        assert "soupçons" in app.export_screenshot()

    drive(app, script)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("teams", [2, 3, 4])
def test_every_moment_of_a_match_fits_80_by_24(teams, language):
    runner = bot_match(["hard"] * teams, seed=teams, options=Options(target=2))
    runner.finish()
    replay = Replay(runner.match, language)
    for _ in replay.steps:
        rows = board.felt.felt(replay.scene(), replay.narrator, 80, 19)
        assert len(rows) == 19
        assert max(map(width_of, rows)) == 80
        replay.press("right")


def test_a_replay_plays_to_the_end_and_jumps_by_rounds():
    replay = Replay(sample(), Language.EN)
    replay.press("pagedown")
    assert replay.scene().view.table.round == 2
    replay.press("pageup")
    assert replay.scene().view.table.round == 1
    replay.let_pass(3_600_000)
    assert replay.paused
    assert "Victory" in replay.scene().prompt.line.text


@pytest.mark.parametrize("moves", [0, 40])
def test_the_replay_of_an_unfinished_match_keeps_its_secrets(moves):
    replay = Replay(sample(moves), Language.EN)
    replay.press("end")
    replay.press("enter")
    assert (replay.scene().hands, replay.scene().signing, replay.wants_debrief) == ((), (), False)


def test_the_menu_offers_only_tables_that_can_be_played():
    app = GameApp(Menu(CHOICE))
    keys = ["left", "down", "down", "down", "right", "up", "up", "right", "enter"]
    drive(app, lambda pilot: pilot.press(*keys))
    assert app.return_value.levels == ("hard",) * 3
    assert app.return_value.options == Options(cards=52, beginner=False)
