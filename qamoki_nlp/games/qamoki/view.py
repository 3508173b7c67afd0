"""What one seat may know. Screens and bots get this, never the state."""

from functools import cached_property

from msgspec import Struct

from qamoki_nlp.engine.rules import Outcome, Player
from qamoki_nlp.games.qamoki import scoring
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.events import Event, cards_named
from qamoki_nlp.games.qamoki.setup import TALLEST_RESERVE_PILE, TURNS_WITHOUT_JOKERS, Options
from qamoki_nlp.games.qamoki.state import State, without
from qamoki_nlp.games.qamoki.stock import drawable
from qamoki_nlp.games.qamoki.table import Claim, Pair, Phase, Pile, Zone


class View(Struct, frozen=True, dict=True):
    me: int
    awaited: bool
    players: tuple[Player, ...]
    options: Options
    deal: int
    results: tuple[scoring.DealResult, ...]
    cards: dict[int, Card]  # those of the hand, the tops, the reserves, the claim and the events
    hand: tuple[int, ...]  # newest last
    hand_sizes: tuple[int, ...]
    reserves: tuple[tuple[Pile, ...], ...]
    centre: tuple[Pile, ...]
    stock_size: int
    drawable: int  # the stock, and the cards that would refill it
    barred: frozenset[Pair]
    phase: Phase
    turn: int
    seat: int
    opening: bool
    moved: tuple[int, ...]
    fresh: tuple[int, ...]
    centre_card_moved: bool
    passed: tuple[int, ...]
    claim: Claim | None
    waiting: tuple[int, ...]
    stopped: int
    since: int
    events: tuple[Event, ...]
    outcome: Outcome | None

    def cards_left(self, seat: int) -> int:
        """Not counting those of a claim that is being discussed."""
        return self.hand_sizes[seat] + sum(len(pile.cards) for pile in self.reserves[seat])

    def zone_of(self, card: int) -> Zone | None:
        """Where this seat would take the card from, if it may move it at all."""
        if card in self.hand:
            return Zone.HAND
        if card in self.owners:
            return Zone.RESERVE if self.owners[card] == self.me else None
        return Zone.CENTRE if self.options.variant.rules.reserve and card in self.tops else None

    @property
    def scores(self) -> tuple[int, ...]:
        return scoring.scores(self.results, len(self.players))

    @property
    def turns_each(self) -> int:
        """The turns that every seat has finished in this deal."""
        return max(0, self.turn - 1) // len(self.players)

    @property
    def jokers_wait(self) -> bool:
        return self.options.rounds > 1 and self.turns_each < TURNS_WITHOUT_JOKERS

    @property
    def majority_decides(self) -> bool:
        return self.options.majority_decides(self.players)

    @cached_property
    def tops(self) -> dict[int, Pile]:
        """Every pile, of the centre or of a reserve, by its top card."""
        return {pile.top: pile for piles in (self.centre, *self.reserves) for pile in piles}

    @cached_property
    def owners(self) -> dict[int, int]:
        """The seat of each reserve pile, by its top card."""
        return {pile.top: seat for seat, piles in enumerate(self.reserves) for pile in piles}

    @property
    def my_reserve(self) -> tuple[Pile, ...]:
        return self.reserves[self.me] if self.me >= 0 else ()

    @property
    def open_reserves(self) -> list[Pile]:
        """The opponents' reserve piles that can take a card, the leader's first."""
        rivals = (seat for seat, piles in enumerate(self.reserves) if piles and seat != self.me)
        piles = (p for seat in sorted(rivals, key=self.cards_left) for p in self.reserves[seat])
        return [pile for pile in piles if len(pile.cards) < TALLEST_RESERVE_PILE]


def view_of(state: State, seat: int) -> View:
    hands, box = list(state.hands), state.setup.cards
    named = [pile.cards[-1] for pile in state.centre]
    named += [card for piles in state.reserves for pile in piles for card in pile.cards]
    for event in state.events:
        named += cards_named(event)
    if claim := state.claim:
        hands[claim.seat] = without(hands[claim.seat], *claim.cards)
        named += claim.cards
    hand = hands[seat] if seat >= 0 else ()
    return View(
        me=seat,
        awaited=seat in state.awaited,
        players=state.setup.players,
        options=state.setup.options,
        deal=state.deal,
        results=state.results,
        cards={card: box[card] for card in (*hand, *named)},
        hand=hand,
        hand_sizes=tuple(map(len, hands)),
        reserves=state.reserves,
        centre=state.centre,
        stock_size=len(state.stock),
        drawable=drawable(state),
        barred=state.barred,
        phase=state.phase,
        turn=state.turn,
        seat=state.seat,
        opening=state.opening,
        moved=state.moved,
        fresh=state.fresh,
        centre_card_moved=state.centre_card_moved,
        passed=state.passed,
        claim=claim,
        waiting=state.waiting,
        stopped=state.stopped,
        since=state.since,
        events=state.events,
        outcome=state.outcome,
    )
