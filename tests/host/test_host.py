"""Several people at one table: languages, late messages, time-outs, absences."""

import subprocess
import sys
from itertools import pairwise

import msgspec
import pytest

from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import ONLOOKER, IllegalMoveError, Player
from qamoki_nlp.games.kems.setup import Options as KemsOptions
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.games.qamoki.setup import Jokers, Options, Setup, Variant
from qamoki_nlp.host import storage
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.kems.guide import KemsGuide
from qamoki_nlp.host.qamoki.guide import QamokiGuide
from qamoki_nlp.host.scene import Ask
from qamoki_nlp.host.seating import named
from qamoki_nlp.host.tables import new_kems
from qamoki_nlp.language import Language
from qamoki_nlp.referee.house import House
from tests.games.qamoki.made_up import GOOD_PLEA, random_knowledge
from tests.games.qamoki.tables import Table
from tests.host.hosts import hosted, qamoki_game

EN, FR = Language.EN, Language.FR
PATIENCE = 20_000


def do(host, seat, name, **fields):
    host.submit(seat, host.scene(seat, EN).offer(name).action | fields)
    host.advance(0)


def lay(host, table, card, target):
    do(host, 0, "beside", card=table.id(card), target=table.id(target))


def told(host, seat=0, language=EN):
    return [line.text for line in host.story(seat, language)]


def test_each_seat_has_its_own_language_and_point_of_view():
    host = hosted(Table(["_", "_"], "baraka", stock="kimono"))
    do(host, 0, "pass")
    assert told(host, 0, FR) == ["Vous passez.", "Tour 4. Bob pioche une carte."]
    assert told(host, 1, EN) == ["Ana passes.", "Turn 4. You draw KIMONO."]
    onlooker = host.scene(ONLOOKER, EN)
    assert (onlooker.board.hand, onlooker.offers, onlooker.prompt.text) == (
        (),
        (),
        "Bob is playing…",
    )


@pytest.mark.parametrize("variant", [Variant.CLASSIC, Variant.VIV])
def test_eight_seats_and_thirty_piles_fit_a_small_scene(variant):
    hands = ["surmoki pasmoki " + "_ " * 8, *["_"] * 7]
    reserves = ["_ _ _"] * 8 if variant.rules.reserve else ()
    table = Table(hands, "_ " * 30, reserves, "_", variant=variant, jokers=Jokers.EXPERT)
    assert len(msgspec.json.encode(hosted(table).scene(0, FR))) < 5000


def test_nothing_sent_to_a_seat_in_a_whole_match_names_a_hidden_card():
    knowledge = random_knowledge()
    players = (Player("Ana"), Player("Bob"), Player("Léa", "hard"))
    match = Match(QamokiRules(Setup(4, players, Options(), knowledge.deck)))
    host, shown, checked = Host(qamoki_game(match, knowledge)), set(), 0
    for seat in host.people:
        host.set_away(seat, away=True)
    while host.step() and not host.over:
        state = match.state
        shown |= {*(state.claim.cards if state.claim else ())}
        shown |= {card for pile in state.centre for card in pile.cards}
        sent = msgspec.json.encode((host.scene(0, FR), host.story(0, FR))).decode().replace("·", "")
        for card in {*state.hands[1], *state.hands[2], *state.stock[:3]} - shown:
            if not state.setup.cards[card].joker:
                checked += 1
                assert state.setup.cards[card].label not in sent
    assert checked > 100


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (0, None, "no_such_action"),
        (0, {"do": "fly"}, "no_such_action"),
        (0, {"do": "cover", "card": "1"}, "no_such_action"),
        (0, {"do": "announce", "card": 0, "target": 1, "word": "a" * 61}, "no_such_action"),
        (0, {"do": "plead", "text": "\ud800"}, "no_such_action"),
        (0, {"do": "keep_ruling"}, "not_now"),
        (1, {"do": "hint"}, "not_now"),
        (0, {"do": "pass", "answers": 7}, "too_late"),
        (1, {"do": "pass"}, "not_awaited"),
        (2, {"do": "pass"}, "no_seat"),
        (ONLOOKER, {"do": "pass"}, "no_seat"),
    ],
)
def test_a_bad_message_gets_an_answer_and_changes_nothing(seat, action, code):
    host = hosted(Table(["_", "_", "_"], "baraka", levels=(None, None, "easy")))
    with pytest.raises(IllegalMoveError) as refusal:
        host.submit(seat, action)
    assert (refusal.value.code, host.moves) == (code, 0)
    assert host.explain(refusal.value, FR) != host.explain(refusal.value, EN)


def test_an_answer_to_one_card_does_not_count_for_the_next():
    table = Table(["bogota kimono _", "_"], "colombie judoka")
    lay(host := hosted(table), table, "bogota", "colombie")
    late = host.scene(1, EN).offer("contest").action
    do(host, 1, "allow")
    lay(host, table, "kimono", "judoka")
    with pytest.raises(IllegalMoveError, match="Too late"):
        host.submit(1, late)


def test_a_person_cannot_put_words_in_the_story():
    table = Table(["bogota _", "_"], "colombie")
    host = hosted(table)
    do(
        host,
        0,
        "beside",
        card=table.id("bogota"),
        target=table.id("colombie"),
        reasons=[["x", "x"]],
    )
    assert told(host, 1) == ["Ana lays BOGOTA beside COLOMBIE."]


