"""The full screen, driven by keys and clicks while its clock is held still."""

import datetime
from pathlib import Path

import pytest

from qamoki_cli.tui.windows import match_window, menu_window, replay_window
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.engine.saves import read_save
from qamoki_nlp.games.puzzle.rules import PuzzleRules
from qamoki_nlp.games.puzzle.setup import Idea, Setup
from qamoki_nlp.games.puzzle.solver import Step
from qamoki_nlp.games.qamoki.setup import Jokers, Options, Variant
from qamoki_nlp.host import storage
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.qamoki.guide import QamokiGuide
from qamoki_nlp.host.qamoki.menu import QamokiMenu
from qamoki_nlp.host.qamoki.puzzle import PuzzleGame
from qamoki_nlp.host.replay import Replay
from qamoki_nlp.host.tables import open_save
from qamoki_nlp.language import Language
from qamoki_nlp.referee.house import House
from qamoki_nlp.terms import Link
from tests.cli.tui.piloting import after, steps
from tests.games.qamoki.made_up import card
from tests.games.qamoki.tables import Table
from tests.host.hosts import hosted

SAMPLES = Path(__file__).parents[3] / "games" / "qamoki" / "samples"
ALONE = None, "greedy"
HAND = "kalumet bogota taboulé surmoki pasmoki mélodie"
CENTRE = "baraka colombie makaron périgord"


def seated(table, language=Language.EN):
    return match_window(hosted(table, store=storage.USERS_HOUSE), language)


def replay(name):
    return replay_window(Replay(open_save(read_save(SAMPLES / f"{name}-v1.jsonl")), Language.FR))


def puzzle():
    """KIMONO must go beside JUDOKA before CARIBOU covers it."""
    table = card("ju-do-ka"), card("ma-ca-ron")
    hand = card("ka-ri-bou"), card("ki-mo-no"), card("ta-bou-lé")
    solution = Step(3, 0, Link.IDEA), Step(2, 0, Link.SYLLABLE), Step(4, 2, Link.SYLLABLE)
    date, ideas = datetime.date(2027, 3, 1), (Idea((0, 3), accepted=True),)
    rules = PuzzleRules(Setup(date, (Player(""),), table, hand, ideas, solution))
    return match_window(Host(PuzzleGame(Match(rules))), Language.FR)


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
def test_a_match_is_won_by_any_means(script):
    table = Table(["kalumet bogota", "_"], "makaron colombie", levels=ALONE)
    assert "The match is over" in after(seated(table), *script, 2000)
    assert table.tops == ["kalumet", "colombie", "bogota"]


def test_a_wrong_syllable_is_explained_and_the_card_stays_in_hand():
    table = Table(["mélodie", "_"], "baraka", levels=ALONE)
    screen = after(seated(table), "1", "enter")
    assert "share no syllable" in screen
    assert "press I" in screen
    assert table.match.log == []


def test_bots_play_one_card_at_a_time_and_wait_for_a_contest():
    table = Table(["_", "kalumet bogota _"], "makaron colombie", levels=ALONE)
    assert "BOGOTA" not in after(seated(table), "p", 2000)
    assert table.tops[0] == "kalumet"
    assert "Let it stand" in after(seated(table), 60_000)
    assert "The referee accepts" in after(seated(table), "c", 5000)


def test_a_word_is_announced_and_stays_text():
    table = Table(["pasmoki camembert", "_"], "périgord", levels=ALONE, jokers=Jokers.EXPERT)
    assert "“[b]q”" in after(seated(table), "1", "enter", "enter", *"[b]q", "enter", 100)
    after(seated(table), "1", "enter", "2", *"normandie", "enter", 100)
    assert table.match.outcome


def test_hands_are_hidden_between_turns_and_during_contests():
    table = Table(["bogota mélodie", "kimono"], "colombie", turn_time=10)
    scripts = [60_000], ["enter"], ["enter", "1", "i"], ["enter", "enter", "p"], ["enter"]
    screens = [after(seated(table), *script) for script in scripts]
    shown = [[word for word in ("MÉ·LO·DIE", "KI·MO·NO") if word in text] for text in screens]
    assert shown == [[], ["MÉ·LO·DIE"], [], [], ["KI·MO·NO"]]


def test_the_turn_clock_runs_but_not_behind_the_help():
    table = Table(["_", "_"], "baraka", levels=ALONE, turn_time=10)
    assert " 7 s " in after(seated(table), 3000, "question_mark", 60_000, "escape")
    assert "You run out of time." in after(seated(table), 10_000)


