"""A match of Kem's as sentences."""

from collections.abc import Iterable

from qamoki_cli.fronts.kems_host import is_sign
from qamoki_cli.printing.output import say
from qamoki_nlp.games.kems.cards import HAND, Cards
from qamoki_nlp.games.kems.rules import KemsMatch
from qamoki_nlp.games.kems.table import Dealt, Gestured, Result, State, Table, View
from qamoki_nlp.wording.kems import help as rules
from qamoki_nlp.wording.kems import lines, story
from qamoki_nlp.wording.kems.debrief import sections
from qamoki_nlp.wording.kems.narrator import Narrator


def print_teams(table: Table, narrator: Narrator) -> None:
    teams = (
        narrator.say(story.PAIR, first=narrator.title(first), second=narrator.title(second))
        for first, second in map(table.members, range(table.teams))
    )
    say(narrator.say(lines.TEAMS, target=table.target, teams=" / ".join(teams)))


def print_rules(narrator: Narrator) -> None:
    for heading, text in rules.RULES:
        say(f"{narrator.say(heading)}. {narrator.say(text)}")


def print_cards(view: View, narrator: Narrator) -> None:
    places = ((lines.HAND, view.hand, 1), (lines.CENTRE, view.table.centre, HAND + 1))
    parts = (
        narrator.labelled(
            narrator.say(label),
            " ".join(f"[{n}] {narrator.card(card)}" for n, card in enumerate(cards, first)),
        )
        for label, cards, first in places
        if cards
    )
    say("   ".join(parts))


def print_event(table: Table, narrator: Narrator, remark: str = "") -> bool:
    """Tell the last move, if it is worth a word."""
    line = narrator.event(table)
    if line is None:
        return False
    if isinstance(table.event, Dealt):
        say()
    say(f"{line.text} {remark}".rstrip())
    if isinstance(table.event, Result):
        _print_hands(table.event.hands, narrator)
        say(narrator.scores(table))
    return True


def print_ending(match: KemsMatch, narrator: Narrator) -> None:
    for heading, rows in sections(match, narrator):
        say(f"\n{heading}")
        for label, cells in rows:
            say(f"  {label}  {', '.join(cell.text for cell in cells)}")
    say(f"\n{narrator.ending(match.state.table).text}")


def print_replay(match: KemsMatch, narrator: Narrator) -> None:
    """Hands and signs stay secret in a match that may still be resumed."""
    print_teams(match.state.table, narrator)
    finished = bool(match.outcome)
    for state in match.history():
        event = state.table.event
        signed = finished and isinstance(event, Gestured) and is_sign(state, event)
        print_event(state.table, narrator, narrator.say(story.THE_SIGN) if signed else "")
        if finished and isinstance(event, Dealt):
            _print_signs(state, narrator)
            _print_hands(state.hands, narrator)
    if finished:
        print_ending(match, narrator)
    else:
        say(narrator.say(story.UNFINISHED))


def _print_hands(hands: Iterable[Cards], narrator: Narrator) -> None:
    shown = (f"{narrator.name(seat)} {narrator.cards(hand)}" for seat, hand in enumerate(hands))
    say(narrator.labelled(narrator.say(lines.HANDS), ", ".join(shown)) + ".")


def _print_signs(state: State, narrator: Narrator) -> None:
    signs = (
        f"{narrator.gesture(sign)} ({narrator.team(state.table, team)})"
        for team, sign in enumerate(state.signs)
        if sign
    )
    say(narrator.labelled(narrator.say(lines.SIGNS), ", ".join(signs)) + ".")
