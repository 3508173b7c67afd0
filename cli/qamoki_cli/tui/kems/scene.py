"""What the board shows at one moment, and what stands behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from qamoki_cli.fronts.kems_table import SPEEDS
from qamoki_cli.tui.widgets import Button
from qamoki_nlp.games.kems.actions import Gesture
from qamoki_nlp.games.kems.cards import Cards
from qamoki_nlp.games.kems.rules import KemsMatch
from qamoki_nlp.games.kems.table import View
from qamoki_nlp.wording.kems.narrator import Narrator
from qamoki_nlp.wording.voice import Line


class Prompt(NamedTuple):
    line: Line
    buttons: Sequence[Button]
    urgent: bool = False


class Scene(NamedTuple):
    view: View
    now: int
    prompt: Prompt
    mode: str = ""  # in the title, when this is not a real match
    sign: Gesture | None = None
    hands: tuple[Cards, ...] = ()  # everyone's, when they may be shown
    signing: tuple[int, ...] = ()  # seats whose gesture is pointed out as a sign
    held: int | None = None
    unsettled: tuple[int, ...] = ()  # centre cards too new to be taken
    accused: int | None = None
    deadline: int | None = None
    playable: bool = False  # whether the keys of cards and gestures are shown


class Driver:
    """A match, a guided round or a replay: told of keys and of time, it says what to show."""

    def __init__(self, match: KemsMatch, narrator: Narrator, speed: float) -> None:
        self.match, self.narrator, self.speed = match, narrator, speed
        self.paused = False
        self.wants_debrief = False
        self.left = False
        self.goes_on = False  # on leaving: to another match

    def scene(self) -> Scene:
        raise NotImplementedError

    def let_pass(self, elapsed: int) -> None:
        """That many real milliseconds."""
        raise NotImplementedError

    def press(self, key: str) -> None:
        """A key, or a click on what stands for it."""
        if key in ("up", "plus"):
            self.speed = next((speed for speed in SPEEDS if speed > self.speed), SPEEDS[-1])
        elif key == "down":
            self.speed = next((speed for speed in SPEEDS[::-1] if speed < self.speed), SPEEDS[0])
        elif key == "q":
            self.left = True

    def click_seat(self, seat: int) -> None:
        pass