def test_viv_moves_reserve_and_centre_cards():
    reserves = ["taboulé", "karibou makaron"]
    table = Table(["_", "_"], "baraka _ _ _", reserves, levels=ALONE, variant=Variant.VIV)
    after(seated(table), ["TA·BOU·LÉ"], ["KA·RI·BOU"], ["BA·RA·KA"], ["MA·KA·RON"])
    assert table.reserve(1) == ["karibou/taboulé", "makaron/baraka"]


def test_in_proko_playing_on_lets_a_card_stand():
    table = Table(["bogota _", "kimono _"], "colombie judoka", levels=ALONE, variant=Variant.PROKO)
    after(seated(table), "1", 2000, "enter", 100)
    assert table.tops == ["colombie", "judoka", "kimono", "bogota"]


def test_in_proko_a_card_that_replaces_the_target_is_not_played_on():
    table = Table(["bogota", "_"], "_ " * 20, levels=ALONE, variant=Variant.PROKO)
    after(seated(table), "1", 31_000, "enter")
    assert table.state.turned_up
    assert (table.hand(), table.state.claim) == (["bogota"], None)


def test_proko_can_be_paused():
    table = Table(["_", "kimono _"], "judoka", levels=ALONE, variant=Variant.PROKO)
    assert "Paused" in after(seated(table), "space", 60_000, "1", "x")
    assert table.match.log == []


def test_thirty_piles_and_eight_seats_fit_80_by_24():
    table = crowded()
    screen = after(seated(table))
    assert all("·".join(pile.face.pieces) in screen for pile in table.state.centre)
    assert all(f"{name}:2" in screen for name in ("Bob", "Hal"))


def test_a_table_too_large_scrolls_to_the_cursor():
    table = crowded(piles=70)
    last = "·".join(table.state.centre[-1].face.pieces)
    assert last not in after(seated(table))
    assert last in after(seated(table), "1", "up", "up", "left", "left", "down", "up", "up", "up")


def test_a_window_too_small_holds_the_match_until_it_grows():
    table = Table(["_", "kalumet _"], "baraka", levels=ALONE)
    assert "Enlarge" in after(seated(table), "p", (40, 10), 10_000)
    assert table.tops == ["baraka"]
    assert "KA·LU·MET" in after(seated(table), (40, 10), (130, 40), 2000)


def test_a_move_that_cannot_be_saved_closes_the_screen():
    def full_disk(move):
        raise OSError("No space left on device")

    table = Table(["kalumet _", "_"], "baraka", levels=ALONE)
    table.match.listeners.append(full_disk)
    after(app := seated(table), "p")
    assert "No space left" in str(app.first.driver.failure)


def test_the_menu_only_offers_tables_that_can_be_played():
    after(menu_window(menu := QamokiMenu(Options(), Language.EN)), "down", "left", "enter")
    assert menu.seats() == (Player(""),) * 8
    menu = QamokiMenu(Options(jokers=Jokers.EXPERT), Language.EN)
    after(app := menu_window(menu), "down", "right", ["classic"], "right", ["Play"])
    assert (app.return_value, menu.options()) == (True, Options(Variant.PROKO))
    assert [seat.level for seat in menu.seats()] == [None, "easy", "easy"]


def test_the_arrows_go_round_the_table_while_a_card_is_held():
    table = Table([HAND, "_"], CENTRE, levels=ALONE)
    assert "KALUMET → BARAKA" in after(seated(table), "1", *["right"] * 4)
    assert "KALUMET → PÉRIGORD" in after(seated(table), "1", "left")


def test_the_cursor_follows_the_card_chosen_to_cover_a_pasmoki():
    table = Table([HAND, "_"], CENTRE, levels=ALONE, jokers=Jokers.EXPERT)
    assert "▸  TA·BOU·LÉ  ◂" in after(seated(table), "5", "enter", "3")


def test_people_who_share_the_screen_give_one_enter_after_an_idea():
    table = Table(["bogota kimono _", "_", "_"], "colombie judoka")
    after(seated(table), "enter", "1", "i", "enter", "1", ["JU·DO·KA"], "i", "enter")
    assert table.tops == ["colombie", "judoka", "bogota", "kimono"]


def test_people_who_share_the_screen_keep_their_names():
    screen = after(seated(Table(["bogota _", "_"], "colombie")), "enter")
    assert "BO·GO·TA" in screen
    assert "▸Ana · 2" in screen


def test_a_wrong_move_in_the_guide_leaves_the_lesson_in_sight():
    guide = match_window(Host(QamokiGuide(Language.EN)), Language.EN)
    screen = " ".join(after(guide, "1", "right", "s").split())
    assert "Not just yet. The goal" in screen
    assert "Aim at MACARON" in screen


