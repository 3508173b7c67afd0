"""Matches between bots, without waiting."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from qamoki_nlp.bots.qamoki.knowledge import Knowledge
from qamoki_nlp.bots.qamoki.seating import QamokiRunner, seat_bots
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Outcome, Player
from qamoki_nlp.engine.tally import Tally, tally
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.games.qamoki.setup import Options, Setup

CLASSIC = Options()


def bot_match(
    deck: Sequence[Card], knowledge: Knowledge, levels: Sequence[str], seed: int, options: Options
) -> QamokiRunner:
    players = tuple(Player(f"{level} {seat}", level) for seat, level in enumerate(levels, 1))
    return seat_bots(Match(QamokiRules(Setup(seed, players, options, tuple(deck)))), knowledge)


def outcomes(
    deck: Sequence[Card],
    knowledge: Knowledge,
    levels: Sequence[str],
    games: int,
    seed: int = 0,
    options: Options = CLASSIC,
) -> Iterator[Outcome | None]:
    """Seats rotate from game to game; winners are numbered like `levels`."""
    count = len(levels)
    for game in range(games):
        order = [(seat + game) % count for seat in range(count)]
        seated = [levels[side] for side in order]
        outcome = bot_match(deck, knowledge, seated, seed * 1_000_000 + game, options).finish()
        yield outcome and replace(outcome, winners=tuple(order[seat] for seat in outcome.winners))


def simulate(
    deck: Sequence[Card],
    knowledge: Knowledge,
    levels: Sequence[str],
    games: int,
    seed: int = 0,
    options: Options = CLASSIC,
) -> Tally:
    return tally(outcomes(deck, knowledge, levels, games, seed, options), len(levels))
