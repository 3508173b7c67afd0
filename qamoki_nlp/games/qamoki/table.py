"""What lies on the table."""

from enum import StrEnum
from itertools import pairwise

from msgspec import Struct

from qamoki_nlp.games.qamoki.actions import Finding
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Phrase

Pair = frozenset[str]


class Phase(StrEnum):
    PLAY = "play"
    HEARING = "hearing"  # the referee reads an announced word
    WORD_VOTE = "word vote"  # the table says whether that word exists
    WINDOW = "window"  # an idea may be contested
    RULING = "ruling"
    VOTE = "vote"
    OVER = "over"


class Pile(Struct, frozen=True):
    cards: tuple[int, ...]
    faces: tuple[Card, ...]  # what each stands for: itself, or the word announced with it

    @property
    def top(self) -> int:
        return self.cards[-1]

    @property
    def face(self) -> Card:
        return self.faces[-1]

    def under(self, other: "Pile") -> "Pile":
        return Pile(self.cards + other.cards, self.faces + other.faces)

    def uncovered(self) -> "Pile":
        return Pile(self.cards[:-1], self.faces[:-1])


class Claim(Struct, frozen=True):
    """A move that does not stand yet. Its cards stay in the hand until it does."""

    seat: int
    cards: tuple[int, ...]  # a card, a joker, or a Pasmoki and its cover
    target: Pile
    word: str = ""  # as announced
    heard: Card | None = None
    face: Card | None = None  # the word card of the move, if it has one
    reasons: tuple[Phrase, ...] = ()
    contester: int | None = None
    findings: tuple[Finding, ...] = ()

    @property
    def links(self) -> list[tuple[Card, Card]]:
        """The pairs of words said to be linked, from the table outwards."""
        return list(pairwise((self.target.face, *self.pile.faces)))

    @property
    def pile(self) -> Pile:
        """The cards as they will lie, once any announced word has been heard."""
        return Pile(self.cards, tuple(filter(None, (self.heard, self.face))))


def pair(a: Card, b: Card) -> Pair:
    return frozenset((a.word, b.word))
