"""After a match: the signs, and what each bot made of them."""

from collections.abc import Mapping
from typing import NamedTuple

from qamoki_nlp.bots.kems.bot import KemsBot
from qamoki_nlp.bots.kems.seating import bots_for
from qamoki_nlp.games.kems.actions import Gesture
from qamoki_nlp.games.kems.rules import KemsMatch
from qamoki_nlp.games.kems.table import Result


class Guess(NamedTuple):
    seat: int
    team: int
    gesture: Gesture  # the likeliest sign of that team, to this bot
    chance: float


class RoundReport(NamedTuple):
    result: Result
    signs: tuple[Gesture | None, ...]
    guesses: list[Guess]  # as they stood while the round was played


class Debrief(NamedTuple):
    rounds: list[RoundReport]
    last_guesses: list[Guess]  # once the last hands were shown


def debrief(match: KemsMatch) -> Debrief:
    """Show the match to new bots, who notice and believe just what those who played it did."""
    rules, bots, rounds = match.rules, bots_for(match.rules.setup), []
    times = [0, *(move.at for move in match.log)]
    for state, at in zip(match.history(), times, strict=True):
        if isinstance(state.table.event, Result):
            rounds.append(RoundReport(state.table.event, state.signs, _guesses(bots)))
        for seat in rules.awaited(state):
            if seat in bots:
                bots[seat].plan(rules.view(state, seat), at)
    for seat, bot in bots.items():
        bot.review(match.view(seat))
    return Debrief(rounds, _guesses(bots))


def _guesses(bots: Mapping[int, KemsBot]) -> list[Guess]:
    return [
        Guess(seat, team, *max(belief.items(), key=lambda item: item[1]))
        for seat, bot in bots.items()
        for team, belief in bot.cracker.beliefs.items()
    ]
