"""The guided round: three laid-out deals, and bots that act their part and never compete."""

from collections.abc import Sequence

from qamoki_nlp.bots.kems.seating import KemsRunner
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Plan, Player
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.games.kems.actions import Action, Agree, Gesture, Kems, Make, Ready
from qamoki_nlp.games.kems.cards import FULL_PACK, stacked
from qamoki_nlp.games.kems.rules import Deal, KemsRules
from qamoki_nlp.games.kems.setup import Options, Setup
from qamoki_nlp.games.kems.table import Phase, State, View

PUPIL, CULPRIT, PARTNER, BYSTANDER = range(4)
SIGN, RIVAL_SIGN = Gesture.EAR, Gesture.COUGH
COLLECTING, WATCHING, COUNTERING = 1, 2, 3  # the rounds

# The four hands, then the top of the stock.
DEALS = {
    COLLECTING: ("9JAA", "3388", "447K", "56QQ", "TA2KQ2AT"),
    WATCHING: ("2599", "38TJ", "KKKK", "46QQ", "AJT7"),
    COUNTERING: ("48JJ", "QQQQ", "359K", "266A", "TK97"),
}
# The gestures that a seat goes through in a round, again and again.
PARTS = {
    (WATCHING, PARTNER): (Gesture.YAWN, SIGN, Gesture.HAIR),
    (WATCHING, BYSTANDER): (Gesture.TAP, Gesture.WINK),
    (COUNTERING, CULPRIT): (RIVAL_SIGN,),
    (COUNTERING, BYSTANDER): (Gesture.STRETCH, Gesture.NOSE, Gesture.WINK),
}
REST = 1500  # between two gestures, and before the partner answers the sign


class PracticeRules(KemsRules):
    def deal(self, round_: int) -> Deal:
        *hands, top = DEALS[round_]
        return Deal(*stacked(hands, top))

    def alarm(self, state: State) -> Plan[Action] | None:
        """A hunt waits for the pupil."""
        return None if state.table.phase is Phase.HUNT else super().alarm(state)


class Actor:
    def plan(self, view: View, now: int) -> Plan[Action] | None:
        table = view.table
        if table.phase is Phase.HUDDLE:
            return Plan(now, Agree(RIVAL_SIGN))
        seen = table.gestures[PUPIL]
        if view.me == PARTNER and seen and seen.gesture is SIGN:
            return Plan(seen.at + REST, Kems())
        if table.round == COLLECTING and table.centre and view.me not in table.ready:
            return Plan(now, Ready())
        part, last = PARTS.get((table.round, view.me)), table.gestures[view.me]
        if not part:
            return None
        if not last:
            return Plan(table.began + REST * (view.me + 1), Make(part[0]))
        following = part[(part.index(last.gesture) + 1) % len(part)]
        return Plan(last.until + REST * (3 if view.me == BYSTANDER else 1), Make(following))


def practice(players: Sequence[Player]) -> KemsRunner:
    setup = Setup(0, tuple(players), Options(len(DEALS), FULL_PACK, beginner=True))
    actors = {seat: Actor() for seat in (CULPRIT, PARTNER, BYSTANDER)}
    return Runner(Match(PracticeRules(setup)), actors)
