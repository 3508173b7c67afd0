"""The board of a match in progress, and its clock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from textual import events

from qamoki_cli.fronts.qamoki_host import Host
from qamoki_cli.tui.qamoki.board import Board
from qamoki_cli.tui.qamoki.controls import Controls
from qamoki_cli.tui.qamoki.dialogs import Announcement, Ending
from qamoki_cli.tui.qamoki.prompts import Offer, Question, question
from qamoki_cli.tui.qamoki.scene import CARD_KEYS, Prompt, Scene
from qamoki_cli.tui.shared import TICK, Stopwatch
from qamoki_cli.tui.widgets import button
from qamoki_nlp.games.qamoki.actions import Pass
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.terms import Link
from qamoki_nlp.wording import matches as common
from qamoki_nlp.wording.qamoki import screen as wording
from qamoki_nlp.wording.voice import Line, Tone

SLOWEST, FASTEST = 0.25, 8
WHILE_STUCK = 4  # how much faster PROKO runs while its one person has nothing to do
LAST_LOOK = 1500  # at the winning card, before the results cover it
LINK_OF_KEY = {"s": Link.SYLLABLE, "i": Link.IDEA}


class MatchBoard(Board):
    def __init__(self, host: Host, speed: float) -> None:
        super().__init__(host.narrator)
        self.host, self.match, self.runner = host, host.match, host.runner
        self.controls = Controls(host, self._ask_word)
        self.speed = speed
        self.paused = False
        self.failure: OSError | None = None
        self.results_shown = False
        self._stopwatch = Stopwatch()
        self.match.listeners.append(lambda _: self.controls.follow_match())

    def on_mount(self) -> None:
        self.set_interval(TICK, lambda: self.let_pass(self._stopwatch.lap()))

    def let_pass(self, elapsed: int) -> None:
        """Run the match for that many real milliseconds."""
        if self.app.screen is not self or self.paused or self.too_small:
            return
        before = len(self.match.log), self.host.seconds_left()
        # One move at a time, so that keys are answered and the pace is chosen anew.
        with self._leaving_if_unsaved():
            self.runner.step(self.runner.now + round(elapsed * self._pace()))
            self.runner.advance(0)
        if before != (len(self.match.log), self.host.seconds_left()):
            self.draw()
        looked = self.runner.now - self.match.time >= LAST_LOOK
        if self.match.outcome and looked and not self.results_shown:
            self.results_shown = True
            self.app.push_screen(Ending(self.controls.view, self.narrator), self._after_results)

    def scene(self) -> Scene:
        controls, asked = self.controls, self._question()
        line = controls.notice or Line(asked.text, asked.tone)
        buttons = [button(offer.key, offer.label, self.narrator) for offer in asked.offers]
        held = tuple(card for card in (controls.held, controls.pasmoki_target) if card is not None)
        prompt = Prompt(line, buttons, asked.urgent)
        seconds = self.host.seconds_left()
        return Scene(controls.view, self.host.story, prompt, controls.cursor, held, seconds)

    def press(self, key: str) -> None:
        with self._leaving_if_unsaved():
            self._obey(key)

    def _obey(self, key: str) -> None:
        controls = self.controls
        controls.notice = None
        offers = {offer.key: offer.do for offer in self._question().offers}
        if key in offers:
            offers[key]()
        elif key in ("plus", "equals_sign", "minus"):
            self._change_speed(0.5 if key == "minus" else 2)
        elif key in self.ARROWS:
            controls.move_cursor(self.grid, *self.ARROWS[key])
        elif self.paused or not controls.may_play or not self._handle_cards(key):
            super().press(key)

    def key_for(self, event: events.Key) -> str:
        """On AZERTY one key is both 6 and minus: it means a card only while one can be taken."""
        if event.key == "minus" and (self._question().tone is Tone.QUIET or self.paused):
            return event.key
        return super().key_for(event)

    def click_card(self, card: int) -> None:
        self.controls.notice = None
        if not self.paused:
            with self._leaving_if_unsaved():
                self.controls.choose(card, clicked=True)

    @contextmanager
    def _leaving_if_unsaved(self) -> Iterator[None]:
        """A full disk ends the sitting with a message, where Textual would show a traceback."""
        try:
            yield
        except OSError as error:
            self.failure = error
            self.app.exit()

    def _handle_cards(self, key: str) -> bool:
        controls = self.controls
        if len(key) == 1 and key in CARD_KEYS:
            controls.take_numbered(key)
        elif key == "enter":
            controls.choose(controls.cursor)
        elif key in LINK_OF_KEY and controls.held is None:
            controls.notice = Line(self.narrator.say(wording.CARD_FIRST), Tone.ALERT)
        elif key in LINK_OF_KEY:
            controls.play(LINK_OF_KEY[key])
        elif key == "p":
            controls.act(controls.view.me, Pass())
        else:
            return False
        return True

    def _pace(self) -> float:
        state, people = self.match.state, self.runner.people_awaited
        if not self.host.options.real_time:
            # People answer a claim before any bot, at leisure; a turn clock runs in real time.
            thinking = self.controls.may_play
            return 1 if thinking or state.outcome else 0 if people else self.speed
        if (
            state.phase is Phase.PLAY
            and self.host.you in state.passed
            and self.controls.held is None
        ):
            return WHILE_STUCK * self.speed
        return 0 if people and state.phase is Phase.VOTE else self.speed

    def _question(self) -> Question:
        state, say = self.match.state, self.narrator.say
        if state.outcome:
            again = Offer("n", common.AGAIN, partial(self.app.exit, True))
            return Question(self.narrator.ending(state.outcome), [again], Tone.GOOD)
        paces = [
            Offer("plus", common.FASTER, partial(self._change_speed, 2)),
            Offer("minus", common.SLOWER, partial(self._change_speed, 0.5)),
        ]
        toggle = partial(setattr, self, "paused", not self.paused)
        if self.paused:
            return Question(say(wording.PAUSED), [Offer("space", common.GO_ON, toggle), *paces])
        real_time = self.host.options.real_time
        if asked := question(self.controls):
            if real_time and self.controls.held is None:
                asked.offers.append(Offer("space", common.PAUSE, toggle))
            return asked
        text = say(wording.OTHERS_PLAYING) if real_time else say(wording.PLAYING, state.seat)
        hurry = Offer("space", wording.HURRY, self.runner.step)
        return Question(
            say(wording.DISCUSSING) if state.claim else text, [hurry, *paces], Tone.QUIET
        )

    def _change_speed(self, factor: float) -> None:
        self.speed = min(max(self.speed * factor, SLOWEST), FASTEST)
        self.controls.notice = Line(self.narrator.say(wording.SPEED, speed=self.speed), Tone.ALERT)

    def _ask_word(self, text: str, suggestion: str, answer: Callable[[str | None], None]) -> None:
        def answered(word: str | None) -> None:
            with self._leaving_if_unsaved():
                answer(word)
            self.draw()

        self.app.push_screen(Announcement(text, suggestion, self.narrator), answered)

    def _after_results(self, key: str | None) -> None:
        if key in ("n", "q"):
            self.app.exit(key == "n")
