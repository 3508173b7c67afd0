"""What a bot remembers of the cards in one round, and the swap that follows from it."""

from random import Random

from qamoki_nlp.bots.kems.levels import Character
from qamoki_nlp.games.kems.actions import Swap
from qamoki_nlp.games.kems.cards import RANKS, SUITS, Cards, rank_of
from qamoki_nlp.games.kems.table import Swapped, View

# That a player has four of a kind, by how many cards of one rank they were seen to take.
CHANCE_OF_FOUR = (0.025, 0.05, 0.12, 0.22, 0.9)
HARDLY = 0.005  # when the cards speak against it: memory may be at fault
HELD_BY_RIVAL = 0.6  # what such a card takes off the worth of its rank


class Count:
    def __init__(self, character: Character, random: Random) -> None:
        self.character, self.random = character, random
        self.holders: dict[int, int] = {}  # card: the seat that was seen to take it
        self.dead: set[int] = set()  # ranks of which a card was seen to be set aside
        self.overlooked: set[int] = set()

    def see_centre(self, cards: Cards) -> None:
        for card in cards:
            # Whoever held it, a card that lies in the centre is theirs no longer.
            self.holders.pop(card, None)
            if self.random.random() < self.character.overlooks:
                self.overlooked.add(card)

    def see_swap(self, swap: Swapped) -> None:
        self.see_centre((swap.give,))
        if self.random.random() < self.character.counts:
            self.holders[swap.take] = swap.seat

    def see_set_aside(self, cards: Cards, hand: Cards) -> None:
        # The loss of a rank that one holds is much harder to forget.
        mine, forgets = set(map(rank_of, hand)), 1 - self.character.counts
        for rank in map(rank_of, cards):
            if self.random.random() >= (forgets**3 if rank in mine else forgets):
                self.dead.add(rank)

    def chance_of_four(self, seat: int, view: View) -> float:
        impossible = self.dead.union(map(rank_of, view.hand + view.table.centre))
        taken = [rank_of(card) for card, holder in self.holders.items() if holder == seat]
        if not view.table.swaps[seat] or len(set(taken)) > 1 or impossible.intersection(taken):
            return HARDLY
        return CHANCE_OF_FOUR[len(taken)]

    def best_swap(self, view: View) -> Swap | None:
        """Trade the least promising card for one of a more promising rank, if there is one."""
        centre = [card for card in view.table.centre if card not in self.overlooked]
        held = [0] * RANKS
        for card in view.hand:
            held[card // SUITS] += 1
        worth = [float(count) for count in held]
        for card in centre:
            worth[card // SUITS] += 1
        partner = view.table.partner_of(view.me)
        for card, holder in self.holders.items():
            # It leaves its partner's rank alone, unless it is much further on itself.
            worth[card // SUITS] -= 1.5 if holder == partner else HELD_BY_RIVAL
        for rank in self.dead:
            worth[rank] = 0

        def promise(card: int) -> tuple[float, int]:
            return worth[card // SUITS], held[card // SUITS]

        take = max(centre, key=promise, default=None)
        if take is None or worth[rank_of(take)] <= 0:
            return None
        spare = (card for card in view.hand if rank_of(card) != rank_of(take))
        give = min(spare, key=promise)
        return Swap(give, take) if promise(take) >= promise(give) else None
