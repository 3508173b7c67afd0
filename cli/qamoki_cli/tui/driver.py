"""What stands behind a screen: a match or a replay. Told of commands and time, it gives frames."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from textual.screen import Screen

from qamoki_cli.tui.dialogs import Page
from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.scene import Action, BoardT, Scene
from qamoki_nlp.language import Catalogue, Language, Message
from qamoki_nlp.wording.voice import Line, Section, Tone

tr = Catalogue("matches")

SPEEDS = (0.25, 0.5, 0.75, 1, 1.5, 2, 3, 5, 8)
PAUSE, GO_ON = tr("Pause"), tr("Go on")
PAUSED = tr("Paused. The match is saved at every move.")
QUIT, HELP = tr("Quit"), tr("Help")
PRESS = tr("Press {key}.")


class Command(NamedTuple):
    do: Callable[[], object]
    label: Message | str | None = None  # with one, it has a button
    key: str = ""  # on the button, if not the first of its binding


Commands = dict[str, Command]


class Selection(NamedTuple):
    cursor: int | None = None  # a card in Qamoki, a seat in Kem's
    held: tuple[int, ...] = ()
    dimmed: tuple[int, ...] = ()
    sign: str = ""
    playable: bool = False  # whether the keys of the cards are shown
    results: bool = False  # whether they cover the table


class Frame(NamedTuple):
    scene: Scene[Any]
    line: Line
    commands: Commands
    selection: Selection = Selection()
    urgent: bool = False


class Driver(ABC):
    def __init__(self, language: Language, speed: float) -> None:
        self.language, self.speed = language, speed
        self.paused = False
        self.dialog: Screen[Any] | None = None  # for the screen to open
        self.left = False
        self.goes_on = False  # on leaving: to another match
        self.failure: OSError | QamokiError | None = None
        self.grid: Sequence[Sequence[int | None]] = ()  # the cards, as the screen laid them out

    @abstractmethod
    def frame(self) -> Frame: ...

    @abstractmethod
    def let_pass(self, elapsed: int) -> bool:
        """That many real milliseconds. False if the frame is still the same."""

    @abstractmethod
    def story(self) -> Sequence[Line]: ...

    @abstractmethod
    def rules(self) -> list[Section]: ...

    def run(self, command: Command) -> None:
        command.do()

    def click(self, place: int) -> None:  # noqa: B027
        """On a card in Qamoki, on a seat in Kem's."""

    def say(self, message: Message, /, **fields: object) -> str:
        return message.say(self.language, **fields)

    def leave(self, goes_on: bool = False) -> None:
        self.left, self.goes_on = True, goes_on

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def open_page(self, heading: str, sections: Callable[[], Sequence[Section]]) -> None:
        self.dialog = Page(heading, sections(), self.language)

    def change_speed(self, step: int) -> None:
        beyond = [speed for speed in SPEEDS[::step] if (speed - self.speed) * step > 0]
        self.speed = beyond[0] if beyond else self.speed

    def speed_commands(self, shown: bool = False) -> Commands:
        return {
            "faster": Command(partial(self.change_speed, 1), tr("Faster") if shown else None),
            "slower": Command(partial(self.change_speed, -1), tr("Slower") if shown else None),
        }


class Playing(Driver, Generic[BoardT]):
    def __init__(self, host: Host[BoardT], language: Language, speed: float = 1) -> None:
        super().__init__(language, speed)
        self.host = host
        self.notice: Line | None = None

    def story(self) -> Sequence[Line]:
        return self.host.story(self.host.open_seat, self.language)

    def rules(self) -> list[Section]:
        return self.host.rules(self.language)

    def run(self, command: Command) -> None:
        self.notice = None
        command.do()

    def warn(self, text: str) -> None:
        self.notice = Line(text, Tone.BAD)

    def noticed(self, line: Line) -> Line:
        """The notice, if any, in place of this line. A lesson stays in sight."""
        if self.notice and self.host.guided:
            return Line(f"{self.notice.text} {line.text}", line.tone)
        return self.notice or line

    def submit(self, seat: int, action: Action) -> bool:
        try:
            self.host.submit(seat, action)
        except IllegalMoveError as error:
            self.refused(error)
            return False
        self.host.advance(0)
        return True

    def refused(self, error: IllegalMoveError) -> None:
        self.warn(self.host.explain(error, self.language))

    def paused_frame(self, scene: Scene[BoardT], selection: Selection) -> Frame:
        commands = {
            "go on": Command(self.toggle_pause, GO_ON),
            **self.speed_commands(shown=True),
            "quit": Command(self.leave, QUIT),
        }
        return Frame(scene, Line(self.say(PAUSED), Tone.ALERT), commands, selection)

    def ending_commands(self, review: str) -> Commands:
        """Once a deal or the match is over."""
        host, commands = self.host, {}
        if review:
            sections = partial(host.review, host.open_seat, self.language)
            commands["review"] = Command(partial(self.open_page, review, sections), review)
        if host.over and host.guided:
            commands["start"] = Command(partial(self.leave, True), tr("Continue"))
        elif host.over and host.repeatable:
            commands["again"] = Command(partial(self.leave, True), tr("New match"))
        if host.over:
            commands["quit"] = Command(self.leave, QUIT)
        return commands

    def guide_commands(self) -> Commands:
        skip = Command(partial(self.leave, True), tr("Skip the guide"))
        return {"skip": skip} if self.host.guided and not self.host.over else {}
