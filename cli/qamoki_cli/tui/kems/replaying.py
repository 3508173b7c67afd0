"""A saved match, played back or stepped through. Secrets show only once it is finished."""

from bisect import bisect_left, bisect_right

from qamoki_cli.fronts.kems_host import YOU, is_sign, narrator_of
from qamoki_cli.tui.kems.scene import Driver, Prompt, Scene
from qamoki_cli.tui.widgets import button
from qamoki_nlp.engine.rules import SECOND
from qamoki_nlp.games.kems.rules import KemsMatch
from qamoki_nlp.games.kems.table import Dealt, Result
from qamoki_nlp.language import Language, Message
from qamoki_nlp.wording import matches as common
from qamoki_nlp.wording.kems import screen as wording
from qamoki_nlp.wording.kems import story
from qamoki_nlp.wording.voice import Line, Tone

AT_A_RESULT = 4 * SECOND


class Replay(Driver):
    def __init__(self, match: KemsMatch, language: Language) -> None:
        super().__init__(match, narrator_of(match, language), speed=1)
        moves = zip(match.history(), [0, *(move.at for move in match.log)], strict=True)
        self.steps = [(state, at) for state, at in moves if state.table.event]
        self.steps = self.steps or [(match.state, 0)]
        self.deals = [n for n, (s, _) in enumerate(self.steps) if isinstance(s.table.event, Dealt)]
        self.step = 0
        self.waited = 0  # on this step

    def let_pass(self, elapsed: int) -> None:
        if self.paused:
            return
        self.waited += round(elapsed * self.speed)
        while self.step + 1 < len(self.steps) and self.waited >= self._length():
            self.waited -= self._length()
            self.step += 1
        self.paused = self.step + 1 == len(self.steps)

    def press(self, key: str) -> None:
        last, deals = len(self.steps) - 1, [0, *self.deals, len(self.steps) - 1]
        goals = {
            "left": max(self.step - 1, 0),
            "right": min(self.step + 1, last),
            "home": 0,
            "end": last,
            "pageup": deals[max(bisect_left(deals, self.step) - 1, 0)],
            "pagedown": deals[min(bisect_right(deals, self.step), len(deals) - 1)],
        }
        if key in goals:
            self.step, self.waited = goals[key], 0
            self.paused = self.paused or key in ("left", "right")
        elif key in ("space", "p"):
            self.paused = not self.paused
        elif key == "enter":
            self.wants_debrief = bool(self.match.outcome)
        else:
            super().press(key)

    def scene(self) -> Scene:
        state, at = self.steps[self.step]
        table, finished = state.table, bool(self.match.outcome)
        view = self.match.rules.view(state, YOU)
        revealed = finished or isinstance(table.event, Result)
        return Scene(
            view,
            at + self.waited,
            self._prompt(),
            mode=self.narrator.say(wording.REPLAY),
            sign=view.sign,
            hands=state.hands if revealed else (),
            signing=tuple(g.seat for g in table.gestures if finished and g and is_sign(state, g)),
            deadline=table.deadline,
        )

    def _length(self) -> int:
        (state, at), (_, then) = self.steps[self.step : self.step + 2]
        return then - at if state.table.playing else AT_A_RESULT

    def _prompt(self) -> Prompt:
        table = self.steps[self.step][0].table
        line = self.narrator.event(table) or Line("", Tone.QUIET)
        if self.step + 1 == len(self.steps):
            unfinished = Line(self.narrator.say(story.UNFINISHED), Tone.ALERT)
            line = self.narrator.ending(table) if self.match.outcome else unfinished
        keys: dict[str, Message | str] = {
            "left": "",
            "right": "",
            "space": common.AUTOPLAY if self.paused else common.PAUSE,
            "pagedown": wording.NEXT_ROUND,
            **({"enter": wording.DEBRIEF} if self.match.outcome else {}),
        }
        return Prompt(line, [button(key, label, self.narrator) for key, label in keys.items()])
