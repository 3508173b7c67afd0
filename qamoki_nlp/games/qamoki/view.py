"""What one seat may know. Screens and bots get this, never the state."""

from msgspec import Struct

from qamoki_nlp.engine.rules import Outcome, Player
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.events import Event
from qamoki_nlp.games.qamoki.setup import TALLEST_RESERVE_PILE, Options
from qamoki_nlp.games.qamoki.state import State, without
from qamoki_nlp.games.qamoki.table import Claim, Pair, Phase, Pile


class View(Struct, frozen=True):
    me: int
    players: tuple[Player, ...]
    options: Options
    cards: tuple[Card, ...]  # the contents of the box, which say nothing of the shuffle
    hand: tuple[int, ...]  # newest last
    hand_sizes: tuple[int, ...]
    reserves: tuple[tuple[Pile, ...], ...]
    centre: tuple[Pile, ...]
    stock_size: int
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

    @property
    def tops(self) -> dict[int, Pile]:
        """Every pile, of the centre or of a reserve, by its top card."""
        return {pile.top: pile for piles in (self.centre, *self.reserves) for pile in piles}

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
    hands = list(state.hands)
    if claim := state.claim:
        hands[claim.seat] = without(hands[claim.seat], *claim.cards)
    return View(
        me=seat,
        players=state.setup.players,
        options=state.setup.options,
        cards=state.setup.cards,
        hand=hands[seat] if seat >= 0 else (),
        hand_sizes=tuple(map(len, hands)),
        reserves=state.reserves,
        centre=state.centre,
        stock_size=len(state.stock),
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
