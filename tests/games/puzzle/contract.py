"""The puzzle's part in the engine's contract test."""

from qamoki_nlp.engine.chance import pick, source
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Plan
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.games.puzzle.actions import GiveUp, Hint, Undo
from qamoki_nlp.games.puzzle.rules import PuzzleRules
from qamoki_nlp.games.puzzle.view import legal_actions
from qamoki_nlp.games.qamoki.actions import Beside, Cover
from tests.games.puzzle.small import SETUP


class Fumbler:
    def __init__(self, seed):
        self.random = source(seed)

    def plan(self, view, now):
        *others, give_up = legal_actions(view)
        return Plan(now + 1, pick(others, self.random) if now < 300 else give_up)


CASES = {"puzzle": lambda seed: Runner(Match(PuzzleRules(SETUP)), {0: Fumbler(seed)})}
with_secrets_changed = None  # its only secret, the solution, is not in the state


def cards(rules, state):
    view = rules.view(state, 0)
    return [*view.hand, *(card for pile in view.centre for card in pile.cards)]


def wild_action(rules, state, random):
    card, target = random.choices(range(-1, len(SETUP.cards) + 1), k=2)
    return random.choice([Cover(card, target), Beside(card, target), Undo(), Hint(), GiveUp()])
