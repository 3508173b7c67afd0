"""What a player, or the clock, can do."""

from enum import StrEnum

from msgspec import Struct


class Gesture(StrEnum):
    EAR = "ear"
    NOSE = "nose"
    WINK = "wink"
    COUGH = "cough"
    YAWN = "yawn"
    HAIR = "hair"
    TAP = "tap"
    STRETCH = "stretch"


GESTURES = tuple(Gesture)


class _Action(Struct, frozen=True, tag_field="do"):
    pass


class Agree(_Action, frozen=True, tag="agree"):
    """The team's sign for the coming round. Keeping a sign is agreeing on it again."""

    sign: Gesture


class Swap(_Action, frozen=True, tag="swap"):
    give: int
    take: int


class Ready(_Action, frozen=True, tag="ready"):
    """Nothing in the centre is of interest."""


class Make(_Action, frozen=True, tag="gesture"):
    """A sign, a decoy or a fidget: the rules cannot tell which, so no view can."""

    gesture: Gesture


class Kems(_Action, frozen=True, tag="kems"):
    pass


class DoubleKems(_Action, frozen=True, tag="double"):
    pass


class Contre(_Action, frozen=True, tag="contre"):
    accused: int


class TimeUp(_Action, frozen=True, tag="time"):
    """The clock turns up cards, closes a hunt or ends the last call."""


Call = Kems | DoubleKems | Contre
Action = Agree | Swap | Ready | Make | Call | TimeUp
