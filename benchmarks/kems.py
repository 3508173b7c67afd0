"""The speed of Kem's and the strength of its bots. With --manual: its tables in docs/figures.md."""

import sys
from collections import Counter
from statistics import median
from time import process_time

from benchmarks.keys import key_times, p99
from qamoki_nlp.bots.kems.levels import LEVELS
from qamoki_nlp.bots.kems.seating import seat_bots
from qamoki_nlp.bots.kems.simulation import ENDINGS, countered_rates, figures, played
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.games.kems.actions import Agree, Gesture
from qamoki_nlp.games.kems.rules import KemsRules
from qamoki_nlp.games.kems.setup import Options, Setup
from qamoki_nlp.host.kems.menu import lone_person
from qamoki_nlp.host.seating import named
from qamoki_nlp.language import Language

GAMES, DUELS = 1000, 500
HARD = LEVELS["hard"]
HABITS = {
    "keeps its sign": HARD._replace(decoys=0, sign_life=None),
    "keeps it, with decoys": HARD._replace(decoys=1, sign_life=None),
    "changes it every round": HARD._replace(decoys=0, sign_life=0),
}
# Slower than an easy bot, counts no cards and never calls Contre.
NEWCOMER = LEVELS["easy"]._replace(swap_time=4500, counts=0, misreads=0.01, doubt=2)


def conserving(matches, faults):
    """Pass the matches on, noting those in which any state lost or doubled a card."""
    for match in matches:
        pack = sorted(match.rules.start().stock)
        for state in match.history():
            if sorted(sum(state.hands, state.stock + state.aside + state.table.centre)) != pack:
                faults.add(match.rules.setup.seed)
        yield match


def busy_match():
    """Seven hard bots, as the first hunt opens."""
    setup = Setup(1, named(lone_person(("hard",) * 4), Language.EN))
    runner = seat_bots(Match(KemsRules(setup)))
    runner.act(0, Agree(Gesture.EAR))
    while not runner.match.state.table.centre:
        runner.step()
    return runner.match


def share_won(levels):
    return 100 * figures(played(levels, DUELS), len(levels)).tally.wins[0] / DUELS


def newcomer_share(rivals):
    partner = "hard" if rivals == "hard" else "medium"
    players = tuple(Player(level, level) for level in ("newcomer", rivals, partner, rivals))
    runners = (
        seat_bots(Match(KemsRules(Setup(seed, players))), {"newcomer": NEWCOMER})
        for seed in range(DUELS)
    )
    return 100 * sum(0 in runner.finish().winners for runner in runners) / DUELS


def main():
    start = process_time()
    found = figures(played(["medium"] * 2, GAMES), 2)
    print(
        f"kems: {found.tally.finished} of {GAMES} four-player matches end by the rules, "
        f"in {process_time() - start:.1f} s of CPU"
    )
    print(f"kems: their median round: {found.median_round_seconds:g} s (target: 30 to 120)")
    share = share_won(["hard", "easy"])
    print(f"kems: hard beats easy in {share:.1f}% of {DUELS} matches (target: at least 75)")
    # A resumed match is paused until the first key. Each of the others lifts a card.
    times = key_times(busy_match(), [b" ", *[b"1", b"2", b"3", b"4"] * 50])
    print(
        f"kems: key to repaint among 7 hard bots: median {median(times):.0f} ms, "
        f"99th percentile {p99(times):.0f} ms of {len(times)} (target: within 50)"
    )


def print_row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def manual():
    tables = [(4, 52, level) for level in LEVELS]
    tables += [(players, 52, level) for players in (6, 8) for level in ("medium", "hard")]
    endings = {}
    for players, cards, level in [*tables, (4, 32, "medium")]:
        faults, teams = set(), players // 2
        matches = played([level] * teams, GAMES, options=Options(cards=cards))
        tally, seconds, counts = figures(conserving(matches, faults), teams)
        name = f"{players} {level}, {cards} cards"
        print_row(name, tally.finished, GAMES - len(faults), f"{tally.median_turns:g}", seconds)
        endings[name] = Counter(counts)
    print()
    for name, counts in endings.items():
        print_row(name, *(f"{100 * counts[kind] / counts.total():.2f}" for kind in ENDINGS))
    print()
    for name, character in HABITS.items():
        rates = countered_rates(played(["team", "hard"], GAMES, cast={"team": character}))
        print_row(name, *(f"{100 * rate:.0f}%" for rate in rates))
    print()
    for levels in (["hard", "easy"], ["hard", "medium"], ["medium", "easy"]):
        print_row(" against ".join(levels), f"{share_won(levels):.1f}%")
    for level in LEVELS:
        print_row(f"newcomer against {level}", f"{newcomer_share(level):.1f}%")


if __name__ == "__main__":
    manual() if "--manual" in sys.argv else main()
