"""What the player of a puzzle can do. Cards are laid as in Qamoki."""

from msgspec import Struct

from qamoki_nlp.games.qamoki.actions import Beside, Cover


class _Action(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Undo(_Action, frozen=True):
    """Take back the latest card, for free."""


class Hint(_Action, frozen=True):
    """For a star: the card to play and, asked again, where."""


class GiveUp(_Action, frozen=True):
    pass


Action = Cover | Beside | Undo | Hint | GiveUp
