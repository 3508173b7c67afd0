import io
import re
from contextlib import suppress
from itertools import count

import pytest
from msgspec.structs import replace

from qamoki_cli.plain import qamoki as dialogue
from qamoki_cli.plain.dialogue import InputEndedError, QuitError
from qamoki_cli.plain.qamoki_moves import read_move
from qamoki_nlp.bots.qamoki.printing import printed_card
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.puzzle.rules import PuzzleRules
from qamoki_nlp.games.qamoki.actions import Announce, Beside, Cover, SetAside
from qamoki_nlp.games.qamoki.refusals import NoSharedSyllableError
from qamoki_nlp.games.qamoki.setup import Jokers, Variant
from qamoki_nlp.host import storage
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.qamoki.puzzle import PuzzleGame
from qamoki_nlp.language import Language
from qamoki_nlp.referee.house import House
from tests.games.puzzle.small import SETUP
from tests.games.qamoki import made_up
from tests.games.qamoki.tables import Table
from tests.host.hosts import hosted

ALONE = None, "greedy"


def read(line, table):
    host = hosted(table)
    return host.game.read(read_move(line, host.scene(0, Language.EN)))


@pytest.fixture
def typed(monkeypatch, capsys):
    def play(table, *lines, language=Language.EN):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        with suppress(InputEndedError, QuitError):
            dialogue.QamokiDialogue(hosted(table, store=storage.USERS_HOUSE), language).run()
        return capsys.readouterr().out

    return play


@pytest.mark.parametrize(
    ("line", "kind", "card", "target"),
    [
        ("TABOULE on karibou", Cover, "taboulé", "karibou"),
        ("  taboulé   SUR  KA-RI-BOU ", Cover, "taboulé", "karibou"),
        ("1 2", Cover, "taboulé", "colombie"),
        ("tab kari", Cover, "taboulé", "karibou"),
        ("bogota à côté de colombie", Beside, "bogota", "colombie"),
        ("bogota a cote de 2", Beside, "bogota", "colombie"),
        ("2 près 2", Beside, "bogota", "colombie"),
        ("bogota beside colombie", Beside, "bogota", "colombie"),
        ("pasmoki 1", Beside, "pasmoki", "karibou"),
    ],
)
def test_ways_to_type_a_move(line, kind, card, target):
    table = Table(["taboulé bogota pasmoki", "_"], "karibou colombie karnaval")
    assert read(line, table) == kind(table.id(card), table.id(target))


@pytest.mark.parametrize("line", ["bogota à côté d'IMPOLI", "1 a cote d’imp", "1 près D'impoli"])
def test_a_move_may_be_typed_with_its_elision(line):
    table = Table(["bogota", "_"], "karibou colombie")
    first, second = table.state.centre
    table.change(centre=(first, replace(second, faces=(made_up.card("im-po-li"),))))
    assert read(line, table) == Beside(table.id("bogota"), second.top)


def test_announcements_and_setting_aside():
    table = Table(["pasmoki camembert", "_"], "périgord")
    joker, cover = table.state.hands[0]
    move = read("1 près 1, en annonçant Pays d'Auge, puis camembert", table)
    assert move == Announce(joker, table.id("périgord"), "Pays d'Auge", cover)
    assert read("écarter 2", table) == SetAside(cover)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("taboulé", "Unreadable"),
        ("tabouleh on karibou", 'no card "tabouleh"'),
        ("9 on 1", 'no card "9"'),
        ("0 on 1", 'no card "0"'),
        ("1 on ²", "no pile"),
        ("1 on kar", "KARIBOU, KARNAVAL"),
        ("🙂 {0} [b] on", "Unreadable"),
    ],
)
def test_a_line_that_names_no_move_is_explained(line, message):
    with pytest.raises(IllegalMoveError, match=message):
        read(line, Table(["taboulé", "_"], "karibou karnaval"))


def test_mistakes_cost_nothing_and_a_typed_match_is_won(typed):
    table = Table(["taboulé karibou bogota", "_"], "makaron colombie", levels=ALONE)
    output = typed(
        table,
        "oops",
        "🙂",
        "taboulé on makaron",
        "help",
        "rules",
        "hint",
        "karibou on makaron",
        "1 on 1",
        "bogota beside colombie",
    )
    assert output.count("Unreadable move") == 2
    assert "share no syllable" in output
    assert "Hint: KARIBOU on MAKARON: syllable “ka”." in output
    assert "You have no card left and win the match!" in output
    assert table.match.outcome.turns == table.match.rules.first.turn


def test_a_bot_says_why_and_can_be_contested(typed):
    table = Table(["_", "kalumet bogota"], "makaron colombie", levels=ALONE)
    output = typed(table, "", "peut-être", "oui", language=Language.FR)
    assert "Bob pose KALUMET sur MAKARON : syllabe « ka »." in output
    assert "colombie fait penser à bogota" in output
    assert "Répondez par oui ou par non." in output
    assert "L'arbitre accepte COLOMBIE et BOGOTA" in output


