"""Seating the bots and the referee at a match."""

from qamoki_nlp.bots.qamoki.bot import QamokiBot
from qamoki_nlp.bots.qamoki.knowledge import Knowledge
from qamoki_nlp.bots.qamoki.levels import ADVISER, character_of
from qamoki_nlp.engine.chance import source
from qamoki_nlp.engine.rules import REFEREE, Plan
from qamoki_nlp.engine.runner import Bot, Runner
from qamoki_nlp.games.qamoki.actions import Action, Play, Rule
from qamoki_nlp.games.qamoki.rules import QamokiMatch
from qamoki_nlp.games.qamoki.state import State
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.games.qamoki.view import View

QamokiRunner = Runner[State, Action, View]

TO_RULE = 1000


class RefereeSeat:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge

    def plan(self, view: View, now: int) -> Plan[Action] | None:
        assert view.claim
        if view.phase is Phase.HEARING:
            return Plan(now, self.knowledge.hear(view.claim.word))
        findings = (self.knowledge.finding(a.word, b.word) for a, b in view.claim.links)
        return Plan(now + TO_RULE, Rule(tuple(findings)))


def seat_bots(match: QamokiMatch, knowledge: Knowledge) -> QamokiRunner:
    setup = match.state.setup
    bots: dict[int, Bot[View, Action]] = {REFEREE: RefereeSeat(knowledge)}
    for seat, player in enumerate(setup.players):
        if player.level:
            random = source(setup.seed, "bot", seat)
            bots[seat] = QamokiBot(character_of(player.level), knowledge, random)
    return Runner(match, bots)


def hint(view: View, knowledge: Knowledge) -> Play | None:
    """A good move for this seat, found from its own view."""
    return QamokiBot(ADVISER, knowledge, source(0)).choose(view)
