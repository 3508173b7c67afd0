"""The board of a saved match, stepped through."""

from qamoki_cli.fronts.qamoki_host import replayed_views
from qamoki_cli.tui.qamoki.board import Board
from qamoki_cli.tui.qamoki.scene import Prompt, Scene
from qamoki_cli.tui.widgets import button
from qamoki_nlp.games.qamoki.rules import QamokiMatch
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.language import Language, Message
from qamoki_nlp.wording import matches as common
from qamoki_nlp.wording.qamoki import screen as wording
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.voice import Line, Tone

AUTOPLAY_PACE = 1.5  # seconds a step


class ReplayBoard(Board):
    def __init__(self, match: QamokiMatch, language: Language) -> None:
        super().__init__(Narrator(match.state.setup.players, language, you=None))
        self.story: list[Line] = []
        self.steps: list[tuple[View, int]] = []  # each with the length of the story by then
        for view in replayed_views(match):
            lines = self.narrator.lines(view)
            self.story += lines
            if lines:
                self.steps.append((view, len(self.story)))
        self.step = 0
        self.playing = False

    def on_mount(self) -> None:
        self.set_interval(AUTOPLAY_PACE, self._play_on)

    def scene(self) -> Scene:
        view, told = self.steps[self.step]
        text = self.narrator.say(wording.REPLAYING, step=self.step + 1, steps=len(self.steps))
        keys: dict[str, Message | str] = {
            "left": wording.BACK,
            "right": wording.NEXT,
            "space": common.PAUSE if self.playing else common.AUTOPLAY,
            "home": "⇤",
            "end": "⇥",
        }
        buttons = [button(key, label, self.narrator) for key, label in keys.items()]
        return Scene(view, self.story[:told], Prompt(Line(text, Tone.MOVE), buttons))

    def press(self, key: str) -> None:
        last = len(self.steps) - 1
        moves = {"left": -1, "right": 1, "enter": 1, "home": -last, "end": last}
        if key in moves:
            self.step = min(max(self.step + moves[key], 0), last)
        elif key in ("up", "down"):
            self.scrolled["table"] += self.ARROWS[key][0]
        self.playing = key == "space" and not self.playing
        super().press(key)

    def _play_on(self) -> None:
        if self.playing:
            self.step = min(self.step + 1, len(self.steps) - 1)
            self.playing = self.step < len(self.steps) - 1
            self.draw()
