"""Bad messages and the limits: a clear answer, and nothing changes."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from qamoki_nlp.lobby import limits


def everything(house):
    files = {path.name: path.read_bytes() for path in house.folder.iterdir()}
    return files, {phone: phone.screen for phone in house.phones}


def assert_refused(house, phone, message, code):
    before = everything(house)
    answer = phone.send_text(message if isinstance(message, str) else json.dumps(message))
    assert (answer["type"], answer["code"]) == ("error", code)
    assert 10 < len(answer["text"]) < 500
    assert everything(house) == before


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("", "malformed"),
        ("[]", "malformed"),
        ("[" * 1999, "malformed"),
        ('{"type":"rename","name":"\\ud800"}', "malformed"),
        ("\ud800", "malformed"),
        ({"type": "x" * 1900}, "malformed"),
        ({"type": "sit", "seat": "1"}, "malformed"),
        ({"type": "read", "page": "/etc/passwd"}, "malformed"),
        ({"type": "rename", "name": "a" * 2000}, "too_long"),
        ({"type": "rename", "name": "a" * 17}, "bad_name"),
        ({"type": "rename", "name": "\x1b[2J"}, "bad_name"),
        ({"type": "rename", "name": "BOB"}, "name_taken"),
        ({"type": "sit", "seat": -1}, "no_such_seat"),
        ({"type": "remove", "seat": 3}, "no_such_seat"),
        ({"type": "set", "name": "seed", "value": 1}, "no_such_setting"),
        ({"type": "set", "name": "bots", "value": 7}, "no_such_setting"),
        ({"type": "set", "name": "bots", "value": True}, "no_such_setting"),
        ({"type": "set", "name": "deck", "value": "../deck.tsv"}, "no_such_setting"),
        ({"type": "open", "game": "kems"}, "already_seated"),
        ({"type": "act", "match": 0, "action": {"do": "pass"}}, "not_started"),
        ({"type": "read", "page": "story"}, "not_started"),
        ({"type": "start", "id": 1}, "repeated"),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_in_the_room(house, message, code):
    ana, _ = house.table("qamoki", "Ana", "Bob", start=False)
    assert_refused(house, ana, message, code)


@pytest.mark.parametrize(
    ("who", "message", "code"),
    [
        ("playing", {"type": "act", "match": 1, "action": {"do": "fly"}}, "no_such_action"),
        ("playing", {"type": "act", "match": 0, "action": {"do": "pass"}}, "too_late"),
        ("playing", {"type": "start"}, "too_late"),
        ("playing", {"type": "again", "match": 1}, "not_now"),
        ("playing", {"type": "read", "page": "review"}, "not_now"),
        ("waiting", {"type": "act", "match": 1, "action": {"do": "pass"}}, "not_awaited"),
        ("second", {"type": "reopen", "match": 1}, "not_leader"),
        ("onlooker", {"type": "act", "match": 1, "action": {"do": "pass"}}, "no_seat"),
        ("onlooker", {"type": "away", "away": True}, "no_seat"),
        ("onlooker", {"type": "reopen", "match": 1}, "no_seat"),
        ("onlooker", {"type": "rename", "name": "Eve"}, "no_seat"),
        ("at home", {"type": "act", "match": 1, "action": {"do": "pass"}}, "no_table"),
        ("at home", {"type": "join", "table": "../x"}, "no_such_table"),
        ("at home", {"type": "open", "game": "kems", "settings": {"x": 1}}, "no_such_setting"),
    ],
)
def test_in_a_match(house, who, message, code):
    phones = house.table("qamoki", "Ana", "Bob", bots=0)
    (onlooker := house.phone()).do("watch", table=phones[0].screen["table"])
    playing, waiting = sorted(phones, key=lambda phone: phone.ask != "play")
    everyone = {"playing": playing, "waiting": waiting, "second": phones[1], "onlooker": onlooker}
    assert_refused(house, everyone.get(who) or house.phone(), message, code)


def test_a_move_sent_twice_is_made_once(house):
    ana, bob = sorted(house.table("qamoki", "Ana", "Bob", bots=0), key=lambda p: p.ask != "play")
    move = {"type": "act", "match": 1, "action": ana.offer("pass")["action"]}
    assert ana.send_text(json.dumps(move | {"id": 50})) == {"type": "ok", "id": 50}
    bob.act("pass")
    assert_refused(house, ana, move | {"id": 50}, "repeated")
    assert_refused(house, ana, move | {"id": 51}, "too_late")


def test_a_connection_begins_with_hello(house):
    sent = []
    connection = house.lobby.connect(sent.append, lambda: None)
    house.lobby.receive(connection, '{"type":"open","game":"kems"}')
    assert (json.loads(*sent)["code"], house.lobby.tables) == ("hello_first", {})


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 450) | st.text(max_size=5),
    lambda values: st.lists(values, max_size=2),
    max_leaves=2,
)
DOINGS = "cover beside announce setaside vote plead swap make agree contre hint undo timeup rule"
FIELDS = ["card", "target", "cover", "word", "text", "give", "take", "accused", "answers", "keep"]


@pytest.mark.parametrize("game", ["qamoki", "kems", "puzzle"])
def test_any_action_gets_an_answer(house, game):
    ana = house.phone()
    ana.do("open", game=game, alone=True)

    @settings(max_examples=150, suppress_health_check=list(HealthCheck))
    @given(
        st.sampled_from(DOINGS.split()) | VALUES, st.dictionaries(st.sampled_from(FIELDS), VALUES)
    )
    def check(name, fields):
        house.wait(100)
        assert ana.send("act", match=1, action={"do": name, **fields})["type"] in ("ok", "error")

    if game == "kems":
        ana.act("agree", sign="ear")
    check()


def test_a_hurried_phone_is_slowed_and_a_flood_is_cut_off(house):
    ana = house.phone()
    answers = [ana.send("ping").get("code") for _ in range(limits.REQUESTS_IN_A_BURST)]
    assert answers == [None] * (limits.REQUESTS_IN_A_BURST - 1) + ["too_fast"]
    house.wait(1000)
    assert ana.send("ping")["type"] == "ok"
    for _ in range(2 * limits.REQUESTS_IN_A_BURST):
        ana.send("ping")
    assert ana.closed


def test_a_silent_connection_is_dropped_and_keeps_its_seat(house):
    (ana,) = house.table("kems", "Ana")
    house.phones.clear()  # so that it sends no ping
    house.wait(limits.SILENT_CONNECTION + 6000)
    assert ana.closed
    assert house.phone(token=ana.token).screen["type"] == "scene"


def test_connections_are_limited(house):
    first, *_ = (house.phone() for _ in range(limits.CONNECTIONS))
    late = house.phone()
    assert (late.closed, late.got("error")[0]["code"]) == (True, "too_many_connections")
    first.sleep()
    assert not house.phone().closed


def test_tables_are_limited_until_one_is_idle(house):
    (ana,), *_ = [
        house.table("kems", f"Marie-Hélène é{n}", start=False) for n in range(limits.TABLES)
    ]
    late = house.phone()
    assert 10 < len(late.screen["tables"]) < limits.TABLES
    assert max(len(text.encode()) for text in late.texts) < limits.LONGEST_ANSWER
    ana.sleep()
    assert late.send("open", game="kems")["code"] == "too_many_tables"
    house.wait(limits.IDLE_WHEN_FULL)
    late.do("open", game="kems")
    assert ana.screen["table"] not in house.lobby.tables


@pytest.mark.parametrize(
    ("how", "room", "code"),
    [("join", limits.PEOPLE - 1, "table_full"), ("watch", limits.ONLOOKERS, "too_many_onlookers")],
)
def test_a_table_has_room_for_so_many(house, how, room, code):
    (ana,) = house.table("qamoki", "Ana", start=False)
    answers = [house.phone().send(how, table=ana.screen["table"]) for _ in range(room + 1)]
    assert [answer.get("code") for answer in answers] == [None] * room + [code]
