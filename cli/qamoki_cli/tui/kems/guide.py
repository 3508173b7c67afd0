"""The guided round: the real controls, with one lesson at a time and no way to lose."""

from qamoki_cli.fronts.kems_host import YOU, Host
from qamoki_cli.fronts.kems_table import TableChoice
from qamoki_cli.tui.kems.controls import Controls
from qamoki_cli.tui.kems.scene import Prompt, Scene
from qamoki_nlp.bots.kems.practice import COLLECTING, CULPRIT, SIGN, WATCHING, practice
from qamoki_nlp.games.kems.actions import Action, Agree, Contre, Kems, Make, Ready, Swap
from qamoki_nlp.games.kems.cards import RANKS, rank_of
from qamoki_nlp.games.kems.table import Phase
from qamoki_nlp.language import Message
from qamoki_nlp.wording.kems import screen as wording
from qamoki_nlp.wording.voice import Line, Tone

ACE = RANKS - 1


class Guide(Controls):
    def __init__(self, choice: TableChoice) -> None:
        players = choice.setup(0).players
        super().__init__(Host(practice(players[:4]), choice.language), choice.speed)
        self.sign = SIGN
        self.host.act(Agree(SIGN))

    def press(self, key: str) -> None:
        skips = key == "escape" and self.accused is None and not self.paused
        if skips or (key == "enter" and self.table.phase is Phase.OVER):
            self.left = self.goes_on = True
        elif self.table.playing or key in ("enter", "q"):
            super().press(key)

    def attempt(self, action: Action) -> None:
        if isinstance(action, Agree) or self._is_asked_for(action):
            super().attempt(action)
        else:
            self.warn(wording.NOT_YET)

    def scene(self) -> Scene:
        scene = super().scene()
        return scene._replace(mode=self.narrator.say(wording.GUIDE), deadline=None)

    def prompt(self) -> Prompt:
        usual, table = super().prompt(), self.table
        if self.paused or usual.urgent:
            return usual
        skip = self.buttons({"escape": wording.SKIP})
        if not table.playing:
            moral = self.narrator.say(wording.MORALS[table.round - 1], self.host.partner)
            return Prompt(Line(moral, Tone.MOVE), self.buttons({"enter": wording.CONTINUE}) + skip)
        text = self.narrator.say(
            self._lesson(),
            self.host.partner,
            sign=self.narrator.gesture(SIGN),
            key=self.narrator.key(SIGN).upper(),
        )
        buttons = [*usual.buttons[:-1], *skip]
        if self.clock < self.notice[0]:
            return Prompt(Line(self.notice[1], Tone.BAD), buttons)
        return Prompt(Line(text, Tone.ALERT), buttons)

    def _lesson(self) -> Message:
        if self.table.round != COLLECTING:
            return wording.LESSON_WATCH if self.table.round == WATCHING else wording.LESSON_CONTRE
        aces = [rank_of(card) for card in self.host.view.hand].count(ACE)
        if aces != 3:
            return wording.LESSON_SWAP if aces < 3 else wording.LESSON_SIGN
        coming = not self.table.centre or ACE in map(rank_of, self.table.centre)
        return wording.LESSON_SWAP_AGAIN if coming else wording.LESSON_PASS

    def _is_asked_for(self, action: Action) -> bool:
        lesson = self._lesson()
        if isinstance(action, Swap):
            return rank_of(action.take) == ACE != rank_of(action.give)
        if lesson is wording.LESSON_WATCH:
            last = self.table.gestures[self.table.partner_of(YOU)]
            return action == Kems() and last is not None and last.gesture is SIGN
        asked: dict[Message, Action] = {
            wording.LESSON_PASS: Ready(),
            wording.LESSON_SIGN: Make(SIGN),
            wording.LESSON_CONTRE: Contre(CULPRIT),
        }
        return action == asked.get(lesson)
