"""The debrief as rows of text, for line mode and the screen alike."""

from collections.abc import Iterable
from typing import NamedTuple

from qamoki_nlp.bots.kems.debrief import Guess, debrief
from qamoki_nlp.games.kems.actions import Gesture
from qamoki_nlp.games.kems.rules import KemsMatch
from qamoki_nlp.wording.kems import story
from qamoki_nlp.wording.kems.narrator import Narrator
from qamoki_nlp.wording.voice import Line, Tone

HUNCH = 0.25  # the least belief that is worth naming


class Section(NamedTuple):
    heading: str
    rows: list[tuple[str, list[Line]]]


def sections(match: KemsMatch, narrator: Narrator) -> list[Section]:
    table, (rounds, last_guesses) = match.state.table, debrief(match)
    found = []
    for team in range(table.teams):
        moments = [(f"{n}.", r.signs[team], r.guesses) for n, r in enumerate(rounds, 1)]
        rows = [
            (f"{when} {narrator.gesture(sign)}", _guesses(guesses, team, sign, narrator))
            for when, sign, guesses in moments
            if sign
        ]
        last = _guesses(last_guesses, team, match.state.signs[team], narrator)
        heading = narrator.say(story.SIGNS_OF, team=narrator.team(table, team))
        found.append(Section(heading, [*rows, (narrator.say(story.AFTERWARDS), last)]))
    results = [(f"{n}.", [narrator.result(table, r.result)]) for n, r in enumerate(rounds, 1)]
    return [*found, Section(narrator.say(story.ROUNDS), results)]


def _guesses(
    guesses: Iterable[Guess], team: int, sign: Gesture | None, narrator: Narrator
) -> list[Line]:
    return [_guess(guess, sign, narrator) for guess in guesses if guess.team == team]


def _guess(guess: Guess, sign: Gesture | None, narrator: Narrator) -> Line:
    name = narrator.name(guess.seat)
    if guess.chance < HUNCH:
        return Line(narrator.labelled(name, narrator.say(story.NO_IDEA)), Tone.QUIET)
    text = narrator.say(
        story.GUESS, gesture=narrator.gesture(guess.gesture), share=100 * guess.chance
    )
    mark, tone = ("✓", Tone.ALERT) if guess.gesture is sign else ("✗", Tone.MOVE)
    return Line(f"{narrator.labelled(name, text)} {mark}", tone)
