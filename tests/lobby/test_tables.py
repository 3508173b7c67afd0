"""Opening a table, choosing its settings and teams, and playing there."""

import pytest

from qamoki_nlp.lists.decks import load_deck
from qamoki_nlp.lobby import limits
from qamoki_nlp.lobby.matches import Rulebook
from qamoki_nlp.terms import Strictness
from tests.lobby.phones import House

EIGHT = [f"Marie-Héloïse é{letter}" for letter in "abcdefgh"]


def lines(page):
    return [text for _, section in page["sections"] for text, _ in section]


@pytest.mark.parametrize("game", range(3))
def test_one_tap_at_home_starts_a_match_alone(house, game):
    ana, bob = house.phone(), house.phone()
    ana.do(**ana.screen["games"][game]["buttons"][0]["send"])
    assert ana.scene["seat"] == 0
    assert ana.screen["game"] == ("qamoki", "kems", "puzzle")[game]
    assert bob.screen["tables"] == []
    assert bob.send("watch", table=ana.screen["table"])["code"] == "no_such_table"


def test_an_open_table_shows_at_home_in_each_language(house):
    ana, bob = house.phone(), house.phone(language="fr-CA")
    ana.do("open", game="qamoki", name="Ana")
    (table,) = bob.screen["tables"]
    assert table["title"] == "Table d'Ana · Qamoki"
    bob.tap("Rejoindre", table["buttons"])
    assert ana.names == bob.names == ["Ana", "Joueur 1"]
    assert bob.screen["status"] == "Ana va lancer la partie."
    bob.do("rename", name="  <b>Zoe\u0301</b> ")
    assert ana.names == ["Ana", "<b>Zoé</b>"]


@pytest.mark.parametrize(("people", "bots"), [(1, 3), (2, 2), (4, 0), (8, 0)])
def test_bots_fill_a_usual_table(house, people, bots):
    first, *_ = house.table("qamoki", *EIGHT[:people], start=False)
    assert len(first.screen["seats"]) == people + bots


def test_bots_give_way_to_people(house):
    (ana,) = house.table("qamoki", "Ana", start=False, bots=7)
    house.phone().do("join", table=ana.screen["table"], name="Léa")
    assert ana.setting("bots")["value"] == 6
    assert len({seat["name"] for seat in ana.screen["seats"]}) == 8


@pytest.mark.parametrize("game", ["qamoki", "kems"])
def test_every_value_of_every_setting_can_be_chosen_and_played(house, game):
    ana, _ = house.table(game, "Ana", "Bob", start=False)
    for setting in ana.screen["settings"]:
        for choice in [*setting["values"], setting]:
            ana.do("set", name=setting["name"], value=choice["value"])
            assert ana.setting(setting["name"])["value"] == choice["value"]
            ana.do("start")
            ana.tap("Stop the match")


def test_a_table_plays_with_the_servers_deck_and_referee(home, referee):
    cards = load_deck(None, referee)
    rulebook = Rulebook(Strictness.STRICT, decks={"class": cards[:60], "tiny": cards[:5]})
    house = House(home, rulebook=rulebook)
    (ana,) = house.table("qamoki", "Ana", start=False, deck="tiny")
    assert ana.send("start")["code"] == "deck_too_small"
    ana.do("set", name="deck", value="class")
    ana.do("start")
    setup = house.match(ana).rules.setup
    assert (setup.deck, setup.options.strictness) == (cards[:60], Strictness.STRICT)


@pytest.mark.parametrize(("people", "books_way"), [(2, False), (3, True)])
def test_three_people_race_to_open_and_vote(house, people, books_way):
    ana, *_ = house.table("qamoki", *EIGHT[:people])
    setup = house.match(ana).rules.setup
    assert (ana.ask == "race") is setup.options.majority_decides(setup.players) is books_way


def test_people_are_partners_until_they_change_seats(house):
    def teams():
        return {seat["name"]: seat["team"] for seat in ana.screen["seats"] if "bot" not in seat}

    ana, bob = house.table("kems", "Ana", "Bob", start=False)
    assert teams() == {"Ana": 0, "Bob": 0}
    bob.do("sit", seat=1)
    assert teams() == {"Ana": 0, "Bob": 1}
    bob.do("sit", seat=0)
    assert teams() == {"Ana": 1, "Bob": 0}


def test_a_table_of_kems_grows_with_its_people(house):
    ana, *_ = house.table("kems", *EIGHT[:4], start=False, cards=32)
    house.phone().do("join", table=ana.screen["table"])
    assert (len(ana.screen["seats"]), len(ana.screen["teams"])) == (6, 3)
    ana.do("start")


