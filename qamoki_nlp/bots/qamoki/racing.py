"""A bot in real time, where each idea takes its own time to spot."""

from qamoki_nlp.bots.qamoki.arguing import with_reasons
from qamoki_nlp.bots.qamoki.knowledge import Grade, Knowledge
from qamoki_nlp.bots.qamoki.levels import Character
from qamoki_nlp.bots.qamoki.sight import luck
from qamoki_nlp.engine.rules import Plan
from qamoki_nlp.games.qamoki.actions import Action, Beside, Pass, SetAside
from qamoki_nlp.games.qamoki.legal import is_legal, legal_actions
from qamoki_nlp.games.qamoki.setup import HAND
from qamoki_nlp.games.qamoki.view import View

# Delays, from and to, in typical reactions. The weaker an idea, the longer it hopes for better.
TO_SPOT = {Grade.OBVIOUS: (0.35, 1.05), Grade.ACCEPTED: (0.5, 1.5), Grade.DEBATABLE: (0.6, 1.8)}
TO_BLUFF = (0.75, 2.25)
LONGEST_QUIET = (0.6, 0.75)
TO_MOVE, TO_GIVE_UP, TO_TRADE = (0.12, 0.2), (0.25, 0.45), (0.4, 0.5)
HASTE = 10  # how much likelier a doubtful idea is to be dared than in turns
WORTH_TRADING = 8  # piles, from which two new cards are likely to bring an idea
MOST_TRIED_WITH = 2 * HAND  # cards in hand, beyond which a blind bot stops trying


class Racer:
    def __init__(self, character: Character, knowledge: Knowledge, seed: int) -> None:
        self.character, self.knowledge, self._seed = character, knowledge, seed
        self._deal = 0
        self._seen_at: dict[Beside, int] = {}  # on the clock that contests stop

    def plan(self, view: View, now: int) -> Plan[Action] | None:
        if view.deal != self._deal:
            self._deal, self._seen_at = view.deal, {}
        quiet_since = view.since + view.stopped

        def after(start: int, reactions: tuple[float, float], roll: float) -> int:
            least, most = reactions
            return start + round(self.character.reaction * (least + (most - least) * roll))

        def spotted(idea: Beside) -> int:
            seen = self._seen_at.setdefault(idea, now - view.stopped) + view.stopped
            return after(seen, TO_SPOT.get(ideas[idea], TO_BLUFF), self._luck(3, idea))

        roll = luck(self._seed, 5, view.since)
        if ideas := self.ideas(view):
            idea = min(ideas, key=spotted)
            # On a table where nothing happens, all its attention goes to the one idea it has.
            at = min(spotted(idea), after(quiet_since, LONGEST_QUIET, roll))
            ready = after(max(self._seen_at[idea] + view.stopped, quiet_since), TO_MOVE, roll)
            return Plan(max(at, ready), with_reasons(view, idea, self.character, self.knowledge))
        action = self._when_stuck(view)
        if isinstance(action, SetAside):
            return Plan(max(after(quiet_since, TO_TRADE, roll), after(now, TO_MOVE, roll)), action)
        return Plan(after(quiet_since, TO_GIVE_UP, roll), action) if action else None

    def ideas(self, view: View) -> dict[Beside, Grade]:
        """Every accepted idea, and the doubtful ones that it dares and can argue."""
        found = {}
        for card in view.hand:
            word = view.cards[card].word
            partners = self.knowledge.partners(word)
            for pile in view.centre:
                grade = partners.get(pile.face.word)
                if not grade or not is_legal(view, idea := Beside(card, pile.top)):
                    continue
                dared = self._luck(4, idea) < HASTE * self.character.ideas[grade]
                if grade >= Grade.ACCEPTED or (
                    dared and self.knowledge.argument(word, pile.face.word)
                ):
                    found[idea] = grade
        return found

    def _when_stuck(self, view: View) -> Action | None:
        if self.character.blind and len(view.hand) <= MOST_TRIED_WITH:
            return next(iter(legal_actions(view)), None)
        loneliest = min(view.hand, key=lambda card: self._partner_count(view.cards[card].word))
        worth_it = len(view.centre) >= WORTH_TRADING and len(view.hand) <= HAND
        # Whoever is ahead waits for the cards that the others will bring.
        ahead = min(range(len(view.players)), key=view.cards_left) == view.me
        if worth_it and not ahead and is_legal(view, SetAside(loneliest)):
            return SetAside(loneliest)
        return None if view.me in view.passed else Pass()

    def _partner_count(self, word: str) -> int:
        return sum(grade >= Grade.ACCEPTED for grade in self.knowledge.partners(word).values())

    def _luck(self, purpose: int, idea: Beside) -> float:
        return luck(self._seed, purpose, idea.card, idea.target)
