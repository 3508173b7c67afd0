"""A saved match of either game, played back or stepped through."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from qamoki_cli.tui.driver import PAUSE, Command, Driver, Frame
from qamoki_nlp.host.replay import Replay
from qamoki_nlp.language import Catalogue
from qamoki_nlp.wording.voice import Line, Section

tr = Catalogue("matches")

POSITION = tr("Replay {step}/{steps}. {text}")


class Replaying(Driver):
    def __init__(self, replay: Replay[Any]) -> None:
        super().__init__(replay.language, speed=1)
        self.replay, self.last = replay, len(replay.steps) - 1
        self.step = 0
        self.waited = 0  # on this step
        self.paused = not replay.game.plays_back

    def story(self) -> Sequence[Line]:
        return self.replay.story[: self.replay.steps[self.step].told]

    def rules(self) -> list[Section]:
        return self.replay.game.rules(self.language)

    def let_pass(self, elapsed: int) -> bool:
        if self.paused:
            return False
        self.waited += round(elapsed * self.speed)
        while self.step < self.last and self.waited >= (length := self.replay.length(self.step)):
            self.step, self.waited = self.step + 1, self.waited - length
        self.paused = self.step == self.last
        return True

    def frame(self) -> Frame:
        scene, step = self.replay.scene(self.step, self.waited), self.step
        starts = [n for n, each in enumerate(self.replay.steps) if each.opens_round]
        before = max((n for n in starts if n < step), default=0)
        after = min((n for n in starts if n > step), default=self.last)
        commands = {
            "back": Command(partial(self._go, step - 1, pause=True), ""),
            "next": Command(partial(self._go, step + 1, pause=True), ""),
            "autoplay": Command(
                self.toggle_pause, tr.coded("autoplay", "Play") if self.paused else PAUSE
            ),
            "first": Command(partial(self._go, 0), ""),
            "last round": Command(partial(self._go, before)),
            "next round": Command(partial(self._go, after), ""),
            "last": Command(partial(self._go, self.last), ""),
            **self.speed_commands(),
        }
        if label := scene.board.review:
            review = partial(self.replay.review, step)
            commands["review"] = Command(partial(self.open_page, label, review), label)
        text = self.say(POSITION, step=step + 1, steps=self.last + 1, text=scene.prompt.text)
        return Frame(scene, Line(text, scene.prompt.tone), commands)

    def _go(self, step: int, pause: bool = False) -> None:
        self.step, self.waited = min(max(step, 0), self.last), 0
        self.paused |= pause
