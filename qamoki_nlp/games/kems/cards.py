"""Playing cards. A card is a number: four times its rank, plus its suit."""

from collections.abc import Sequence

Cards = tuple[int, ...]

SUITS = 4
RANK_LETTERS = "23456789TJQKA"
RANKS = len(RANK_LETTERS)
FULL_PACK, SHORT_PACK = 52, 32
HAND = 4
CENTRE = 4


def pack(size: int) -> Cards:
    """The short pack starts at the sevens."""
    return tuple(range(FULL_PACK - size, FULL_PACK))


def rank_of(card: int) -> int:
    return card // SUITS


def suit_of(card: int) -> int:
    return card % SUITS


def most_alike(cards: Sequence[int]) -> int:
    ranks = [rank_of(card) for card in cards]
    return max(map(ranks.count, ranks), default=0)


def four_of_a_kind(hand: Cards) -> bool:
    return most_alike(hand) == HAND


def stacked(hands: Sequence[str], top: str) -> tuple[tuple[Cards, ...], Cards]:
    """Hands and a stock laid out from rank letters, such as "9JAA", with the full pack."""
    left = list(pack(FULL_PACK))

    def draw(letter: str) -> int:
        card = next(card for card in left if RANK_LETTERS[rank_of(card)] == letter)
        left.remove(card)
        return card

    *dealt, first = (tuple(map(draw, letters)) for letters in (*hands, top))
    return tuple(dealt), (*first, *left)