def test_the_first_to_reach_a_card_gets_it_and_everyone_sees_it_at_once(house):
    ana, bob = house.table("kems", "Ana", "Bob")
    for phone in ana, bob:
        phone.act("agree", sign="wink")
    house.wait(3050)
    wanted = ana.offer("swap")["choices"]["take"][0]
    swaps = [{"take": wanted, "give": p.offer("swap")["choices"]["give"][0]} for p in (ana, bob)]
    assert ana.act("swap", **swaps[0])["type"] == "ok"
    assert bob.scene["board"]["seats"][0]["swap"]["took"]["id"] == wanted
    assert bob.act("swap", **swaps[1])["type"] == "error"


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        *(("qamoki", {"variant": v, "rounds": 1}) for v in ("classic", "kid", "proko", "viv")),
        ("qamoki", {"jokers": "expert", "rounds": 2}),
        ("kems", {"target": 2}),
    ],
)
def test_a_full_table_plays_to_the_end_in_small_messages(house, game, settings):
    phones = house.table(game, *EIGHT[:3], start=False, **settings)
    phones[0].do(
        "set", **{"name": "players", "value": 8} if game == "kems" else {"name": "bots", "value": 5}
    )
    phones[0].do("start")
    phones[0].language = "fr"
    phones[0].sleep()
    phones[0].connect()
    assert house.play(phones)
    for page in ("rules", "story", "review", "record"):
        phones[0].do("read", page=page)
    assert max(len(text.encode()) for p in phones for text in p.texts) < limits.LONGEST_ANSWER
    phones[1].tap("Play again")
    assert [phone.screen["match"] for phone in phones] == [2] * 3
    assert phones[2].send("again", match=1)["code"] == "too_late"


def test_a_review_is_worked_out_between_the_moves_of_other_tables(house):
    (ana,) = house.table("qamoki", "Ana", rounds=1, bots=1, level="hard")
    while ana.ask != "over":
        house.wait(limits.CONTEST_WINDOW)
        if ana.scene["offers"]:
            ana.act(next(do for do in ("pass", "allow", "concede") if ana.offer(do)))
    assert (ana.send("read", page="review")["type"], ana.got("page")) == ("ok", [])
    house.wait(1)
    (page,) = ana.got("page")
    assert "Missed chances" in dict(page["sections"])


def test_a_long_page_comes_in_parts_that_add_up(house):
    phones = house.table("kems", "Ana", "Bob", target=8)
    house.play(phones)
    ana = phones[0]
    ana.tap("Story")
    while buttons := ana.got("page")[-1].get("buttons"):
        ana.tap("More", buttons)
    assert len(ana.got("page")) > 1
    assert sum(len(lines(page)) for page in ana.got("page")) == ana.scene["told"]


def test_a_latecomer_watches_and_is_seated_at_the_next_match(house):
    ana, bob = house.table("kems", "Ana", "Bob", target=1)
    (cleo := house.phone()).do("join", table=ana.screen["table"], name="Cléo")
    assert (cleo.scene["seat"] < 0, cleo.scene["offers"]) == (True, [])
    assert cleo.screen["note"] == "You will have a seat at the next match."
    house.play([ana, bob])
    ana.tap("Play again")
    assert [phone.scene["seat"] for phone in (ana, bob, cleo)] == [0, 2, 1]


def test_the_leader_may_send_someone_home_and_is_replaced_while_absent(house):
    ana, bob, cleo = house.table("qamoki", "Ana", "Bob", "Cléo", start=False)
    assert bob.send("remove", seat=2)["text"] == "That is for Ana to do."
    ana.sleep()
    token = cleo.token
    bob.do("remove", seat=2)
    assert (cleo.screen["type"], cleo.token, bob.names) == ("home", None, ["Ana", "Bob"])
    assert house.phone(token=token).screen["type"] == "home"
    ana.connect()
    assert (ana.screen["leads"], bob.screen["leads"]) == (True, False)


def test_a_table_closes_behind_its_last_person(house):
    (ana,) = house.table("qamoki", "Ana")
    (screen := house.phone()).do("watch", table=ana.screen["table"].lower())
    ana.tap("Leave")
    assert (screen.screen["type"], screen.screen["tables"]) == ("home", [])
    assert screen.got("error")[-1]["code"] == "table_closed"
    assert list(house.folder.iterdir()) == []


def test_matches_alone_and_puzzles_enter_the_record_once(house):
    ana = house.phone()
    ana.do("open", game="kems", alone=True, settings={"target": 1, "level": "hard"})
    assert house.play([ana])
    house.restart()
    ana.connect()
    ana.tap("Leave")
    ana.do("open", game="puzzle")
    ana.act("giveup")
    ana.do("read", page="record")
    wins, puzzles, _ = lines(ana.got("page")[-1])
    assert wins.startswith("Against hard bots")
    assert "out of 1 " in wins
    assert puzzles == "Solved: 0 of 1"


def test_a_lobby_for_one_needs_no_token_and_keeps_its_match(home):
    house = House(home, together=False)
    ana = house.phone()
    ana.tap("Choose the settings", ana.screen["games"][0]["buttons"])
    other_window = house.phone()
    assert other_window.screen == ana.screen
    other_window.sleep()
    ana.do("start")
    ana.sleep()
    house.now += 10 * limits.IDLE_MATCH
    house.wait(100)
    ana.connect()
    assert ana.screen["type"] == "scene"


def test_the_opening_race_is_no_turn(house):
    ana, *_ = house.table("qamoki", "Ana", "Bob", "Cléo", bots=0)
    assert ana.ask == "race"
    assert not any("turn" in fact for fact in ana.scene["board"]["facts"])
