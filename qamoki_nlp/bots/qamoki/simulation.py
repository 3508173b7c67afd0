"""Matches between bots, without waiting."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from qamoki_nlp.bots.qamoki.knowledge import Knowledge
from qamoki_nlp.bots.qamoki.seating import QamokiRunner, seat_bots
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Outcome, Player
from qamoki_nlp.engine.tally import tally
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.rules import QamokiMatch, QamokiRules
from qamoki_nlp.games.qamoki.setup import Options, Setup

CLASSIC = Options()
ENOUGH_TURNS = 5


class Figures(NamedTuple):
    """A `Tally`, and the matches in which some seat had fewer than `ENOUGH_TURNS`."""

    games: int
    finished: int
    wins: list[int]
    median_turns: float
    short: int


def bot_match(
    deck: Sequence[Card],
    knowledge: Knowledge,
    levels: Sequence[str],
    seed: int,
    options: Options,
    explained: bool = True,
) -> QamokiRunner:
    players = tuple(Player(f"{level} {seat}", level) for seat, level in enumerate(levels, 1))
    return seat_bots(
        Match(QamokiRules(Setup(seed, players, options, tuple(deck)))), knowledge, explained
    )


def played(
    deck: Sequence[Card],
    knowledge: Knowledge,
    levels: Sequence[str],
    games: int,
    seed: int = 0,
    options: Options = CLASSIC,
    explained: bool = True,
) -> Iterator[tuple[QamokiMatch, list[int]]]:
    """Each match, with the place in `levels` of each of its seats, which rotate."""
    count = len(levels)
    for game in range(games):
        sides = [(seat + game) % count for seat in range(count)]
        seated = [levels[side] for side in sides]
        runner = bot_match(deck, knowledge, seated, seed * 1_000_000 + game, options, explained)
        runner.finish()
        yield runner.match, sides


def simulate(
    deck: Sequence[Card],
    knowledge: Knowledge,
    levels: Sequence[str],
    games: int,
    seed: int = 0,
    options: Options = CLASSIC,
    enough: Callable[[Sequence[Outcome | None]], bool] | None = None,
) -> Figures:
    """`enough` may end the series early, on the outcomes so far."""
    outcomes, short = [], 0
    for match, sides in played(deck, knowledge, levels, games, seed, options, explained=False):
        end = match.outcome
        outcomes.append(end and replace(end, winners=tuple(sides[seat] for seat in end.winners)))
        short += is_short(match)
        if enough and enough(outcomes):
            break
    return Figures(*tally(outcomes, len(levels)), short)


def is_short(match: QamokiMatch) -> bool:
    by_seat = zip(*(result.turns_by_seat for result in match.state.results), strict=True)
    return any(sum(turns) < ENOUGH_TURNS for turns in by_seat)
