"""The guided round: three laid-out deals, and bots that act their part and never compete."""

from collections.abc import Sequence
from typing import NamedTuple

from qamoki_nlp.bots.kems.seating import KemsRunner
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Plan, Player
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.games.kems.actions import Action, Agree, Gesture, Kems, Make, Ready
from qamoki_nlp.games.kems.cards import FULL_PACK, stacked
from qamoki_nlp.games.kems.rules import Deal, KemsRules
from qamoki_nlp.games.kems.setup import Options, Setup
from qamoki_nlp.games.kems.table import Phase, State, View

PUPIL, CULPRIT, PARTNER, BYSTANDER = range(4)  # places, counted from the pupil's seat
SIGN, RIVAL_SIGN = Gesture.EAR, Gesture.COUGH
COLLECTING, WATCHING, COUNTERING = 1, 2, 3  # the rounds

# The hands of the four places, then the top of the stock.
DEALS = {
    COLLECTING: ("9JAA", "3388", "447K", "56QQ", "TA2KQ2AT"),
    WATCHING: ("2599", "38TJ", "KKKK", "46QQ", "AJT7"),
    COUNTERING: ("48JJ", "QQQQ", "359K", "266A", "TK97"),
}
# The gestures that a place goes through in a round, again and again.
PARTS = {
    (WATCHING, PARTNER): (Gesture.YAWN, SIGN, Gesture.HAIR),
    (WATCHING, BYSTANDER): (Gesture.TAP, Gesture.WINK),
    (COUNTERING, CULPRIT): (RIVAL_SIGN,),
    (COUNTERING, BYSTANDER): (Gesture.STRETCH, Gesture.NOSE, Gesture.WINK),
}
REST = 1500  # between two gestures, and before the partner answers the sign


class Roles(NamedTuple):
    """The seat of each place."""

    pupil: int
    culprit: int
    partner: int
    bystander: int


def roles(players: Sequence[Player]) -> Roles:
    """The pupil is the first person."""
    pupil = next(seat for seat, player in enumerate(players) if not player.level)
    return Roles(*((pupil + place) % len(players) for place in range(len(players))))


class PracticeRules(KemsRules):
    def deal(self, round_: int) -> Deal:
        *hands, top = DEALS[round_]
        seats = roles(self.setup.players)
        return Deal(*stacked([hands[seats.index(seat)] for seat in range(len(seats))], top))

    def alarm(self, state: State) -> Plan[Action] | None:
        """A hunt waits for the pupil."""
        return None if state.table.phase is Phase.HUNT else super().alarm(state)


class Actor:
    def __init__(self, place: int, pupil: int) -> None:
        self.place, self.pupil = place, pupil

    def plan(self, view: View, now: int) -> Plan[Action] | None:
        table = view.table
        if table.phase is Phase.HUDDLE:
            return Plan(now, Agree(RIVAL_SIGN))
        seen = table.gestures[self.pupil]
        if self.place == PARTNER and seen and seen.gesture is SIGN:
            return Plan(seen.at + REST, Kems())
        if table.round == COLLECTING and table.centre and view.me not in table.ready:
            return Plan(now, Ready())
        part, last = PARTS.get((table.round, self.place)), table.gestures[view.me]
        if not part:
            return None
        if not last:
            return Plan(table.began + REST * (self.place + 1), Make(part[0]))
        following = part[(part.index(last.gesture) + 1) % len(part)]
        return Plan(last.until + REST * (3 if self.place == BYSTANDER else 1), Make(following))


def practice(players: Sequence[Player]) -> KemsRunner:
    setup = Setup(0, tuple(players), Options(len(DEALS), FULL_PACK, beginner=True))
    seats = roles(players)
    actors = {seats[place]: Actor(place, seats.pupil) for place in (CULPRIT, PARTNER, BYSTANDER)}
    return Runner(Match(PracticeRules(setup)), actors)
