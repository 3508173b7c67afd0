"""The user's record."""

from qamoki_nlp.games.record import Summary
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.controls import strip_controls
from qamoki_nlp.wording.voice import LEVELS, Line, Section

tr = Catalogue("matches")

GAMES = {"qamoki": "Qamoki", "kems": "Kem's"}
WINS = tr.plural(
    "Against {level} bots: {count} win out of {played} ({share:.0f}%)",
    "Against {level} bots: {count} wins out of {played} ({share:.0f}%)",
)
CHAIN = tr.plural("Longest chain: {count} card ({cards})", "Longest chain: {count} cards ({cards})")
PUZZLES = tr("Daily puzzle")
SOLVED = tr("Solved: {solved} of {played}")
STREAK = tr.plural("Streak: {count} day (best: {best})", "Streak: {count} days (best: {best})")
EMPTY = tr(
    "Nothing yet. The record counts puzzles, and the matches that you finish alone against bots."
)


def record_sections(summary: Summary, language: Language) -> list[Section]:
    texts: dict[str, list[str]] = {title: [] for title in GAMES.values()}
    for each in summary.levels:
        level, share = LEVELS.get(each.level, each.level), 100 * each.won / each.played
        wins = WINS.say(language, level=level, count=each.won, played=each.played, share=share)
        texts.setdefault(GAMES.get(each.game, each.game), []).append(wins)
    if chain := summary.longest_chain:
        texts["Qamoki"].append(
            CHAIN.say(language, count=len(chain), cards=", ".join(chain).upper())
        )
    if summary.puzzles_played:
        texts[PUZZLES.say(language)] = [
            SOLVED.say(language, solved=summary.puzzles_solved, played=summary.puzzles_played),
            STREAK.say(language, count=summary.streak, best=summary.best_streak),
        ]
    return [
        Section(title, tuple(Line(strip_controls(text)) for text in lines))
        for title, lines in texts.items()
        if lines
    ]
