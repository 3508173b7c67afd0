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
        self.held_back = False  # it may have met one, and was not bold
        self.view = view
        self.character = character
        self.knowledge = knowledge
        self.mood = mood
        self.faces = {top: pile.face for top, pile in view.tops.items()}
        self.faces.update((card, view.cards[card]) for card in view.hand)
        for pile in view.my_reserve:
            self.faces.update(zip(pile.cards, pile.faces, strict=True))
        self._on: dict[int, set[int]] = {}
        self._beside: dict[int, dict[int, Grade]] = {}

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
        seen = self.ideas(card)
        return [top for top in tops if top in seen and self._can_argue(card, top, seen[top])]

    def ideas(self, card: int) -> dict[int, Grade]:
        """The cards that this one brings to mind, before any argument is looked for."""
        if card not in self._beside:
            partners = self.knowledge.partners(self.faces[card].word)
            self._beside[card] = {
                other: grade
                for other, face in self.faces.items()
                if (grade := partners.get(face.word)) and self._dares(card, other, grade)
            }
        return self._beside[card]

    def _hears(self, card: int, other: int) -> bool:
        view = self.view
        if view.cards[other].joker and other in view.moved:
            return not self.faces[card].is_form_of(self.faces[other])
        # The opener is the one who found a syllable.
        return view.opening or luck(self.mood, 0, card, other) < self.character.syllables

    def _dares(self, card: int, other: int, grade: Grade) -> bool:
        if luck(self.mood, 1, card, other) >= self.character.ideas[grade]:
            return False
        mine, theirs = self.faces[card], self.faces[other]
        return pair(mine, theirs) not in self.view.barred and not mine.is_form_of(theirs)

    def _can_argue(self, card: int, other: int, grade: Grade) -> bool:
        """The referee is slow on a single pair, so it is asked last, and only by a bold bot."""
        if grade >= Grade.ACCEPTED:
            return True
        if not self.bold:
            self.held_back = True
            return False
        mine, theirs = self.faces[card].word, self.faces[other].word
        argument = self.knowledge.argument(mine, theirs)
        inspired = luck(self.mood, 1, card, other) < self.character.ideas[grade] * INSPIRATION
        if argument and grade is Grade.FAR and not inspired:
            pleaded = self.knowledge.opinion(theirs, mine, argument.plea)
            return pleaded.verdict is not Verdict.ACCEPTED
        return argument is not None
