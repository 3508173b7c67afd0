"""After a match of Kem's: each team's signs, and what rivals made of them."""

from collections.abc import Iterable

from qamoki_nlp.bots.kems.debrief import Debrief, Guess
from qamoki_nlp.games.kems.actions import Gesture
from qamoki_nlp.games.kems.table import Table
from qamoki_nlp.wording.kems import story
from qamoki_nlp.wording.kems.narrator import Narrator
from qamoki_nlp.wording.voice import Line, Section, Tone

HUNCH = 0.25  # the least belief that is worth naming


def debrief_sections(debrief: Debrief, table: Table, narrator: Narrator) -> list[Section]:
    found, rounds = [], list(enumerate(debrief.rounds, 1))
    for team in range(table.teams):
        lines = [
            _beliefs(f"{number}. {narrator.gesture(sign)}", report.guesses, team, sign, narrator)
            for number, report in rounds
            if (sign := report.signs[team])
        ]
        when, last_sign = narrator.say(story.AFTERWARDS), debrief.rounds[-1].signs[team]
        lines.append(_beliefs(when, debrief.last_guesses, team, last_sign, narrator))
        heading = narrator.say(story.SIGNS_OF, team=narrator.team(table, team))
        found.append(Section(heading, tuple(lines)))
    results = ((number, narrator.result(table, report.result)) for number, report in rounds)
    told = tuple(Line(f"{number}. {line.text}", line.tone) for number, line in results)
    return [*found, Section(narrator.say(story.ROUNDS), told)]


def _beliefs(
    label: str, guesses: Iterable[Guess], team: int, sign: Gesture | None, narrator: Narrator
) -> Line:
    cells, cracked = [], False
    for guess in (guess for guess in guesses if guess.team == team and guess.chance >= HUNCH):
        name = narrator.gesture(guess.gesture)
        text = narrator.say(story.GUESS, gesture=name, share=100 * guess.chance)
        text += " ✓" if guess.gesture is sign else " ✗"
        cracked |= guess.gesture is sign
        cells.append(narrator.labelled(narrator.name(guess.seat), text))
    text = ", ".join(cells) or narrator.say(story.NO_SUSPICION)
    return Line(f"{label:<12} {text}", Tone.ALERT if cracked else Tone.MOVE)
