"""A saved match, step by step. Secrets show only once it is finished."""

from typing import Any, Generic, NamedTuple

from qamoki_nlp.host.game import Game
from qamoki_nlp.host.host import LINES_IN_A_SCENE
from qamoki_nlp.host.scene import Ask, BoardT, Prompt, Scene
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.voice import Line, Section, Tone

tr = Catalogue("matches")

UNFINISHED = tr("The match stops here, unfinished.")


class Step(NamedTuple):
    state: Any
    at: int
    line: Line
    opens_round: bool  # or a turn
    told: int


class Replay(Generic[BoardT]):
    def __init__(self, game: Game[BoardT], language: Language) -> None:
        self.game, self.language = game, language
        self.story: list[Line] = []
        self.steps: list[Step] = []
        match, self.finished = game.match, game.match.outcome is not None
        for state, at in zip(match.history(), [0, *(move.at for move in match.log)], strict=True):
            if lines := game.replay_lines(state, language):
                self.story += lines
                opens_round = any(line.tone is Tone.TURN for line in lines)
                self.steps.append(Step(state, at, _main(lines), opens_round, len(self.story)))
        if not match.outcome:
            self.story.append(Line(UNFINISHED.say(language), Tone.ALERT))
        last = Step(match.state, match.time, self.story[-1], False, len(self.story))
        self.steps[-1:] = [last]

    def scene(self, step: int, waited: int = 0) -> Scene[BoardT]:
        state, at, line, _, told = self.steps[step]
        seat, board = self.game.replay_board(state, self.language, at + waited)
        story = tuple(self.story[max(0, told - LINES_IN_A_SCENE) : told])
        prompt = Prompt(Ask.WAIT, line.text, line.tone)
        return Scene(seat, at + waited, board, prompt, (), story, told)

    def length(self, step: int) -> int:
        now, following = self.steps[step : step + 2]
        return self.game.replay_length(now.state, following.at - now.at)

    def review(self, step: int = -1) -> list[Section]:
        return self.game.review(self.game.open_seat, self.language, self.steps[step].state)


def _main(lines: list[Line]) -> Line:
    return next((line for line in lines if line.tone is not Tone.QUIET), lines[0])
