"""Telling what happens at a table of Kem's."""

from collections.abc import Iterable, Iterator

from qamoki_nlp.games.kems.actions import Call, Gesture
from qamoki_nlp.games.kems.calls import must_show
from qamoki_nlp.games.kems.cards import four_of_a_kind, rank_of, suit_of
from qamoki_nlp.games.kems.table import (
    Dealt,
    Gestured,
    Phase,
    Result,
    SetAside,
    Swapped,
    Table,
    TurnedUp,
)
from qamoki_nlp.language import Message
from qamoki_nlp.wording import matches
from qamoki_nlp.wording.kems import story
from qamoki_nlp.wording.voice import Line, Tone, Voice


class Narrator(Voice):
    def rank(self, card: int) -> str:
        return self.say(story.RANKS).split()[rank_of(card)]

    def card(self, card: int) -> str:
        return self.rank(card) + story.SUITS[suit_of(card)]

    def cards(self, cards: Iterable[int]) -> str:
        return " ".join(map(self.card, cards))

    def gesture(self, gesture: Gesture) -> str:
        return self.say(story.GESTURES[gesture].name)

    def key(self, gesture: Gesture) -> str:
        return self.say(story.GESTURES[gesture].key)

    def shout(self, call: Call) -> str:
        return self.say(story.SHOUT, call=story.CALLS[type(call)])

    def teams(self, table: Table) -> str:
        teams = (
            self.say(story.PAIR, first=self.title(first), second=self.title(second))
            for first, second in map(table.members, range(table.teams))
        )
        return self.say(story.TEAMS, target=table.target, teams=" / ".join(teams))

    def hands(self, hands: Iterable[Iterable[int]]) -> Line:
        shown = (f"{self.name(seat)} {self.cards(hand)}" for seat, hand in enumerate(hands))
        return Line(self.labelled(story.HANDS, ", ".join(shown)) + ".", Tone.QUIET)

    def signs(self, table: Table, signs: Iterable[Gesture | None]) -> Line:
        shown = (f"{self.gesture(s)} ({self.team(table, n)})" for n, s in enumerate(signs) if s)
        return Line(self.labelled(story.SIGNS, ", ".join(shown)) + ".", Tone.QUIET)

    def lines(self, table: Table, remark: Message | None = None) -> list[Line]:
        """The last move and what follows from it."""
        line = self.event(table)
        if line and remark:
            line = Line(f"{line.text} {self.say(remark)}", Tone.ALERT)
        told = [line] if line else []
        if isinstance(table.event, Result):
            told += [self.hands(table.event.hands), Line(self.scores(table))]
        return [*told, self.ending(table)] if table.phase is Phase.OVER else told

    def team(self, table: Table, team: int) -> str:
        first, second = table.members(team)
        if self.you in (first, second):
            return self.say(story.YOUR_TEAM)
        return self.say(story.PAIR, first=self.name(first), second=self.name(second))

    def scores(self, table: Table) -> str:
        scores = (f"{self.team(table, team)} {score}" for team, score in enumerate(table.scores))
        return self.say(matches.SCORE, scores=", ".join(scores))

    def ending(self, table: Table) -> Line:
        winners = [team for team, score in enumerate(table.scores) if score >= table.target]
        names = [self.team(table, team) for team in winners]
        text = self.say(story.WON, count=len(names), teams=", ".join(names))
        return Line(text, self._luck(table, winners))

    def event(self, table: Table) -> Line | None:
        """The last move, if it is worth a word. Signs and fidgets read alike."""
        match table.event:
            case Dealt(redeals):
                told = [self.say(story.ROUND, round=table.round)]
                return Line(" ".join(told + [self.say(story.REDEALT)] * bool(redeals)), Tone.TURN)
            case TurnedUp(cards):
                return Line(self.say(story.HUNT_OPENS, cards=self.cards(cards)), Tone.MOVE)
            case SetAside() if table.phase is Phase.LAST_CALL:
                return Line(self.say(story.LAST_CALL), Tone.ALERT)
            case SetAside():
                return Line(self.say(story.HUNT_CLOSES), Tone.QUIET)
            case Swapped(_, seat, give, take):
                text = self.say(story.SWAPS, seat, give=self.card(give), take=self.card(take))
                return Line(text, Tone.MOVE)
            case Gestured(_, seat, gesture):
                return Line(self.say(story.GESTURES[gesture].told, seat), Tone.MOVE)
            case Result() as result:
                return self.result(table, result)
        return None

    def result(self, table: Table, result: Result) -> Line:
        scorers = [team for team, points in enumerate(result.points) if points]
        return Line(" ".join(self.verdict(table, result)), self._luck(table, scorers))

    def verdict(self, table: Table, result: Result) -> Iterator[str]:
        """The call, what the cards say, and who scores."""
        if result.caller is None or result.call is None:
            yield self.say(story.VOID)
            return
        yield self.say(story.CALLS_OUT, result.caller, shout=self.shout(result.call))
        for seat in must_show(table, result.caller, result.call):
            if result.right:
                yield self.say(story.HAS_FOUR, seat)
            elif not four_of_a_kind(result.hands[seat]):
                yield self.say(story.LACKS_FOUR, seat)
        best = max(result.points)
        if result.points.count(best) > 1:
            yield self.say(story.POINT_EACH)
        else:
            team = self.team(table, result.points.index(best))
            yield self.say(story.POINTS, count=best, team=team)

    def _luck(self, table: Table, gainers: list[int]) -> Tone:
        if self.you < 0 or not gainers:
            return Tone.ALERT
        return Tone.GOOD if table.team_of(self.you) in gainers else Tone.BAD
