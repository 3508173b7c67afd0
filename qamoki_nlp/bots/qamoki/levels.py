"""The character of each level of bot."""

from collections.abc import Mapping
from typing import NamedTuple

from qamoki_nlp.bots.qamoki.knowledge import Grade
from qamoki_nlp.engine.rules import SECOND

WARM_FORESIGHT = 60


class Character(NamedTuple):
    """Chances are from 0 to 1."""

    syllables: float  # of noticing a shared syllable, in one turn
    ideas: Mapping[Grade, float]  # of noticing, or daring, an idea
    vocabulary: int  # words that it can think of from one card, to announce
    foresight: int  # positions weighed before a move; 1 plays the first move seen
    joker_patience: float  # of keeping its jokers through a turn that they cannot win
    contests: Mapping[Grade, float]
    bad_faith: float  # of opposing a fair card because its owner is about to win
    reaction: int  # in PROKO, the typical time to spot an idea
    courteous: bool = False  # plays no joker until every person has had a turn
    blind: bool = False  # with nothing else to play, tries any card beside any pile
    explains: bool = True  # lays an idea with a sentence, which is slow and changes no move

    def warmed_up(self, share: float) -> "Character":
        """That share of the way to missing no accepted link, and to planning its finish."""

        def raised(chance: float) -> float:
            return chance + (1 - chance) * share

        return self._replace(
            syllables=raised(self.syllables),
            ideas={g: raised(c) if g >= Grade.ACCEPTED else c for g, c in self.ideas.items()},
            foresight=max(self.foresight, round(WARM_FORESIGHT * share)),
            joker_patience=1,
        )


def _by_grade(*chances: float) -> dict[Grade, float]:
    return dict(zip(Grade, chances, strict=True))


# Grades, in order: none, far, unknown, weak, debatable, accepted, obvious.
LEVELS = {
    "easy": Character(
        syllables=0.45,
        ideas=_by_grade(0, 0.04, 0, 0.01, 0.03, 0.1, 0.4),
        vocabulary=15,
        foresight=1,
        joker_patience=0.3,
        contests=_by_grade(0.75, 0.3, 0.1, 0.1, 0.03, 0, 0),
        bad_faith=0,
        reaction=14 * SECOND,
        courteous=True,
    ),
    "medium": Character(
        syllables=0.7,
        ideas=_by_grade(0, 0.1, 0, 0.02, 0.1, 0.4, 0.8),
        vocabulary=40,
        foresight=30,
        joker_patience=0.75,
        contests=_by_grade(0.97, 0.6, 0.3, 0.45, 0.2, 0.03, 0),
        bad_faith=0.25,
        reaction=7 * SECOND,
        courteous=True,
    ),
    "hard": Character(
        syllables=1,
        ideas=_by_grade(0, 0.06, 0, 0.02, 0.35, 1, 1),
        vocabulary=100,
        foresight=1500,
        joker_patience=1,
        contests=_by_grade(1, 0.9, 0.5, 0.8, 0.45, 0.05, 0),
        bad_faith=0.6,
        reaction=3 * SECOND,
    ),
    "greedy": Character(
        syllables=1,
        ideas=_by_grade(0, 0, 0, 0, 0, 1, 1),
        vocabulary=100,
        foresight=1,
        joker_patience=0,
        contests=_by_grade(1, 1, 1, 1, 1, 0, 0),
        bad_faith=0,
        reaction=SECOND,
    ),
}
LEVELS["blind"] = LEVELS["greedy"]._replace(blind=True)
# Hints miss nothing and never bluff.
ADVISER = LEVELS["hard"]._replace(ideas=LEVELS["greedy"].ideas, explains=False)
