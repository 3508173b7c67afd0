"""Qamoki's speed. Its simulated figures are those of `benchmarks.matches`."""

from itertools import count
from statistics import median
from time import perf_counter, process_time

from benchmarks.keys import key_times, p99
from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.bots.qamoki.seating import seat_bots
from qamoki_nlp.bots.qamoki.simulation import bot_match, simulate
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.games.qamoki.actions import Vote
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.games.qamoki.setup import Jokers, Options, Setup, Variant
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.lists.decks import load_deck
from qamoki_nlp.referee.referee import Referee

GAMES = 1000
KEYS = [b"1", b"\x1b[C", b"\x1b[B", b"2", b"\x1b[D", b"\x1b[A"] * 20
TABLES = {
    "classic": Options(),
    "classic, expert jokers": Options(jokers=Jokers.EXPERT),
    "proko": Options(Variant.PROKO),
    "viv": Options(Variant.VIV),
}


class Timed:
    """A bot whose choices of a card are timed."""

    def __init__(self, bot, times):
        self.bot, self.times = bot, times

    def plan(self, view, now):
        start = perf_counter()
        plan = self.bot.plan(view, now)
        if view.phase is Phase.PLAY:
            self.times.append(1000 * (perf_counter() - start))
        return plan


def decision_times(referee, deck, options, games):
    """Each match starts with nothing worked out, as it does for a player."""
    times = []
    for seed in range(games):
        runner = bot_match(deck, DeckKnowledge(referee, deck), ["hard"] * 4, seed, options)
        runner.bots.update({seat: Timed(runner.bots[seat], times) for seat in range(4)})
        runner.finish()
    return times


def crowded_match(deck, knowledge):
    """PROKO for 8, played until it shows 30 piles."""
    players = (Player("Ana"), *(Player(f"Bot {n}", "easy") for n in range(7)))
    seeds = count()
    while True:
        match = Match(QamokiRules(Setup(next(seeds), players, TABLES["proko"], deck)))
        runner = seat_bots(match, knowledge)
        while not match.outcome and (len(match.state.centre) < 30 or match.state.claim):
            if match.state.phase is Phase.VOTE and runner.people_awaited:
                runner.act(0, Vote(keep=True))
            runner.step()
        if not match.outcome:
            return match


def main():
    start, cpu = perf_counter(), process_time()
    referee = Referee()
    deck = load_deck(None, referee)
    knowledge = DeckKnowledge(referee, deck)
    simulate(deck, knowledge, ["medium"] * 4, GAMES)
    print(
        f"qamoki: {GAMES} classic games of four medium bots, loading included: "
        f"{perf_counter() - start:.1f} s, {process_time() - cpu:.1f} s of CPU (target: under 30)"
    )
    for name in ("classic", "classic, expert jokers", "viv"):
        times = decision_times(referee, deck, TABLES[name], games=20)
        print(
            f"qamoki: a hard bot's decision, {name}: {p99(times):.0f} ms at the 99th percentile "
            f"of {len(times)} (target: within 200)"
        )
    times = key_times(crowded_match(deck, knowledge), KEYS)
    print(
        f"qamoki: key to repaint: median {median(times):.0f} ms, "
        f"99th percentile {p99(times):.0f} ms of {len(times)} (target: within 50)"
    )


if __name__ == "__main__":
    main()
