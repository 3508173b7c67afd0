"""Every simulated figure of Qamoki and its puzzle, as the tables of docs/figures.md.

python -m benchmarks.matches [--games N] [--days N] [PART ...]
"""

import argparse
import datetime
import re
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import mean, median, quantiles
from time import process_time

from qamoki_nlp.bots.puzzle.generator import daily_puzzle
from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.bots.qamoki.knowledge import Grade
from qamoki_nlp.bots.qamoki.seating import seat_bots
from qamoki_nlp.bots.qamoki.simulation import is_short, played, simulate
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import SECOND, Player
from qamoki_nlp.games.puzzle.solver import CERTAIN
from qamoki_nlp.games.qamoki import events
from qamoki_nlp.games.qamoki.actions import Beside
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.games.qamoki.setup import Jokers, Options, Setup, Variant
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.lists.decks import load_deck
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Verdict

THREE_DEALS = Options(rounds=3)
MEDIUM = ["medium"] * 4
FIRST_DAY = datetime.date(2027, 1, 4)

REFEREE = Referee()
DECK = load_deck(None, REFEREE)
KNOWLEDGE = DeckKnowledge(REFEREE, DECK)


def share(count, total):
    return f"{100 * count / max(1, total):.1f}%"


def matches(levels, games, options=THREE_DEALS):
    return (match for match, _ in played(DECK, KNOWLEDGE, levels, games, options=options))


def jokers_held(states):
    """By seat, dealt or drawn."""
    box = states[0].setup.cards
    held = {
        (state.deal, seat, card)
        for state in states
        for seat, hand in enumerate(state.hands)
        for card in hand
        if box[card].joker
    }
    return [sum(holder == seat for _, holder, _ in held) for seat in states[0].seats]


def luckiest_wins(states):
    """Between seats with as many jokers, and between winners, the win is divided."""
    jokers, winners = jokers_held(states), states[-1].outcome.winners
    luckiest = [seat for seat, count in enumerate(jokers) if count == max(jokers)]
    return sum(seat in winners for seat in luckiest) / len(luckiest) / len(winners)


def form(sentence):
    """A sentence without its quoted words, of which only the number and the capitals stay."""

    def case(letter):
        return "x" if letter.islower() else "X"

    def outline(quoted):
        return "/".join("".join(map(case, word[:2])) for word in quoted[1].split())

    return re.sub("«(.*?)»", outline, sentence)


def guessed_from_form(said):
    """Learn from one half which forms lean to a bluff; the balanced accuracy on the other half."""
    learnt, tested = said[::2], said[1::2]
    counts, bluffs = Counter(learnt), sum(bluff for _, bluff in learnt)

    def looks_false(key):
        return counts[key, True] * (len(learnt) - bluffs) > counts[key, False] * bluffs

    return mean(
        mean(looks_false(key) == bluff for key, bluff in tested if bluff == kind)
        for kind in (True, False)
    )


def medium_table(games):
    short, lucky, turns, first, said, votes = 0, 0, [], 0, [], defaultdict(list)
    for match in matches(MEDIUM, games):
        states = list(match.history())
        short, lucky = short + is_short(match), lucky + luckiest_wins(states)
        first += states[-1].results[0].opener in match.outcome.winners
        turns.append(match.outcome.turns)
        for event in (event for state in states for event in state.events):
            if isinstance(event, events.Stood | events.TakenBack):
                claim = event.claim
                bluff = KNOWLEDGE.grade(*(card.word for card in claim.links[0])) <= Grade.FAR
                said += [(form(reason.fr), bluff) for reason in claim.reasons]
                if claim.opinions and claim.verdict is Verdict.DEBATABLE:
                    votes[claim.opinions[0].strength > 0.5].append(isinstance(event, events.Stood))
    bluffs = sum(bluff for _, bluff in said)
    yield "`short`, four `medium`", share(short, games), "at most 5%"
    yield "their median length, in turns", f"{median(turns):g}", ""
    yield "wins of the seat with most jokers, ties divided", share(lucky, games), "at most 33%"
    yield "wins of the first opener", share(first, games), ""
    yield (
        f"a bluff guessed from its sentence's form ({bluffs:,} bluffs in {len(said):,} ideas)",
        share(guessed_from_form(said), 1),
        "50%, as by chance",
    )
    kept = (share(sum(votes[upper]), len(votes[upper])) for upper in (False, True))
    yield "debatable ideas kept by a vote: the weaker half; the stronger", "; ".join(kept), ""


