import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest

from qamoki_nlp.bots.kems.seating import bot_for, seat_bots
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.kems.rules import KemsRules
from qamoki_nlp.games.kems.setup import Options, Setup
from qamoki_nlp.games.puzzle.events import Result
from qamoki_nlp.games.record import LevelRecord, Record, note_match, note_puzzle, record_file
from tests.games.qamoki.tables import Table


def day(number):
    return datetime.date(2027, 3, number)


def puzzle(number, solved=True, played=None):
    note_puzzle(Result(day(number), 1, solved, 3, 0, 0, 0, ""), day(played or number))


def won(levels):
    table = Table(["kalumet karibou", "_", "_"], "baraka", levels=levels)
    return table.on("kalumet", "baraka").on("karibou", "kalumet").match


def test_a_win_counts_once_against_the_strongest_bot_with_its_chain():
    for _ in range(2):
        note_match(won([None, "hard", "easy"]), day(1))
    summary = Record.load().summary(day(1))
    assert summary.levels == (LevelRecord("qamoki", "hard", 1, 1),)
    assert summary.longest_chain == ("kalumet", "karibou")


def test_only_finished_matches_of_one_person_count():
    note_match(won([None, None, "easy"]), day(1))
    note_match(Table(["_", "_"], "baraka", levels=[None, "easy"]).match, day(1))
    assert not record_file().exists()


def test_in_kems_the_level_is_that_of_the_rivals():
    players = (Player("a", "easy"), Player("b", "hard"), Player("c", "easy"), Player("Ana"))
    runner = seat_bots(Match(KemsRules(Setup(1, players, Options(target=1)))))
    runner.seat(3, bot_for(runner.match.rules.setup, 3, "hard"))
    wins = 3 in runner.finish().winners
    note_match(runner.match, day(1))
    assert Record.load().summary(day(1)).levels == (LevelRecord("kems", "easy", 1, wins),)


def test_a_streak_lasts_until_a_day_is_missed():
    for number in (1, 2, 3, 5, 6):
        puzzle(number)
    streaks = [Record.load().summary(day(today)).streak for today in (6, 7, 8)]
    assert (streaks, Record.load().summary(day(8)).best_streak) == ([2, 2, 0], 3)


def test_a_puzzle_given_up_or_played_out_of_its_day_makes_no_streak():
    puzzle(1, played=3)
    puzzle(2, solved=False)
    puzzle(2)
    puzzle(4, played=3)
    summary = Record.load().summary(day(4))
    assert (summary.best_streak, summary.puzzles_solved, summary.puzzles_played) == (0, 2, 3)


def test_writers_at_the_same_time_lose_nothing():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(puzzle, range(1, 13)))
    assert len(Record.load().puzzles) == 12


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"format": 2}', "newer release"),
        (b'{"format": 1, "matches": [', "damaged"),
        (b'{"format": 1, "matches": [], "puzzles": [], "notes": 1}', "damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_left_as_it_is(content, message):
    puzzle(1)
    record_file().write_bytes(content)
    with pytest.raises(QamokiError, match=message):
        puzzle(2)
    assert record_file().read_bytes() == content