def test_only_your_own_draw_is_named(typed):
    table = Table(["_", "_"], "baraka", stock="kimono mélodie", levels=ALONE)
    output = typed(table, "")
    assert "MÉLODIE" in output
    assert "KIMONO" not in output.replace("-", "")


def test_people_vote_by_name(typed):
    table = Table(["camembert _", "_", "_"], "parmesan")
    output = typed(table, "1 by 1", "cléo", "cheese", "y", "y")
    assert "Tap, tap! Cléo contests.\n" in output
    assert "Ana pleads: “cheese”." in output
    assert "Vote: 1 for, 2 against (Bob, Cléo)." in output
    assert "Ana takes back CAMEMBERT." in output


def test_people_who_share_a_terminal_give_one_enter_after_an_idea(typed, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    table = Table(["bogota kimono _", "_", "_"], "colombie judoka")
    output = typed(table, "", "1 by 1", "", "1 by 2", "")
    assert table.tops == ["colombie", "judoka", "bogota", "kimono"]
    assert output.count("Hand the keyboard") == 1


def test_the_referee_is_overruled_and_the_ruling_kept(typed):
    table = Table(["kimono", "_"], "colombie", levels=ALONE)
    output = typed(table, "1 1 près", "1 près 1", "table", "oui", "oui", language=Language.FR)
    assert "Vous plaidez : « table »." in output
    assert "L'arbitre suivra désormais cette décision." in output
    assert table.match.outcome.winners == (0,)
    assert [ruling.verdict for ruling in House.load().rulings] == ["accepted"]


def test_people_who_share_a_terminal_are_counted_by_name(typed):
    assert "Cards left: Ana 2, Bob 1." in typed(Table(["_ _", "_"], "colombie"))


def test_help_gives_both_links_while_a_question_is_asked(typed):
    output = typed(Table(["_", "bogota _"], "colombie", levels=ALONE), "", "help")
    assert "a shared syllable" in output.partition("Do you contest")[2]


def test_a_vote_with_nobody_against_says_so(typed):
    output = typed(Table(["camembert _", "_", "_"], "parmesan"), "1 by 1", "cléo", "", "", "")
    assert "Vote: everyone is for." in output


def test_a_puzzle_tells_a_dead_end_and_each_star_lost(monkeypatch, capsys):
    misses = "kimono on judoka", "taboulé on judoka", "taboulé on mélodie"
    lines = *misses, "karibou on judoka", "taboulé on karibou", "hint", "quit"
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
    with pytest.raises(QuitError):
        dialogue.QamokiDialogue(Host(PuzzleGame(Match(PuzzleRules(SETUP)))), Language.EN).run()
    output = capsys.readouterr().out
    assert re.findall("Stars left: (.*)", output) == ["★★☆", "★☆☆"]
    assert output.count("A dead end") == 1


def test_an_expert_joker_is_taught_then_played(typed):
    table = Table(["surmoki taboulé", "_"], "makaron", levels=ALONE, jokers=Jokers.EXPERT)
    output = typed(table, "surmoki on 1", "surmoki on 1 announce karibou", "taboulé on surmoki")
    assert "announce WORD" in output
    assert table.match.outcome.winners == (0,)


def test_reserves_are_named_by_their_words(typed):
    table = Table(["_", "_"], "_", ["kalumet", "baraka"], levels=ALONE, variant=Variant.VIV)
    assert "Bob's reserve: KA-LU-MET over BA-RA-KA." in typed(table, "kalumet on baraka")


def test_proko_is_played_in_steps(typed):
    table = Table(["bogota kimono", "_ _"], "colombie judoka", levels=ALONE, variant=Variant.PROKO)
    typed(table, "1 1", "1 2")
    assert table.match.outcome.winners == (0,)
    assert table.match.time >= dialogue.PROKO_MOVE


def test_a_move_typed_after_the_turn_clock_is_not_played(typed, monkeypatch):
    monkeypatch.setattr(dialogue, "monotonic", count(step=31).__next__)
    table = Table(["kalumet", "_"], "baraka", levels=ALONE, turn_time=30)
    assert "Too late" in typed(table, "1 on 1")
    assert table.tops == ["baraka"]


def test_quit_leaves_the_rest_unread(typed):
    table = Table(["kalumet", "_"], "baraka")
    typed(table, "quit", "1 on 1")
    assert table.match.log == []


def test_a_near_miss_is_said_to_be_one(referee):
    host = hosted(Table(["_", "_"], "_"))

    def explained(*words):
        error = NoSharedSyllableError(
            *(printed_card(referee.lexicon.look_up(w), False) for w in words)
        )
        return host.explain(error, Language.EN).removeprefix(str(error))

    assert "Nearly" in explained("calumet", "carnaval")
    assert "printed on the card" in explained("madeleine", "pommade")
    assert explained("kimono", "parapluie") == ""
