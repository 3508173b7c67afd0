"""The links that one bot notices on one table."""

from collections.abc import Iterable

from qamoki_nlp.bots.qamoki.knowledge import Grade, Knowledge
from qamoki_nlp.bots.qamoki.levels import Character
from qamoki_nlp.games.qamoki.table import pair
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.terms import Verdict

_SPAN = 2**32
# A far-fetched idea that a plea would win is found this seldom, next to one that is mere bluff.
INSPIRATION = 0.25


def luck(*facts: int) -> float:
    """A number from 0 to 1, fixed by these facts: looking twice gives no second chance."""
    return hash((*facts, hash(facts) >> 20)) % _SPAN / _SPAN


class Sight:
    def __init__(
        self, view: View, character: Character, knowledge: Knowledge, mood: int, bold: bool = False
    ) -> None:
        self.bold = bold  # whether it also sees ideas that the referee would not accept
        self.held_back = False  # it has met one, and was not bold
        self.view = view
        self.character = character
        self.knowledge = knowledge
        self.mood = mood
        self.faces = {top: pile.face for top, pile in view.tops.items()}
        self.faces.update((card, view.cards[card]) for card in view.hand)
        for pile in view.my_reserve:
            self.faces.update(zip(pile.cards, pile.faces, strict=True))
        self._on: dict[int, set[int]] = {}
        self._beside: dict[int, set[int]] = {}

    def on(self, card: int, tops: Iterable[int]) -> list[int]:
        """The tops that this word card is seen to share a syllable with."""
        if card not in self._on:
            mine = self.faces[card]
            self._on[card] = {
                other
                for other, face in self.faces.items()
                if mine.shares_syllable(face) and self._hears(card, other)
            }
        return [top for top in tops if top in self._on[card]]

    def beside(self, card: int, tops: Iterable[int]) -> list[int]:
        """The tops that the bot would dare to lay this word card beside."""
        if card not in self._beside:
            partners = self.knowledge.partners(self.faces[card].word)
            self._beside[card] = {
                other
                for other, face in self.faces.items()
                if face.word in partners and self._dares(card, other, partners[face.word])
            }
        return [top for top in tops if top in self._beside[card]]

    def _hears(self, card: int, other: int) -> bool:
        view = self.view
        if view.cards[other].joker and other in view.moved:
            return not self.faces[card].is_form_of(self.faces[other])
        # The opener is the one who found a syllable.
        return view.opening or luck(self.mood, 0, card, other) < self.character.syllables

    def _dares(self, card: int, other: int, grade: Grade) -> bool:
        roll, chance = luck(self.mood, 1, card, other), self.character.ideas[grade]
        if roll >= chance:
            return False
        mine, theirs = self.faces[card], self.faces[other]
        if pair(mine, theirs) in self.view.barred or mine.is_form_of(theirs):
            return False
        if grade >= Grade.ACCEPTED:
            return True
        argument = self.knowledge.argument(mine.word, theirs.word)
        if argument is None:
            return False
        if grade is Grade.FAR and roll >= chance * INSPIRATION:
            pleaded = self.knowledge.opinion(theirs.word, mine.word, argument.plea)
            if pleaded.verdict is Verdict.ACCEPTED:
                return False
        self.held_back = not self.bold
        return self.bold
