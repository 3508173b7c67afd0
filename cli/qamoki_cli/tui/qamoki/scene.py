"""What the board shows at one moment, whether a match is being played or replayed."""

from collections.abc import Sequence
from typing import NamedTuple

from qamoki_cli.tui.qamoki.cards import Group, Look, Slot
from qamoki_cli.tui.widgets import Button
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.setup import Variant
from qamoki_nlp.games.qamoki.table import Pile
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.wording.qamoki import screen as wording
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.voice import Line

CARD_KEYS = "1234567890"


class Prompt(NamedTuple):
    line: Line
    buttons: Sequence[Button]
    urgent: bool = False


class Scene(NamedTuple):
    view: View
    story: Sequence[Line]
    prompt: Prompt
    cursor: int | None = None
    held: tuple[int, ...] = ()
    seconds: int | None = None

    def table(self, narrator: Narrator) -> list[Group]:
        view = self.view
        centre = self._piles(view.centre)
        if view.claim and view.claim.pile.faces:
            centre.append(Slot(view.claim.pile.top, view.claim.pile.face, Look.DISPUTED))
        rivals = [seat for seat in range(len(view.players)) if seat != view.me]
        return [Group(centre), *self._reserves(rivals, narrator)]

    def hand(self, narrator: Narrator) -> list[Group]:
        view = self.view
        if view.me < 0:
            return []
        slots = [
            self._slot(card, view.cards[card], CARD_KEYS[number : number + 1])
            for number, card in enumerate(view.hand)
        ]
        return [Group(slots), *self._reserves([view.me], narrator)]

    def _reserves(self, seats: list[int], narrator: Narrator) -> list[Group]:
        return [
            Group(self._piles(self.view.reserves[seat], "+"), narrator.say(wording.RESERVE, seat))
            for seat in seats
            if self.view.options.variant is Variant.VIV
        ]

    def _piles(self, piles: Sequence[Pile], stacked: str = "") -> list[Slot]:
        return [self._slot(p.top, p.face, stacked if len(p.cards) > 1 else "") for p in piles]

    def _slot(self, card: int, face: Card, tag: str) -> Slot:
        view = self.view
        if card == self.cursor:
            look = Look.CURSOR
        elif card in self.held:
            look = Look.HELD
        elif view.claim and card == view.claim.target.top:
            look = Look.DISPUTED
        elif view.cards[card].joker:
            look = Look.JOKER
        elif card in view.fresh:
            look = Look.FRESH
        else:
            in_reserve = any(pile.top == card for piles in view.reserves for pile in piles)
            look = Look.RESERVE if in_reserve else Look.PLAIN
        return Slot(card, face, look, tag)


def shortened(name: str, room: int) -> str:
    """Keeps a final digit, which is all that tells Player 1 from Player 2."""
    if len(name) <= room:
        return name
    return name[0] + name[-1] if name[-1].isdecimal() else name[:room]
