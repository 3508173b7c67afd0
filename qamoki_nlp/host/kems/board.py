"""From a seat's view of Kem's to its board."""

from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from qamoki_nlp.games.kems.actions import GESTURES, Gesture
from qamoki_nlp.games.kems.cards import Cards, four_of_a_kind, suit_of
from qamoki_nlp.games.kems.rules import LAST_CALL_TIME, LULL
from qamoki_nlp.games.kems.table import Phase, Table, View
from qamoki_nlp.host.boards import (
    Countdown,
    GestureName,
    Hand,
    KemsBoard,
    KemsSeat,
    LastSwap,
    PlayingCard,
)
from qamoki_nlp.wording import matches
from qamoki_nlp.wording.kems import prompts, story
from qamoki_nlp.wording.kems.narrator import Narrator
from qamoki_nlp.wording.voice import AWAY, Line, Tone

SWAP_SHOWN = 3000
COUNTDOWNS = {Phase.HUNT: LULL, Phase.LAST_CALL: LAST_CALL_TIME}


def board_of(
    view: View,
    narrator: Narrator,
    now: int,
    sign: Gesture | None,
    signing: Collection[int],
    hands: Sequence[Cards] = (),
    away: Collection[int] = (),
) -> KemsBoard:
    """`signing` are the seats whose gesture is pointed out, and `hands` secrets to show."""
    table, say = view.table, narrator.say
    partner = table.partner_of(view.me) if view.me >= 0 else None
    hands = table.results[-1].hands if table.results and not table.playing else hands
    facts = say(prompts.ROUND, round=table.round), say(matches.STOCK, count=table.stock)
    seats = (
        replace(
            _seat(table, seat, narrator, now, seat in signing),
            role=say(AWAY) if seat in away else say(prompts.PARTNER) if seat == partner else "",
            hand=_hand(sorted(hands[seat]), narrator) if hands and hands[seat] else None,
        )
        for seat in table.seats
    )
    banner, notes = ("", ()) if table.playing else _between_rounds(view, narrator)
    length = COUNTDOWNS.get(table.phase)
    return KemsBoard(
        title="Kem's",
        facts=facts if table.round else (),
        target=table.target,
        seats=tuple(seats),
        centre=_cards(table.centre if table.playing else (), narrator),
        hand=_hand(view.hand, narrator),
        gestures=tuple(
            GestureName(g.value, narrator.gesture(g), narrator.key(g)) for g in GESTURES
        ),
        sign=sign.value if sign else "",
        sign_title=say(prompts.YOUR_SIGN),
        sign_note="" if partner is None else say(prompts.WITH_PARTNER, partner),
        playing=table.playing,
        status=say(prompts.PHASES[table.phase]) if table.playing else "",
        countdown=Countdown(table.deadline - length, table.deadline) if length else None,
        banner=banner,
        notes=notes,
        review=say(prompts.DEBRIEF) if table.phase is Phase.OVER else "",
    )


def _cards(cards: Iterable[int], narrator: Narrator) -> tuple[PlayingCard, ...]:
    return tuple(PlayingCard(c, narrator.rank(c), story.SUITS[suit_of(c)]) for c in cards)


def _hand(cards: Sequence[int], narrator: Narrator) -> Hand:
    return Hand(_cards(cards, narrator), four_of_a_kind(tuple(cards)))


def _seat(table: Table, number: int, narrator: Narrator, now: int, signing: bool) -> KemsSeat:
    team, made, swap = table.team_of(number), table.gestures[number], table.swaps[number]
    seat = KemsSeat(narrator.name(number), team, table.scores[team], until=table.free_at(number))
    if not table.playing:
        if not table.results:
            return seat
        result = table.results[-1]
        if result.call and number == result.caller:
            return replace(seat, face="shouting", caption=story.CALLS[type(result.call)].split()[0])
        return replace(seat, face="glad" if result.points[team] else "glum")
    if made and now < made.until:
        name = narrator.gesture(made.gesture)
        seat = replace(seat, face=made.gesture.value, caption=name, signing=signing)
    if swap and now < swap.at + SWAP_SHOWN:
        took, gave = _cards((swap.take, swap.give), narrator)
        seat = replace(seat, swap=LastSwap(took, gave, swap.at + SWAP_SHOWN))
    return replace(seat, passed=narrator.say(prompts.PASSED)) if number in table.ready else seat


def _between_rounds(view: View, narrator: Narrator) -> tuple[str, tuple[Line, ...]]:
    table, say = view.table, narrator.say
    if not table.results:
        welcome = prompts.WELCOME if view.me >= 0 else prompts.WELCOME[-1:]
        partner = table.partner_of(max(view.me, 0))
        return "", tuple(Line(say(line, partner, target=table.target)) for line in welcome)
    result = table.results[-1]
    if result.call is None:
        return say(story.VOID_TITLE), ()
    _, *facts, points = narrator.verdict(table, result)
    notes = [*map(Line, facts), Line(points, narrator.result(table, result).tone)]
    if table.phase is Phase.OVER and view.me >= 0:
        won = table.scores[table.team_of(view.me)] >= table.target
        notes.append(Line(say(prompts.VICTORY if won else prompts.DEFEAT), Tone.ALERT))
    return narrator.shout(result.call), tuple(notes)
