"""Which actions a seat may take, told from its view alone. A call that is wrong is legal."""

from itertools import product, starmap

from qamoki_nlp.games.kems import actions, refusals
from qamoki_nlp.games.kems.actions import GESTURES, Action, Agree, Contre, Make, Ready, Swap
from qamoki_nlp.games.kems.table import Phase, View
from qamoki_nlp.language import Message


def legal_actions(view: View, now: int) -> list[Action]:
    if view.me not in view.table.awaited:
        return []
    candidates: list[Action] = [
        *map(Agree, GESTURES),
        *starmap(Swap, product(view.hand, view.table.centre)),
        Ready(),
        *map(Make, GESTURES),
        actions.Kems(),
        actions.DoubleKems(),
        *map(Contre, view.table.seats),
    ]
    return [action for action in candidates if refusal(view, action, now) is None]


def refusal(view: View, action: Action, now: int) -> Message | None:
    """Why an awaited seat may not act so, or None if it may."""
    table = view.table
    if isinstance(action, Agree):
        return refusals.SIGN_IS_FIXED if table.playing else None
    if not table.playing or isinstance(action, actions.TimeUp):
        return refusals.NOT_NOW
    if isinstance(action, Swap | Ready) and table.phase is not Phase.HUNT:
        return refusals.HUNT_CLOSED
    if isinstance(action, Swap | Make) and now < table.free_at(view.me):
        return refusals.HANDS_BUSY
    match action:
        case Swap(give, _) if give not in view.hand:
            return refusals.NOT_IN_HAND
        case Swap(_, take) if take not in table.centre:
            return refusals.GONE
        case Ready() if view.me in table.ready:
            return refusals.ALREADY_READY
        case Contre(accused) if accused not in table.rivals_of(view.me):
            return refusals.NOT_A_RIVAL
    return None
