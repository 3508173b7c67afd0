"""The full screen, driven by keys and clicks while its clock is held still."""

import asyncio
from pathlib import Path

import pytest

from qamoki_cli.fronts.qamoki_host import Host
from qamoki_cli.fronts.qamoki_table import TableChoice
from qamoki_cli.tui.app import GameApp
from qamoki_cli.tui.qamoki import playing
from qamoki_cli.tui.qamoki.menu import Menu
from qamoki_cli.tui.qamoki.replaying import ReplayBoard
from qamoki_nlp.engine.saves import read_save
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.games.qamoki.setup import Jokers, Options, Variant
from qamoki_nlp.language import Language
from tests.games.qamoki.tables import KNOWLEDGE
from tests.games.qamoki.tables import FirstEditionTable as Table

ALONE = None, "greedy"
HAND = "kalumet bogota taboulé surmoki pasmoki mélodie"
CENTRE = "baraka colombie makaron périgord"


@pytest.fixture(autouse=True)
def still_clock(monkeypatch):
    monkeypatch.setattr(playing, "TICK", 3600)
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture
def seated(referee):
    return lambda table, language=Language.EN: GameApp(
        playing.MatchBoard(Host(table.match, KNOWLEDGE, referee, language), speed=1)
    )


def menu(language=Language.EN):
    return GameApp(Menu(TableChoice(Options(), ("",), ("medium",) * 3, language)))


def replay(name):
    save = read_save(
        Path(__file__).parents[3] / "games" / "qamoki" / "samples" / f"{name}-v1.jsonl"
    )
    return GameApp(ReplayBoard(save.match(QamokiRules), Language.FR))


def lines_of(app):
    return [strip.text for strip in app.screen._compositor.render_strips()]


