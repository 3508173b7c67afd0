"""Phones sleep, and servers stop."""

import errno
import os
import stat
import time

import pytest

from qamoki_nlp.lobby import limits
from qamoki_nlp.lobby.storage import Storage


def moves(house, phone):
    return len(house.match(phone).log)


def turn_of(house, *phones):
    """The phone whose turn it is, then the other."""
    for _ in range(1000):
        if any(phone.ask == "play" for phone in phones):
            return sorted(phones, key=lambda phone: phone.ask != "play")
        for phone in phones:
            if phone.offer("allow"):  # a bot's idea waits for ever on someone who is alone
                phone.act("allow")
        house.wait(500)
    pytest.fail("nobody got the turn")


def test_a_token_brings_back_its_seat_in_any_language(house):
    _, bob = house.table("qamoki", "Ana", "Bob", bots=0)
    bob.sleep()
    again = house.phone(token=bob.token, language="fr")
    assert again.scene["board"]["hand"] == bob.scene["board"]["hand"]
    assert again.scene["board"]["hand_title"] == "Votre main"


def test_a_bot_plays_for_a_sleeping_phone_only_once_the_table_has_waited_for_it(house):
    ana, bob = turn_of(house, *house.table("qamoki", "Ana", "Bob", bots=0))
    bob.sleep()
    house.wait(2 * limits.ABSENCE)
    ana.act("pass")
    before = moves(house, ana)
    house.wait(limits.ABSENCE - 1000)
    assert moves(house, ana) == before
    house.wait(5000)
    assert moves(house, ana) > before
    assert "(away)" in ana.scene["board"]["seats"][bob.scene["seat"]]["title"]
    bob.connect()
    assert "(away)" not in ana.scene["board"]["seats"][bob.scene["seat"]]["title"]


def test_a_turn_times_out(house):
    ana, bob = turn_of(house, *house.table("qamoki", "Ana", "Bob", bots=0))
    house.wait(limits.PATIENCE + 500)
    assert (ana.ask, bob.ask) == ("wait", "play")


def test_a_chance_to_contest_lapses_soon_and_is_no_absence(house):
    ana, bob = turn_of(house, *house.table("qamoki", "Ana", "Bob", bots=0))
    ana.act("pass")
    for _ in range(3):
        choices = bob.offer("beside")["choices"]
        bob.act("beside", card=choices["card"][0], target=choices["target"][0])
        assert ana.offer("contest")
        house.wait(limits.CONTEST_WINDOW + 500)
        assert bob.ask == "play"
    assert "away" not in ana.screen


def test_someone_alone_is_never_hurried(house):
    (ana,) = turn_of(house, *house.table("qamoki", "Ana", bots=1, level="easy"))
    house.wait(5 * limits.PATIENCE)
    assert (ana.ask, ana.scene["prompt"].get("deadline")) == ("play", None)


def test_a_match_waits_while_only_onlookers_are_there(house):
    (ana,) = house.table("kems", "Ana")
    house.phone().do("watch", table=ana.screen["table"])
    ana.act("agree", sign="ear")
    house.wait(5000)
    ana.sleep()
    before = moves(house, ana)
    house.wait(10 * limits.MINUTE)
    ana.connect()
    assert moves(house, ana) == before
    house.wait(10_000)
    assert moves(house, ana) > before


def test_nobody_loses_the_time_for_which_the_computer_slept(house):
    ana, _ = house.table("kems", "Ana", "Bob")
    house.play([ana, _], rounds=2)
    before = moves(house, ana)
    house.now += 50_000
    house.wait(10)
    assert moves(house, ana) - before <= 3


def test_a_seat_can_be_lent_to_a_bot_and_taken_back(house):
    ana, bob = house.table("kems", "Ana", "Bob")
    bob.tap("Let a bot play for me")
    ana.act("agree", sign="wink")
    house.wait(100)
    assert (ana.scene["board"]["playing"], bob.scene["board"]["sign"]) == (True, "wink")
    bob.tap("Take my seat back")
    assert "away" not in bob.screen


def test_a_bot_finishes_for_whoever_left_even_after_a_restart(house):
    ana, bob = house.table("kems", "Ana", "Bob", target=1)
    bob.tap("Leave")
    house.restart()
    ana.connect()
    assert ana.scene["board"]["seats"][2]["role"] == "away"
    assert house.play([ana])


