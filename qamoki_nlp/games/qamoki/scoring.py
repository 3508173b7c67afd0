"""The result of a deal, and of a match."""

from collections.abc import Sequence

from msgspec import Struct

from qamoki_nlp.engine.rules import Outcome
from qamoki_nlp.games.qamoki.cards import Card

WENT_OUT = "went out"
FEWEST_CARDS = "fewest cards"
MOST_POINTS = "points"

WINNER_POINTS = 10
LOSER_POINTS = 6  # less one for each card left


class DealResult(Struct, frozen=True):
    """How a deal ended. Every hand is then shown. Tuples go by seat."""

    winners: tuple[int, ...]
    cause: str
    turns: int
    opener: int | None  # None in real time
    cards_left: tuple[int, ...]
    points: tuple[int, ...]
    hands: tuple[tuple[Card, ...], ...]
    turns_by_seat: tuple[int, ...]  # in real time, the cards laid


def points(winners: Sequence[int], cards_left: Sequence[int]) -> tuple[int, ...]:
    return tuple(
        WINNER_POINTS if seat in winners else max(0, LOSER_POINTS - left)
        for seat, left in enumerate(cards_left)
    )


def scores(results: Sequence[DealResult], seats: int) -> tuple[int, ...]:
    return tuple(sum(result.points[seat] for result in results) for seat in range(seats))


def outcome(results: Sequence[DealResult]) -> Outcome:
    """Most points win. Between equals, most deals won; beyond that the win is shared."""
    if len(results) == 1:
        return Outcome(results[0].winners, results[0].cause, results[0].turns)
    ranks = [
        (score, sum(seat in result.winners for result in results))
        for seat, score in enumerate(scores(results, len(results[0].points)))
    ]
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
    return Outcome(winners, MOST_POINTS, sum(result.turns for result in results))
