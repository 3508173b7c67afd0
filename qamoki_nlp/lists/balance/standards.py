"""What a deck needs to play well."""

from enum import StrEnum
from typing import NamedTuple

from qamoki_nlp.games.qamoki.setup import FACE_UP, FEWEST_PLAYERS, HAND, SMALLEST_STOCK

BOX_WORDS, BOX_JUNIORS = 440, 160
PLAYERS = 4
FEWEST_TURNS = 12  # the median, between that many bots
ADULT_LEVEL, CHILD_LEVEL = "medium", "easy"  # the bots of a classic match, and of QAMOKID
SMALLEST_DECK = PLAYERS * HAND + FACE_UP + SMALLEST_STOCK
FEWEST_JUNIORS = FEWEST_PLAYERS * HAND + FACE_UP + SMALLEST_STOCK  # to play QAMOKID at all
# In a smaller deck, one idea partner for every card would take nearly all the pairs allowed.
IDEA_PARTNERS_FROM = 60


class Partnership(StrEnum):
    SYLLABLE = "syllable"
    IDEA = "idea"
    JUNIOR = "junior"  # a syllable shared by two junior cards


class Range(NamedTuple):
    low: float
    high: float


# Percentages of the pairs of cards.
RATES = {Partnership.SYLLABLE: Range(4.5, 7.0), Partnership.IDEA: Range(1.5, 3.0)}


def partners_needed(words: int, juniors: int) -> dict[Partnership, int]:
    """The box's figures, scaled down for a smaller deck."""

    def scaled(partners: int, share: float) -> int:
        return max(1, round(partners * min(share, 1)))

    return {
        Partnership.SYLLABLE: scaled(8, words / BOX_WORDS),
        Partnership.IDEA: scaled(2, words / BOX_WORDS) if words >= IDEA_PARTNERS_FROM else 0,
        Partnership.JUNIOR: scaled(3, juniors / BOX_JUNIORS) if juniors >= FEWEST_JUNIORS else 0,
    }


def pairs_among(cards: int) -> int:
    return cards * (cards - 1) // 2
