"""What the player of a puzzle sees."""

import datetime

from msgspec import Struct

from qamoki_nlp.engine.rules import Outcome
from qamoki_nlp.games.puzzle.actions import Action, GiveUp, Hint, Undo
from qamoki_nlp.games.puzzle.events import Event, Hinted, Result
from qamoki_nlp.games.puzzle.solver import Step
from qamoki_nlp.games.qamoki.actions import Beside, Cover
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.table import Pile


class View(Struct, frozen=True):
    me: int
    date: datetime.date
    difficulty: int
    cards: dict[int, Card]
    hand: tuple[int, ...]
    centre: tuple[Pile, ...]
    laid: tuple[Step, ...]
    hint: Hinted | None  # the latest, for as long as it holds
    stars: int  # still to be won
    hints: int
    misses: int
    undos: int
    stuck: bool  # no card of the hand can be laid
    events: tuple[Event, ...]
    result: Result | None
    outcome: Outcome | None

    @property
    def tops(self) -> dict[int, Pile]:
        return {pile.top: pile for pile in self.centre}


def legal_actions(view: View) -> list[Action]:
    """Any card may be tried on or beside any pile: a wrong link is a miss, not an illegal move."""
    if view.outcome or view.me != 0:
        return []
    tries = [way(card, top) for card in view.hand for top in view.tops for way in (Cover, Beside)]
    may_hint = view.hint is None or view.hint.target is None
    return [*tries, *[Undo()] * bool(view.laid), *[Hint()] * may_hint, GiveUp()]
