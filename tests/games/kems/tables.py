"""Matches with cards laid out by the test."""

from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.games.kems.actions import GESTURES, Agree
from qamoki_nlp.games.kems.cards import RANK_LETTERS, stacked
from qamoki_nlp.games.kems.rules import Deal, KemsRules
from qamoki_nlp.games.kems.setup import Options, Setup

MIXED = ["2345", "2345", "2345", "2345", "6789", "6789", "6789", "6789"]


class Stacked(KemsRules):
    """Deals these ranks in every round. Suits are given out in order."""

    def __init__(self, setup, hands, top=""):
        super().__init__(setup)
        self.stacked = Deal(*stacked(hands, top))

    def deal(self, round_):
        return self.stacked


def people(count=4, seed=1, **options):
    return Setup(seed, tuple(Player(f"P{seat}") for seat in range(count)), Options(**options))


def huddle(runner):
    """Team 0 signs with the ear, team 1 with the nose, and so on."""
    for seat in runner.match.awaited:
        runner.act(seat, Agree(GESTURES[runner.match.state.table.team_of(seat)]))


def hunting(hands=None, top="", count=4, **options):
    """A runner without bots, at the opening of the first hunt. `hands` is by seat."""
    hands = [(hands or {}).get(seat, MIXED[seat]) for seat in range(count)]
    runner = Runner(Match(Stacked(people(count, **options), hands, top)), {})
    huddle(runner)
    runner.step()
    return runner


def ranks(cards):
    return "".join(RANK_LETTERS[card // 4] for card in cards)