def test_a_prompt_times_out_whatever_the_others_do():
    table = Table(["bogota _", "_", "_"], "colombie")
    lay(host := hosted(table, PATIENCE), table, "bogota", "colombie")
    host.advance(PATIENCE - 1000)
    do(host, 1, "allow")
    assert (host.scene(2, EN).seconds_left, host.due()) == (1, PATIENCE)
    assert host.scene(1, EN).prompt.text == "Waiting for Cléo…"
    host.advance(1000)
    assert table.tops == ["colombie", "bogota"]


def test_a_bot_keeps_an_absent_seat_warm_until_its_owner_moves():
    host = hosted(Table(["_", "_"], "baraka"), PATIENCE)
    for _ in range(2):
        host.advance(PATIENCE)
        do(host, 1, "pass")
    assert host.scene(1, EN).board.seats[0].title == "Ana (away)"
    host.advance(PATIENCE // 4)
    assert host.awaited == [1]
    do(host, 1, "pass")
    do(host, 0, "pass")
    assert host.away == set()


def test_a_table_of_kems_that_everyone_left_plays_to_its_end():
    host = Host(new_kems(1, named([Player("")] * 4, EN), KemsOptions(target=1)), PATIENCE)
    for seat in (0, 1, 2):
        host.set_away(seat, away=True)
    host.advance(3_600_000)
    assert host.over


def test_partners_agree_on_a_sign_in_private():
    host = Host(new_kems(1, named([Player("")] * 4, EN), KemsOptions()))
    before = host.scene(1, EN)
    do(host, 0, "agree", sign="yawn")
    assert host.scene(2, EN).prompt.text == "Player 1 proposes the sign “yawn”."
    assert host.scene(1, EN) == before


def test_a_plea_is_told_and_can_win_the_referee_over():
    table = Table(["kimono _", "_"], "colombie", levels=(None, "greedy"))
    lay(host := hosted(table), table, "kimono", "colombie")
    host.advance(2000)
    assert "COLOMBIE and KIMONO" in host.scene(0, EN).offer("plead").blank.question
    do(host, 0, "plead", text=GOOD_PLEA)
    host.advance(2000)
    assert f"You plead: “{GOOD_PLEA}”." in told(host)
    assert told(host)[-2].startswith("The plea counts. The referee accepts")


def test_an_overruled_referee_can_be_made_to_remember():
    table = Table(["kimono _", "_"], "colombie", levels=(None, "greedy"))
    lay(host := hosted(table, store=storage.USERS_HOUSE), table, "kimono", "colombie")
    host.advance(2000)
    do(host, 0, "plead")
    host.advance(2000)
    assert "L'arbitre refuse COLOMBIE et KIMONO : tiré par les cheveux." in told(host, 0, FR)
    do(host, 0, "appeal")
    assert (table.tops, House.load().rulings) == (["colombie", "kimono"], ())
    do(host, 0, "keep_ruling")
    assert [tuple(r) for r in House.load().rulings] == [("colombie", "kimono", "idea", "accepted")]
    assert host.scene(0, EN).offer("keep_ruling") is None


def test_a_deal_ends_on_the_score_and_a_review_of_the_missed_win():
    stock = "_ karibou _ makaron"
    table = Table(["kalumet", "_"], "baraka", stock=stock, levels=(None, "greedy"), rounds=2)
    host = hosted(table)
    for _ in range(2):
        do(host, 0, "pass")
        host.advance(10_000)
    assert host.review(0, EN) == []
    for target, card in pairwise(("baraka", "kalumet", "karibou", "makaron")):
        do(host, 0, "cover", card=table.id(card), target=table.id(target))
    assert [(s.name, s.text) for s in host.scene(0, EN).board.results.standings] == [
        ("You", "no cards, +10 → 10 points"),
        ("Bob (greedy)", "3 cards, +3 → 3 points"),
    ]
    review = {heading: [line.text for line in lines] for heading, lines in host.review(0, EN)}
    assert review["The best chain"][:2] == [
        "Turn 7: you laid 3 cards.",
        "  1. KALUMET on BARAKA: syllable “ka”",
    ]
    assert review["Missed chances"][0] == "Turn 5: you could have won!"
    do(host, 0, "ready")
    assert host.scene(0, EN).board.facts[0] == "deal 2/2"


@pytest.mark.parametrize("guide", [QamokiGuide, KemsGuide])
def test_a_guide_is_won_by_doing_what_it_suggests_and_nothing_else(guide):
    host = Host(guide(FR))
    for _ in range(300):
        host.advance(500)
        scene = host.scene(0, FR)
        if scene.prompt.suggests:
            with pytest.raises(IllegalMoveError):
                host.submit(0, {"do": "double" if host.real_time else "allow"})
            if not (host.real_time and scene.board.seats[0].until > scene.now):
                host.submit(0, scene.prompt.suggests)
        elif scene.prompt.ask is Ask.ANSWER:
            (offer,) = scene.offers
            host.submit(0, offer.action | {name: v[0] for name, v in offer.choices.items()})
    assert 0 in host.game.match.outcome.winners


def test_the_host_needs_neither_locks_nor_threads():
    script = """
import sys, threading
sys.modules["filelock"] = threading.Thread.start = None
import datetime, pathlib
from qamoki_nlp.engine.saves import dump_save, parse_save
from qamoki_nlp.host import tables
from qamoki_nlp.host.host import Host
saved = dump_save(tables.new_puzzle(datetime.date(2027, 3, 1)).match)
Host(tables.open_save(parse_save(saved, pathlib.Path()))).submit(0, {"do": "hint"})
"""
    subprocess.run([sys.executable, "-c", script], check=True)