def hard_table(games):
    figures = simulate(DECK, KNOWLEDGE, ["hard"] * 4, games, options=THREE_DEALS)
    yield "`short`, four `hard`", share(figures.short, games), "at most 5%"
    yield "their median length, in turns", f"{figures.median_turns:g}", ""


def levels(games):
    targets = {"hard": "55% or more", "greedy": "", "blind": "no more than `greedy`", "easy": ""}
    for level, target in targets.items():
        wins = simulate(DECK, KNOWLEDGE, [level, *MEDIUM[1:]], games, options=THREE_DEALS).wins[0]
        yield f"wins of `{level}` among three `medium`", share(wins, games), target


def single_deals(games):
    lucky = sum(luckiest_wins(list(m.history())) for m in matches(MEDIUM, games, Options()))
    yield "`--rounds 1`: wins of the seat with most jokers", share(lucky, games), ""
    tables = {
        "classic": Options(),
        "expert jokers": Options(jokers=Jokers.EXPERT),
        "VIV'": Options(Variant.VIV),
    }
    for name, options in tables.items():
        turns = [match.outcome.turns for match in matches(MEDIUM, games, options)]
        low, *_, high = quantiles(turns, n=10)
        spread = f"{median(turns):g} ({low:.0f} to {high:.0f})"
        yield f"`--rounds 1`, {name}, four `medium`: median turns (8 deals in 10)", spread, ""


def kid(games):
    for rounds in (1, 3):
        tables = matches(["easy"] * 3, games, Options(Variant.KID, rounds=rounds))
        turns = [result.turns for match in tables for result in match.state.results]
        name = f"QAMOKID, three `easy`, `--rounds {rounds}`: median turns of a deal"
        yield name, f"{median(turns):g}", "15 to 30"


def proko(games):
    """Three bots, and a person who never lays a card, contests or says that they are stuck."""
    players = (Player("idle"), *(Player(f"bot {n}", "medium") for n in range(3)))
    gaps, minutes, piles = [], [], []
    for seed in range(games):
        match = Match(QamokiRules(Setup(seed, players, Options(Variant.PROKO), DECK)))
        runner = seat_bots(match, KNOWLEDGE)
        while not match.outcome:
            if match.state.phase is Phase.VOTE and runner.people_awaited:
                runner.act(0, match.default_action(0))
            runner.step()
        times = [0, *(move.at for move in match.log if isinstance(move.action, Beside))]
        gaps += [(later - earlier) / SECOND for earlier, later in pairwise(times)]
        minutes.append(runner.now / SECOND / 60)
        piles.append(len(match.state.centre))
    figure = f"{mean(gaps):.1f}; {quantiles(gaps, n=20)[-1]:.1f}; {max(gaps):.1f}"
    name = "PROKO, three `medium` and an idle person: seconds between cards"
    yield f"{name} (mean; 95th percentile; longest)", figure, "at most 10"
    yield "their median deal: minutes; piles", f"{median(minutes):.1f}; {median(piles):g}", ""


def puzzles(days):
    times, odds, solved = [], defaultdict(list), 0
    for day in range(days):
        start = process_time()
        setup = daily_puzzle(FIRST_DAY + datetime.timedelta(day), DECK, REFEREE)
        times.append(process_time() - start)
        setup.check()
        steps = setup.record()["solution"]
        solved += all(
            REFEREE.judge(step["card"], step["target"]).on(step["link"]).verdict is Verdict.ACCEPTED
            for step in steps
        )
        odds[setup.difficulty].append(CERTAIN / setup.solver.chance(setup.start))
    yield f"puzzles of {days:,} days whose solution `judge` accepts", share(solved, days), "all"
    yield (
        "CPU seconds to build one: median; longest",
        f"{median(times):.2f}; {max(times):.2f}",
        "under 1",
    )
    week = "; ".join(f"{median(odds[day]):.0f}" for day in sorted(odds))
    yield (
        "random play lays the hand once in so many tries: median, Monday to Sunday",
        week,
        "growing",
    )


PARTS = {
    part.__name__: part
    for part in (medium_table, hard_table, levels, single_deals, kid, proko, puzzles)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--days", type=int, default=1096)
    asked = parser.parse_args()
    print("| figure | measured | target |\n|---|---|---|")
    for name in asked.parts or PARTS:
        for row in PARTS[name](asked.days if name == "puzzles" else asked.games):
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
