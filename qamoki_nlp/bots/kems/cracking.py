"""A bot's belief over each rival team's sign."""

from qamoki_nlp.engine.rules import SECOND
from qamoki_nlp.games.kems.actions import GESTURES, Contre
from qamoki_nlp.games.kems.cards import four_of_a_kind
from qamoki_nlp.games.kems.table import Gestured, Result, Table

EVEN = 1 / len(GESTURES)
RECENT = 9 * SECOND
ANSWERED = 4 * SECOND  # a gesture this close to a call may be what prompted it

# How much likelier each observation is if the gesture is the team's sign than if it is not.
BEFORE_THE_CALL = 14.0
WITH_FOUR = 4.0
WITHOUT_FOUR = 0.7
WRONGLY_COUNTERED = 0.1
# A player with four of a kind makes the sign this many times more often than any one fidget.
URGE_TO_SIGN = 10.0
REPEATED = 3.0
MAY_HAVE_CHANGED = 0.08
SIGN_WITHOUT_FOUR = 0.02


class Cracker:
    def __init__(self, rival_teams: list[int], insight: float) -> None:
        self.insight = insight
        self.beliefs = {team: dict.fromkeys(GESTURES, EVEN) for team in rival_teams}
        self.noticed: list[Gestured] = []  # in this round

    def notice(self, made: Gestured, team: int, prior: float) -> float:
        """Remember a rival's gesture. Returns the chance that they have four of a kind."""
        again = any(
            (old.seat, old.gesture) == (made.seat, made.gesture) and made.at - old.at < RECENT
            for old in self.noticed[-8:]
        )
        self.noticed.append(made)
        belief = self.beliefs[team][made.gesture]
        signing = belief * prior * URGE_TO_SIGN * (REPEATED if again else 1)
        fidgeting = 1 - belief
        return (signing + fidgeting * prior) / (signing + fidgeting + belief * SIGN_WITHOUT_FOUR)

    def learn(self, result: Result, table: Table) -> None:
        """Weigh the round's gestures against the hands that were shown."""
        for made in self.noticed:
            weight = self._likelihood(made, result) ** self.insight
            self.beliefs[table.team_of(made.seat)][made.gesture] *= weight
        self.noticed.clear()
        for team, belief in self.beliefs.items():
            kept = (1 - MAY_HAVE_CHANGED) / sum(belief.values())
            self.beliefs[team] = {g: p * kept + MAY_HAVE_CHANGED * EVEN for g, p in belief.items()}

    @staticmethod
    def _likelihood(made: Gestured, result: Result) -> float:
        age = result.at - made.at
        if four_of_a_kind(result.hands[made.seat]) and age < RECENT:
            return BEFORE_THE_CALL if age < ANSWERED else WITH_FOUR
        if age < ANSWERED and result.call == Contre(made.seat):
            return WRONGLY_COUNTERED
        return WITHOUT_FOUR
