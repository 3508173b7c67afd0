"""The user's record: matches played alone among bots, and puzzles."""

import datetime
from collections import Counter
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from qamoki_nlp import paths, stored
from qamoki_nlp.engine.match import Match
from qamoki_nlp.games.puzzle.events import Result
from qamoki_nlp.games.qamoki.chains import chains
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.language import Catalogue

tr = Catalogue("rules")

FORMAT = 1
LEVELS = ("blind", "easy", "greedy", "medium", "hard")  # the weakest first
DAY = datetime.timedelta(days=1)
DAMAGED = tr.coded(
    "damaged_record",
    "{path} is damaged: {fault}. It was left as it is. Mend it, or move it away to start a new "
    "record.",
)


class PlayedMatch(Struct, frozen=True, forbid_unknown_fields=True):
    key: str  # the same for the same match, which is counted once
    date: datetime.date
    game: str
    level: str  # of the strongest opponent
    won: bool
    chain: tuple[str, ...]  # the most cards laid in one turn


class PlayedPuzzle(Struct, frozen=True, forbid_unknown_fields=True):
    date: datetime.date
    played_on: datetime.date
    solved: bool
    stars: int


class LevelRecord(Struct, frozen=True):
    game: str
    level: str
    played: int
    won: int


class Summary(Struct, frozen=True):
    levels: tuple[LevelRecord, ...]
    longest_chain: tuple[str, ...]
    puzzles_solved: int
    puzzles_played: int
    streak: int  # days in a row, up to today or yesterday, whose puzzle was solved in time
    best_streak: int


class Record(stored.Versioned, forbid_unknown_fields=True):
    matches: list[PlayedMatch]
    puzzles: list[PlayedPuzzle]

    @staticmethod
    def load(path: Path | None = None) -> "Record":
        """A missing file is an empty record; a damaged one is an error."""
        path = path or record_file()
        try:
            return Record.parse(path.read_bytes(), path)
        except FileNotFoundError:
            return Record(FORMAT, [], [])

    @staticmethod
    def parse(data: bytes, path: Path) -> "Record":
        return stored.decode(data, path, Record, FORMAT, DAMAGED)

    def summary(self, today: datetime.date) -> Summary:
        played = Counter((match.game, match.level) for match in self.matches)
        won = Counter((match.game, match.level) for match in self.matches if match.won)
        levels = sorted(played, key=lambda key: (key[0], _strength(key[1])))
        # A day's grace, for a puzzle begun before midnight.
        in_time = (p for p in self.puzzles if p.solved and p.played_on - p.date in (0 * DAY, DAY))
        streaks: dict[int, int] = {}
        for day in sorted(puzzle.date.toordinal() for puzzle in in_time):
            streaks[day] = streaks.get(day - 1, 0) + 1
        return Summary(
            tuple(LevelRecord(*key, played[key], won[key]) for key in levels),
            max((match.chain for match in self.matches), key=len, default=()),
            sum(puzzle.solved for puzzle in self.puzzles),
            len(self.puzzles),
            streaks.get(today.toordinal()) or streaks.get(today.toordinal() - 1, 0),
            max(streaks.values(), default=0),
        )


def record_file() -> Path:
    return paths.home() / "record.json"


def note_match(match: Match[Any, Any, Any], today: datetime.date, path: Path | None = None) -> None:
    """Count a finished match of Qamoki or Kem's, if one person played it among bots."""
    rules, outcome = match.rules, match.outcome
    players = rules.setup.players
    people = [seat for seat, player in enumerate(players) if not player.level]
    if outcome is None or len(people) != 1 or len(players) == 1:
        return
    (you,) = people
    chain: tuple[str, ...] = ()
    if isinstance(rules, QamokiRules):
        rivals = [player for player in players if player.level]
        own = (laid.steps for laid in chains(match.history()) if laid.seat == you)
        chain = tuple(step.card for step in max(own, key=len, default=()))
    else:
        rivals = [players[seat] for seat in match.view(you).table.rivals_of(you)]
    key = sha256(msgspec.json.encode((rules.setup.seed, match.log))).hexdigest()[:16]
    level = max((player.level for player in rivals), key=_strength)
    entry = PlayedMatch(key, today, rules.name, level, you in outcome.winners, chain)

    def add(record: Record) -> None:
        if all(known.key != key for known in record.matches):
            record.matches.append(entry)

    _update(add, path)


def note_puzzle(result: Result, today: datetime.date, path: Path | None = None) -> None:
    """Only the first result of a date counts, since it ends by showing the solution."""

    def add(record: Record) -> None:
        if all(known.date != result.date for known in record.puzzles):
            record.puzzles.append(PlayedPuzzle(result.date, today, result.solved, result.stars))

    _update(add, path)


def note_record(other: Record) -> None:
    """Count the matches and puzzles of another record that are not counted yet."""

    def add(record: Record) -> None:
        keys, dates = {m.key for m in record.matches}, {p.date for p in record.puzzles}
        record.matches += [match for match in other.matches if match.key not in keys]
        record.puzzles += [puzzle for puzzle in other.puzzles if puzzle.date not in dates]

    _update(add, None)


def _update(edit: Callable[[Record], None], path: Path | None) -> None:
    path = path or record_file()
    with stored.locked(path):
        record = Record.load(path)
        edit(record)
        stored.write(path, record)


def _strength(level: str) -> int:
    return LEVELS.index(level) if level in LEVELS else -1
