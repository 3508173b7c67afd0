"""The figures of a series of simulated matches."""

from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from qamoki_nlp.engine.rules import Outcome


class Tally(NamedTuple):
    games: int
    finished: int  # ended by the rules, not by the safety cap
    wins: list[int]  # a shared win counts for each of its winners
    median_turns: float


def tally(outcomes: Iterable[Outcome | None], sides: int) -> Tally:
    """Count outcomes whose winners are numbered like the sides."""
    games = list(outcomes)
    finished = [outcome for outcome in games if outcome]
    wins = [sum(side in outcome.winners for outcome in finished) for side in range(sides)]
    turns = median([outcome.turns for outcome in finished] or [0])
    return Tally(len(games), len(finished), wins, turns)
