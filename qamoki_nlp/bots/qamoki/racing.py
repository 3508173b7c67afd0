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

# In typical reactions: the weaker an idea, the longer the bot hopes for a better one.
SLOWNESS = {Grade.OBVIOUS: 0.7, Grade.ACCEPTED: 1, Grade.DEBATABLE: 1.2, Grade.WEAK: 1.4}
BLUFF_SLOWNESS = 1.5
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
        reaction, since = self.character.reaction, view.since + view.stopped
        if ideas := self.ideas(view):
            spotted = {}
            for idea, grade in ideas.items():
                pace = SLOWNESS.get(grade, BLUFF_SLOWNESS) * (0.5 + self._luck(3, idea))
                seen = self._seen_at.setdefault(idea, now - view.stopped)
                spotted[idea] = seen + round(reaction * pace)
            idea = min(ideas, key=spotted.__getitem__)
            # On a table where nothing happens, all its attention goes to the one idea it has.
            at_most = round(reaction * (0.6 + 0.15 * luck(self._seed, 5, view.since)))
            at = min(spotted[idea] + view.stopped, since + at_most)
            at = max(at, self._seen_at[idea] + view.stopped + reaction // 8, since + reaction // 5)
            return Plan(at, with_reasons(view, idea, self.knowledge))
        action = self._when_stuck(view)
        at = since + round(reaction * (0.25 + 0.2 * luck(self._seed, view.since)))
        if isinstance(action, SetAside):
            at = max(since + reaction // 2, now + reaction // 5)
        return Plan(at, action) if action else None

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
