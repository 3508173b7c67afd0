"""Qamoki's speed and the strength of its bots. With --manual: the tables of docs/qamoki.md."""

import sys
from itertools import count
from statistics import median, quantiles
from time import perf_counter, process_time

from benchmarks.keys import key_times, p99
from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.bots.qamoki.seating import seat_bots
from qamoki_nlp.bots.qamoki.simulation import bot_match, simulate
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import SECOND, Player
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
    "kid": Options(Variant.KID),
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
    tally = simulate(deck, knowledge, ["medium"] * 4, GAMES)
    print(
        f"qamoki: {GAMES} classic games of four medium bots, loading included: "
        f"{perf_counter() - start:.1f} s, {process_time() - cpu:.1f} s of CPU (target: under 30)"
    )
    print(f"qamoki: their median length: {tally.median_turns:g} turns (target: at least 12)")
    won = simulate(deck, knowledge, ["hard", "greedy"], GAMES).wins[0]
    print(f"qamoki: hard beats greedy in {100 * won / GAMES:.1f}% of games (target: at least 65)")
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


def conserved(state):
    piles = [pile.cards for piles in (state.centre, *state.reserves) for pile in piles]
    cards = [card for group in (state.stock, state.aside, *state.hands, *piles) for card in group]
    return sorted(cards) == list(range(len(state.setup.cards)))


def manual():
    referee = Referee()
    deck = load_deck(None, referee)
    knowledge = DeckKnowledge(referee, deck)
    print("| variant | ended by the rules, cards conserved | turns | 8 in 10 games | minutes |")
    print("|---|---|---|---|---|")
    for name, options in TABLES.items():
        turns, minutes = [], []
        for seed in range(GAMES):
            runner = bot_match(deck, knowledge, ["medium"] * 4, seed, options)
            if (outcome := runner.finish()) and conserved(runner.match.state):
                turns.append(outcome.turns)
                minutes.append(runner.now / SECOND / 60)
        low, *_, high = quantiles(turns, n=10)
        print(
            f"| {name} | {len(turns):,} | {median(turns):g} | {low:.0f} to {high:.0f} "
            f"| {median(minutes):.1f} |"
        )
    print("\n| two-player classic match | won by the first | turns |\n|---|---|---|")
    for levels in ("hard greedy", "hard medium", "medium easy", "medium greedy", "greedy easy"):
        tally = simulate(deck, knowledge, levels.split(), GAMES)
        sides = levels.replace(" ", " against ")
        print(f"| {sides} | {100 * tally.wins[0] / GAMES:.1f}% | {tally.median_turns:g} |")


if __name__ == "__main__":
    manual() if "--manual" in sys.argv else main()