@pytest.mark.parametrize("game", ["qamoki", "kems"])
def test_tables_resume_after_a_kill(house, game):
    phones = house.table(game, "Ana", "Bob", **{"rounds" if game == "qamoki" else "target": 2})
    waiting = house.table(game, "Cléo", "Dan", start=False, level="hard")
    house.play(phones, rounds=15)
    log, rooms = house.match(phones[0]).log, [phone.screen for phone in waiting]
    hands = [phone.scene["board"]["hand"] for phone in phones]
    house.restart()
    assert house.match(phones[0]).log == log != []
    for phone in (*phones, *waiting):
        phone.connect()
    assert [phone.scene["board"]["hand"] for phone in phones] == hands
    assert [phone.screen for phone in waiting] == rooms
    assert house.play(phones)


def test_a_move_cut_short_by_the_kill_is_dropped(house):
    phones = house.table("kems", "Ana", "Bob")
    house.play(phones, rounds=10)
    (save,) = house.folder.glob("*.jsonl")
    save.write_bytes(save.read_bytes() + b'{"at":99')
    for _ in range(2):
        house.restart()
        assert house.lobby.faults == []
        for phone in phones:
            phone.connect()
        house.play(phones, rounds=5)


@pytest.mark.parametrize(
    ("pattern", "old", "new"),
    [
        ("{}.json", b"{", b"["),
        ("{}.json", b'"kid"', b'"adult"'),
        ("{}.json", b'"name":"Ana"', b'"name":""'),
        ("{}-1.jsonl", b'"seed"', b'"weed"'),
    ],
)
def test_a_damaged_table_is_left_as_it_is_and_stops_no_other(house, pattern, old, new):
    (ana,), (bob,) = house.table("qamoki", "Ana", variant="kid"), house.table("kems", "Bob")
    path = house.folder / pattern.format(ana.screen["table"])
    path.write_bytes(damaged := path.read_bytes().replace(old, new))
    house.restart()
    (fault,) = house.lobby.faults
    assert (fault.fields["path"], path.read_bytes()) == (path, damaged)
    ana.connect()
    bob.connect()
    assert (ana.screen["type"], bob.screen["type"]) == ("home", "scene")
    assert ana.got("error")[-1]["code"] == "seat_gone"


def test_a_full_disk_is_told_once_and_made_up_for(house, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    phones = house.table("kems", "Ana", "Bob")
    with monkeypatch.context() as patch:
        for method in ("add_moves", "write_match"):
            patch.setattr(Storage, method, full)
        house.play(phones, rounds=10)
    (notice,) = (error for error in phones[0].got("error") if "id" not in error)
    assert "No space left" in notice["text"]
    house.play(phones, rounds=5)
    log = house.match(phones[0]).log
    house.restart()
    assert house.match(phones[0]).log == log


@pytest.mark.posix
def test_files_are_private_and_hold_no_token(house):
    phones = house.table("qamoki", "Ana", "Bob")
    house.lobby.storage.write_key("secret")
    assert stat.S_IMODE(house.folder.stat().st_mode) == 0o700
    assert [stat.S_IMODE(path.stat().st_mode) for path in house.folder.iterdir()] == [0o600] * 3
    stored = "".join(path.read_text("utf-8") for path in house.folder.iterdir())
    assert not any(phone.token in stored for phone in phones)


def test_idle_tables_are_dropped_and_unfinished_matches_last(house):
    (waiting,), (playing,) = house.table("kems", "Ana", start=False), house.table("kems", "Bob")
    waiting.sleep()
    playing.sleep()
    house.wait(limits.IDLE_TABLE + 10_000)
    assert list(house.lobby.tables) == [playing.screen["table"]]
    long_ago = time.time() - limits.IDLE_MATCH / 1000 - 60
    for path in house.folder.iterdir():
        os.utime(path, (long_ago, long_ago))
    house.restart()
    assert (house.lobby.tables, list(house.folder.iterdir())) == ({}, [])


@pytest.mark.parametrize(("names", "waits"), [(["Ana"], True), (["Ana", "Bob"], False)])
def test_only_someone_alone_can_pause(house, names, waits):
    ana, *_ = phones = house.table("kems", *names)
    house.phone().do("watch", table=ana.screen["table"])
    for phone in phones:
        phone.act("agree", sign="ear")
    house.wait(5000)
    for phone in phones:
        phone.do("pause", paused=True)
    before = moves(house, ana)
    house.wait(2 * limits.ABSENCE)
    assert (moves(house, ana) == before) == waits
    assert "away" not in ana.screen
    if waits:
        ana.do("pause", paused=False)
        house.wait(10_000)
        assert moves(house, ana) > before
