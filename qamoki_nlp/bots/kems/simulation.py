"""Matches between bots, without waiting."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from qamoki_nlp.bots.kems.levels import LEVELS, Character
from qamoki_nlp.bots.kems.seating import KemsRunner, seat_bots
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import SECOND, Player
from qamoki_nlp.engine.tally import Tally, tally
from qamoki_nlp.games.kems.actions import Contre
from qamoki_nlp.games.kems.rules import KemsMatch, KemsRules
from qamoki_nlp.games.kems.setup import Options, Setup
from qamoki_nlp.games.kems.table import Result

USUAL = Options()
STAGES = (1, 3, 6)  # the first of the early, the middle and the late rounds
VOID = "void"
ENDINGS = ("kems", "wrong_kems", "double", "wrong_double", "contre", "wrong_contre", VOID)


class Figures(NamedTuple):
    tally: Tally  # its sides are teams, and its turns are rounds
    median_round_seconds: float
    endings: dict[str, int]


def bot_match(
    levels: Sequence[str],
    seed: int,
    options: Options = USUAL,
    cast: Mapping[str, Character] = LEVELS,
) -> KemsRunner:
    """One level for each team."""
    players = tuple(Player(f"{level} {n}", level) for n, level in enumerate([*levels] * 2, 1))
    return seat_bots(Match(KemsRules(Setup(seed, players, options))), cast)


def played(
    levels: Sequence[str],
    games: int,
    seed: int = 0,
    options: Options = USUAL,
    cast: Mapping[str, Character] = LEVELS,
) -> Iterator[KemsMatch]:
    for game in range(games):
        runner = bot_match(levels, seed * 1_000_000 + game, options, cast)
        runner.finish()
        yield runner.match


def ending(result: Result) -> str:
    if result.call is None:
        return VOID
    return f"{'' if result.right else 'wrong_'}{result.call.__struct_config__.tag}"


def figures(matches: Iterable[KemsMatch], teams: int) -> Figures:
    outcomes, durations = [], []
    endings = Counter(dict.fromkeys(ENDINGS, 0))
    for match in matches:
        outcomes.append(match.outcome)
        durations += [result.duration for result in match.state.table.results]
        endings.update(map(ending, match.state.table.results))
    # A team has the number of its first seat, so winning seats count as winning teams.
    return Figures(tally(outcomes, teams), round(median(durations) / SECOND, 1), dict(endings))


def countered_rates(matches: Iterable[KemsMatch]) -> list[float]:
    """Of the first team's fours of a kind that drew a right call, the share lost to a Contre."""
    called, countered = [0] * len(STAGES), [0] * len(STAGES)
    for match in matches:
        table = match.state.table
        for number, result in enumerate(table.results, 1):
            call, stage = result.call, bisect_right(STAGES, number) - 1
            seat = call.accused if isinstance(call, Contre) else result.caller
            if result.right and seat in table.members(0):
                called[stage] += 1
                countered[stage] += isinstance(call, Contre)
    return [lost / max(total, 1) for lost, total in zip(countered, called, strict=True)]