def test_a_plea_an_appeal_and_a_ruling_kept():
    table = Table(["kimono _", "_"], "colombie", levels=ALONE)
    screen = after(seated(table), "1", "i", 2000, *"Été", "enter", 2000, "a", "g")
    assert "You plead: “Été”." in screen
    assert (table.tops, len(House.load().rulings)) == (["colombie", "kimono"], 1)


def test_a_match_left_during_a_plea_asks_for_it_again():
    table = Table(["kimono _", "_"], "colombie", levels=ALONE)
    after(seated(table), "1", "i", 2000)
    assert "You plead: “q”." in after(seated(table), "q", "enter")


def test_a_key_meant_for_the_deal_does_not_skip_its_results():
    table = Table(["kalumet", "_"], CENTRE, levels=ALONE, rounds=2)
    assert "+10 → 10 points" in after(seated(table), "1", "enter", "enter", 2000)
    assert "deal 2/2" in after(seated(table), 2000, "enter")


@pytest.mark.parametrize(("key", "word"), [("É", "BOGOTA"), ("minus", "MÉLODIE")])
def test_azerty_digits_under_caps_lock(key, word):
    assert f"{word} →" in after(seated(Table([HAND, "_"], CENTRE, levels=ALONE)), key)


def test_the_keypad_sets_the_speed():
    table = Table([HAND, "_"], CENTRE, levels=ALONE)
    assert "×1.5" in after(seated(table), "subtract", "p", "add", "add")


def test_a_puzzle_is_undone_hinted_and_solved():
    script = (
        "1",
        "s",
        "2",
        "s",
        "u",
        "u",
        "h",
        "2",
        ["JU·DO·KA"],
        "i",
        "1",
        ["JU·DO·KA"],
        "s",
        "1",
        "s",
    )
    screen = after(puzzle(), *script, 2000)
    assert "Qamoki 2027-03-01 ★★☆" in screen
    assert "Indices : 1. Erreurs : 0. Cartes reprises : 2." in screen


def test_giving_up_asks_twice():
    assert "Abandon." not in after(puzzle(), "a", "1", "a")
    assert "1. KIMONO à côté de JUDOKA" in after(puzzle(), "a", "a", 2000, "r")


def test_a_replay_steps_both_ways():
    assert "gagne la partie" in after(replay("proko"), "end")
    assert after(replay("kid"), "right", "right", "left") == after(replay("kid"), "right")


SCREENS = {
    "menu": lambda: (menu_window(QamokiMenu(Options(rounds=3), Language.FR)), ["down"]),
    "aiming": lambda: (
        seated(Table([HAND, "_"], CENTRE, levels=ALONE), Language.FR),
        ["2", "right"],
    ),
    "contest": lambda: (
        seated(Table([HAND, "normandie"], CENTRE, levels=ALONE)),
        ["p", 2000],
    ),
    "vote": lambda: (
        seated(Table(["camembert", "_", "_"], "parmesan")),
        ["enter", "1", "i", "3", *"cheese", "enter", 1100],
    ),
    "curtain": lambda: (seated(Table([HAND, "_"], CENTRE), Language.FR), []),
    "announce": lambda: (
        seated(Table([HAND, "_"], CENTRE, levels=ALONE, jokers=Jokers.EXPERT)),
        ["4", "enter"],
    ),
    "crowded": lambda: (seated(crowded()), []),
    "help": lambda: (seated(Table([HAND, "_"], CENTRE), Language.FR), ["question_mark"]),
    "end": lambda: (seated(Table(["kalumet", "_"], CENTRE, levels=ALONE)), ["1", "s", 2000]),
    "deal-over": lambda: (
        seated(
            Table(["kalumet", "_ _", "_"], CENTRE, levels=(*ALONE, "easy"), rounds=3), Language.FR
        ),
        ["1", "s", 2000],
    ),
    "review": lambda: (
        seated(Table(["kalumet", "_"], CENTRE, levels=ALONE)),
        ["1", "s", 2000, "r"],
    ),
    "plea": lambda: (
        seated(Table([HAND, "_"], CENTRE, levels=ALONE), Language.FR),
        ["1", "right", "i", 2000],
    ),
    "guide": lambda: (match_window(Host(QamokiGuide(Language.FR)), Language.FR), []),
    "puzzle": lambda: (puzzle(), ["1", "s", "2", "s"]),
    "replay-viv": lambda: (replay("viv"), ["end", "left"]),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, name):
    app, script = SCREENS[name]()
    assert snap_compare(app, run_before=steps(*script))


def test_wide_screen_without_colour(snap_compare, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    app = seated(Table([HAND, "_"], CENTRE, levels=ALONE))
    assert snap_compare(app, terminal_size=(120, 34), run_before=steps("1", "s", "1"))
