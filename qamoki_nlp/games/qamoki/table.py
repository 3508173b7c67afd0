"""What lies on the table."""

from enum import StrEnum
from itertools import pairwise

from msgspec import Struct

from qamoki_nlp.games.qamoki.actions import Opinion
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Verdict

Pair = frozenset[str]

_WEAKEST_FIRST = (Verdict.REFUSED, Verdict.UNKNOWN, Verdict.DEBATABLE, Verdict.ACCEPTED)


class Zone(StrEnum):
    HAND = "hand"
    RESERVE = "reserve"
    CENTRE = "centre"


class Phase(StrEnum):
    RACE = "race"  # the first to find a syllable opens
    PLAY = "play"
    HEARING = "hearing"  # the referee reads an announced word
    WORD_VOTE = "word vote"  # the table says whether that word exists
    WINDOW = "window"  # an idea may be contested
    PLEA = "plea"
    RULING = "ruling"
    VOTE = "vote"
    APPEAL = "appeal"  # the person who lost the contest may ask to overrule
    APPEAL_VOTE = "appeal vote"  # among people only
    BETWEEN = "between"  # two deals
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
    plea: str = ""
    opinions: tuple[Opinion, ...] = ()  # one for each link
    kept: bool = True  # how the contest was decided, which an appeal may reverse

    @property
    def verdict(self) -> Verdict:
        """The referee's, on the weakest link."""
        return min((opinion.verdict for opinion in self.opinions), key=_WEAKEST_FIRST.index)

    @property
    def weakest_links(self) -> list[tuple[Card, Card]]:
        judged = zip(self.links, self.opinions, strict=True)
        return [link for link, opinion in judged if opinion.verdict is self.verdict]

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
