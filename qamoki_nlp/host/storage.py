"""What a host keeps in the user's folder. Nothing else in this package touches a file."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import Any

from qamoki_nlp import paths
from qamoki_nlp.engine.saves import SUFFIX, Save, create_save, recording, saves_folder
from qamoki_nlp.games import record
from qamoki_nlp.host.game import HouseStore
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.qamoki.puzzle import PuzzleGame
from qamoki_nlp.referee.house import House, Ruling


def _keep(rulings: Sequence[Ruling]) -> None:
    House.update(lambda house: reduce(House.with_ruling, rulings, house))


USERS_HOUSE = HouseStore(House.load, _keep)


def new_save(host: Host[Any], path: Path | None = None) -> Save:
    return create_save(host.game.match, path)


@contextmanager
def kept(host: Host[Any], save: Save) -> Iterator[None]:
    """Save each move made within the block, and count the match in the record if it ends there."""
    was_over = host.over
    try:
        with recording(host.game.match, save):
            yield
    finally:
        if host.over and not was_over:
            add_to_record(host)


def add_to_record(host: Host[Any]) -> None:
    match = host.game.match
    if isinstance(host.game, PuzzleGame):
        record.note_puzzle(match.state.result, datetime.date.today())
    else:
        record.note_match(match, datetime.date.today())


def puzzle_file(date: datetime.date) -> Path:
    saves_folder().mkdir(parents=True, exist_ok=True)
    return saves_folder() / f"puzzle-{date.isoformat()}{SUFFIX}"


def guide_seen(board: str) -> bool:
    return _guide_marker(board).exists()


def note_guide_seen(board: str) -> None:
    _guide_marker(board).parent.mkdir(parents=True, exist_ok=True)
    _guide_marker(board).touch()


def _guide_marker(board: str) -> Path:
    """An empty file, which exists once the guide has been played or skipped."""
    return paths.home() / f"{board}-guide-seen"