def steps(*script):
    """Keys, milliseconds to let pass, ["text"] to click, or a new (width, height)."""

    async def run(pilot):
        for step in script:
            await pilot.pause()
            if isinstance(step, str):
                await pilot.press(step)
            elif isinstance(step, tuple):
                await pilot.resize_terminal(*step)
            elif isinstance(step, list):
                y, line = next(
                    found for found in enumerate(lines_of(pilot.app)) if step[0] in found[1]
                )
                await pilot.click(offset=(line.index(step[0]), y))
            else:
                for _ in range(step // 100):
                    pilot.app.first.let_pass(100)
        await pilot.pause()

    return run


def after(app, *script, size=(80, 24)):
    async def run():
        async with app.run_test(size=size) as pilot:
            await steps(*script)(pilot)
            return "\n".join(lines_of(app)).replace("\u00a0", " ") if app.screen_stack else ""

    return asyncio.run(run())


def crowded(piles=26):
    return Table(
        [HAND, *["_ _"] * 7], f"{CENTRE} {'_ ' * piles}", stock="_", levels=[None, *["easy"] * 7]
    )


@pytest.mark.parametrize(
    "script",
    [
        ("1", "s", "1", "right", "i"),
        ("ampersand", "S", "ampersand", "right", "I"),
        ("right", "enter", "enter", "right", "enter", "right", "i"),
        (["KA·LU·MET"], ["On it"], ["BO·GO·TA"], ["CO·LOM·BIE"], ["Beside it"]),
        ("h", "enter", "h", "enter"),
    ],
    ids=["digits", "azerty-caps-lock", "arrows", "mouse", "hints"],
)
def test_a_match_is_won_by_any_means(seated, script):
    table = Table(["kalumet bogota", "_"], "makaron colombie", levels=ALONE)
    assert "The match is over" in after(seated(table), *script, 2000)
    assert table.tops == ["kalumet", "colombie", "bogota"]


def test_a_wrong_syllable_is_explained_and_the_card_stays_in_hand(seated):
    table = Table(["mélodie", "_"], "baraka", levels=ALONE)
    screen = after(seated(table), "1", "enter")
    assert "share no syllable" in screen
    assert "press I" in screen
    assert table.match.log == []


def test_bots_play_one_card_at_a_time_and_wait_for_a_contest(seated):
    table = Table(["_", "kalumet bogota _"], "makaron colombie", levels=ALONE)
    assert "BOGOTA" not in after(seated(table), "p", 2000)
    assert table.tops[0] == "kalumet"
    assert "Do you contest?" in after(seated(table), 60_000)
    assert "The referee accepts" in after(seated(table), "c", 1200)


def test_a_word_is_announced_and_stays_text(seated):
    table = Table(["pasmoki camembert", "_"], "périgord", levels=ALONE, jokers=Jokers.EXPERT)
    assert "“[b]q”" in after(seated(table), "1", "enter", "enter", *"[b]q", "enter", 100)
    after(seated(table), "1", "enter", "2", *"normandie", "enter", 100)
    assert table.match.outcome


def test_hands_are_hidden_between_turns_and_during_contests(seated):
    table = Table(["bogota mélodie", "kimono"], "colombie", turn_time=10)
    scripts = [60_000], ["enter"], ["enter", "1", "i"], ["enter", "enter", "p"], ["enter"]
    screens = [after(seated(table), *script) for script in scripts]
    shown = [[word for word in ("MÉ·LO·DIE", "KI·MO·NO") if word in text] for text in screens]
    assert shown == [[], ["MÉ·LO·DIE"], [], [], ["KI·MO·NO"]]


def test_the_turn_clock_runs_but_not_behind_the_help(seated):
    table = Table(["_", "_"], "baraka", levels=ALONE, turn_time=10)
    assert " 7 s " in after(seated(table), 3000, "question_mark", 60_000, "escape")
    assert "You run out of time." in after(seated(table), 10_000)


def test_viv_moves_reserve_and_centre_cards(seated):
    reserves = ["taboulé", "karibou makaron"]
    table = Table(["_", "_"], "baraka _ _ _", reserves, levels=ALONE, variant=Variant.VIV)
    after(seated(table), ["TA·BOU·LÉ"], ["KA·RI·BOU"], ["BA·RA·KA"], ["MA·KA·RON"])
    assert table.reserve(1) == ["karibou/taboulé", "makaron/baraka"]


def test_in_proko_playing_on_lets_a_card_stand(seated):
    table = Table(["bogota _", "kimono _"], "colombie judoka", levels=ALONE, variant=Variant.PROKO)
    after(seated(table), "1", 2000, "enter", 100)
    assert table.tops == ["colombie", "judoka", "kimono", "bogota"]


def test_in_proko_a_card_that_replaces_the_target_is_not_played_on(seated):
    table = Table(["bogota", "_"], "_ " * 20, levels=ALONE, variant=Variant.PROKO)
    after(seated(table), "1", 31_000, "enter")
    assert table.state.turned_up
    assert (table.hand(), table.state.claim) == (["bogota"], None)


def test_proko_can_be_paused(seated):
    table = Table(["_", "kimono _"], "judoka", levels=ALONE, variant=Variant.PROKO)
    assert "Paused" in after(seated(table), "space", 60_000, "1", "x")
    assert table.match.log == []


def test_thirty_piles_and_eight_seats_fit_80_by_24(seated):
    table = crowded()
    screen = after(seated(table))
    assert all("·".join(pile.face.pieces) in screen for pile in table.state.centre)
    assert all(f"{name}:2" in screen for name in ("Bob", "Hal"))


def test_a_table_too_large_scrolls_to_the_cursor(seated):
    table = crowded(piles=70)
    last = "·".join(table.state.centre[-1].face.pieces)
    assert last not in after(seated(table))
    assert last in after(seated(table), "1", "up", "up", "left", "left", "down", "up", "up", "up")


def test_a_window_too_small_holds_the_match_until_it_grows(seated):
    table = Table(["_", "kalumet _"], "baraka", levels=ALONE)
    assert "Enlarge" in after(seated(table), "p", (40, 10), 10_000)
    assert table.tops == ["baraka"]
    assert "KA·LU·MET" in after(seated(table), (40, 10), (130, 40), 2000)


def test_a_move_that_cannot_be_saved_closes_the_screen(seated):
    def full_disk(move):
        raise OSError("No space left on device")

    table = Table(["kalumet _", "_"], "baraka", levels=ALONE)
    table.match.listeners.append(full_disk)
    after(app := seated(table), "p")
    assert "No space left" in str(app.first.failure)


def test_the_menu_only_offers_tables_that_can_be_played():
    app = menu()
    after(app, "down", "left", "enter")
    assert (len(app.return_value.people), app.return_value.levels) == (8, ())
    app = menu()
    after(
        app,
        "down",
        "right",
        "down",
        "down",
        "right",
        "down",
        "right",
        ["classic"],
        "right",
        "enter",
    )
    assert app.return_value.options.variant is Variant.PROKO
    assert len(app.return_value.players()) == 4


def test_a_replay_steps_both_ways():
    assert "gagne la partie" in after(replay("proko"), "end")
    assert after(replay("kid"), "right", "right", "left") == after(replay("kid"), "right")


SCREENS = {
    "menu": lambda seated: (menu(Language.FR), ["down"]),
    "aiming": lambda seated: (
        seated(Table([HAND, "_"], CENTRE, levels=ALONE), Language.FR),
        ["2", "right"],
    ),
    "contest": lambda seated: (
        seated(Table([HAND, "normandie"], CENTRE, levels=ALONE)),
        ["p", 2000],
    ),
    "vote": lambda seated: (
        seated(Table(["camembert", "_", "_"], "parmesan")),
        ["enter", "1", "i", "3", 1100],
    ),
    "curtain": lambda seated: (seated(Table([HAND, "_"], CENTRE), Language.FR), []),
    "announce": lambda seated: (
        seated(Table([HAND, "_"], CENTRE, levels=ALONE, jokers=Jokers.EXPERT)),
        ["4", "enter"],
    ),
    "crowded": lambda seated: (seated(crowded()), []),
    "help": lambda seated: (seated(Table([HAND, "_"], CENTRE), Language.FR), ["question_mark"]),
    "end": lambda seated: (seated(Table(["kalumet", "_"], CENTRE, levels=ALONE)), ["1", "s", 2000]),
    "replay-viv": lambda seated: (replay("viv"), ["end", "left"]),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, seated, name):
    app, script = SCREENS[name](seated)
    assert snap_compare(app, run_before=steps(*script))


def test_wide_screen_without_colour(snap_compare, seated, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    app = seated(Table([HAND, "_"], CENTRE, levels=ALONE))
    assert snap_compare(app, terminal_size=(120, 34), run_before=steps("1", "s", "1"))
