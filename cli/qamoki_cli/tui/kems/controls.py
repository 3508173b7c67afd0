"""From a person's keys to moves. A key meant for what has just left the screen does nothing."""

from collections.abc import Mapping

from qamoki_cli.fronts.kems_host import YOU, Host
from qamoki_cli.tui.kems.scene import Driver, Prompt, Scene
from qamoki_cli.tui.widgets import Button, button
from qamoki_nlp.engine.match import Move
from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.kems import refusals
from qamoki_nlp.games.kems.actions import (
    GESTURES,
    Action,
    Agree,
    Contre,
    DoubleKems,
    Kems,
    Make,
    Ready,
    Swap,
)
from qamoki_nlp.games.kems.cards import CENTRE, four_of_a_kind
from qamoki_nlp.games.kems.table import Dealt, Phase, Result, Swapped, Table, TurnedUp
from qamoki_nlp.language import Message
from qamoki_nlp.wording import matches as common
from qamoki_nlp.wording.kems import screen as wording
from qamoki_nlp.wording.voice import Line, Tone

HAND_KEYS, CENTRE_KEYS = tuple("1234"), tuple("5678")

# Real milliseconds for which a finger may still be acting on what was there before.
AFTER_NEW_CARDS = 500
AFTER_A_SWAP = 800
AFTER_A_ROUND = 1000
NOTICE_TIME = 2500


class Controls(Driver):
    def __init__(self, host: Host, speed: float = 1) -> None:
        super().__init__(host.match, host.narrator, speed)
        self.host = host
        self.paused = self.table.playing  # a resumed round waits for its player
        self.sign = host.usual_sign
        self.held: int | None = None
        self.accused: int | None = None
        self.clock = 0  # real time
        self.notice: tuple[int, str] = (0, "")  # until when, and its text
        self._deaf_until = 0
        self._settles = [0] * CENTRE  # when each place of the centre may be taken from
        self._replaced: list[Swapped | None] = [None] * CENTRE
        self._gesture_of_key = {self.narrator.key(gesture): gesture for gesture in GESTURES}
        self.match.listeners.append(self._follow)

    @property
    def table(self) -> Table:
        return self.match.state.table

    def let_pass(self, elapsed: int) -> None:
        self.clock += elapsed
        if self.table.playing and not self.paused and self.accused is None:
            self.host.runner.advance(round(elapsed * self.speed))

    def press(self, key: str) -> None:
        if self.clock < self._deaf_until:
            return
        self.notice = (0, "")
        if self.accused is not None:
            self._aim(key, self.accused)
        elif self.table.playing and not self.paused:
            self._play(key)
        elif self.paused and key in ("p", "space", "escape", "enter"):
            self.paused = False
        elif self.table.phase is Phase.HUDDLE and key in self._gesture_of_key:
            self.sign = self._gesture_of_key[key]
        elif self.table.phase is Phase.HUDDLE and key == "enter":
            self.attempt(Agree(self.sign))
        elif self.table.phase is Phase.OVER and key in ("enter", "n"):
            self.wants_debrief = key == "enter"
            self.left = self.goes_on = key == "n"
        else:
            super().press(key)

    def click_seat(self, seat: int) -> None:
        if self.table.playing and not self.paused and seat in self.table.rivals_of(YOU):
            if seat == self.accused:
                self.press("enter")
            else:
                self.accused = seat

    def attempt(self, action: Action) -> None:
        try:
            self.host.act(action)
        except IllegalMoveError as error:
            self.warn(error.reason)

    def warn(self, phrase: Message, seat: int | None = None, **fields: object) -> None:
        self.notice = self.clock + NOTICE_TIME, self.narrator.say(phrase, seat, **fields)

    def scene(self) -> Scene:
        table, now = self.table, self.host.runner.now
        places = zip(table.centre, self._settles, strict=False)
        return Scene(
            self.host.view,
            now,
            self.prompt(),
            sign=self.sign,
            hands=table.results[-1].hands if table.results and not table.playing else (),
            signing=(self.host.partner,) if self._sign_is_shown() else (),
            held=self.held,
            unsettled=tuple(card for card, settles in places if self.clock < settles),
            accused=self.accused,
            deadline=table.deadline,
            playable=table.phase is not Phase.OVER,
        )

    def prompt(self) -> Prompt:
        say, table = self.narrator.say, self.table
        if self.accused is not None:
            keys = {"enter": wording.ACCUSE, "right": wording.OTHER_RIVAL, "escape": wording.CANCEL}
            line = Line(say(wording.POINTING, self.accused), Tone.MOVE)
            return Prompt(line, self.buttons(keys), urgent=True)
        if self.paused:
            keys = {"space": common.GO_ON, "up": common.FASTER, "down": common.SLOWER}
            buttons = self.buttons({**keys, "q": common.QUIT})
            return Prompt(Line(say(wording.PAUSED), Tone.ALERT), buttons)
        if table.phase is Phase.OVER:
            keys = {"enter": wording.DEBRIEF, "n": common.AGAIN, "q": common.QUIT}
            return Prompt(self.narrator.ending(table), self.buttons(keys))
        if table.phase is Phase.HUDDLE:
            return Prompt(self._about_the_sign(), self.buttons({"enter": wording.DEAL}))
        buttons = self.buttons(
            {"space": wording.PASS, "k": "Kem's", "d": "Double", "c": "Contre", "p": common.PAUSE}
        )
        if self._sign_is_shown():
            key, call = ("D", DoubleKems()) if self._has_four() else ("K", Kems())
            shout = self.narrator.shout(call)
            text = say(wording.SIGN_SEEN, self.host.partner, key=key, shout=shout)
            return Prompt(Line(text, Tone.MOVE), buttons, urgent=True)
        return Prompt(self._advice(), buttons)

    def buttons(self, keys: Mapping[str, Message | str]) -> list[Button]:
        return [button(key, label, self.narrator) for key, label in keys.items()]

    def _about_the_sign(self) -> Line:
        say, former = self.narrator.say, self.host.view.sign
        if not self.table.results:
            return Line(say(wording.FIRST_SIGN, self.host.partner), Tone.MOVE)
        if self.sign is not former:
            return Line(say(wording.NEW_SIGN, sign=self.narrator.gesture(self.sign)), Tone.MOVE)
        last = self.table.results[-1]
        countered = last.right and last.call in (Contre(YOU), Contre(self.host.partner))
        return Line(say(wording.COUNTERED if countered else wording.NEXT_SIGN), Tone.MOVE)

    def _advice(self) -> Line:
        say, partner = self.narrator.say, self.host.partner
        if self.clock < self.notice[0]:
            return Line(self.notice[1], Tone.BAD)
        if self.held is not None:
            return Line(say(wording.HOLDING, card=self.narrator.card(self.held)), Tone.MOVE)
        if self._has_four():
            key = self.narrator.key(self.sign).upper()
            return Line(say(wording.GOT_FOUR, partner, key=key), Tone.ALERT)
        if self.table.phase is Phase.LAST_CALL:
            return Line(say(wording.LAST_CALL), Tone.ALERT)
        return Line(say(wording.HUNT, partner), Tone.QUIET)

    def _has_four(self) -> bool:
        return four_of_a_kind(self.host.view.hand)

    def _sign_is_shown(self) -> bool:
        table, partner = self.table, self.host.partner
        showing = table.playing and self.host.runner.now < table.free_at(partner)
        return showing and self.host.points_out(table.gestures[partner])

    def _play(self, key: str) -> None:
        if key in HAND_KEYS:
            card = self.host.view.hand[HAND_KEYS.index(key)]
            self.held = None if card == self.held else card
        elif key in CENTRE_KEYS:
            self._take(CENTRE_KEYS.index(key))
        elif key in self._gesture_of_key:
            self.attempt(Make(self._gesture_of_key[key]))
        elif key == "space":
            self._pass()
        elif key == "k":
            self.attempt(Kems())
        elif key == "d" and self.host.setup.options.beginner and not self._has_four():
            self.warn(wording.DOUBLE_NEEDS_FOUR)
        elif key == "d":
            self.attempt(DoubleKems())
        elif key == "c":
            self.accused = max(self.table.rivals_of(YOU), key=self.table.free_at)
        elif key in ("p", "escape", "q"):  # Q lies next to the cards' keys, so it asks twice
            self.paused = True
        else:
            super().press(key)

    def _take(self, place: int) -> None:
        # The card is put back whatever happens, so that a key held down cannot take a later one.
        held, self.held = self.held, None
        replaced = self._replaced[place]
        if not self.table.centre:
            self.warn(refusals.HUNT_CLOSED)
        elif held is None:
            self.warn(wording.PUT_DOWN_FIRST)
        elif self.clock >= self._settles[place]:
            self.attempt(Swap(held, self.table.centre[place]))
        elif replaced and replaced.seat != YOU:
            self.warn(wording.BEATEN, replaced.seat, card=self.narrator.card(replaced.take))
        else:
            self.warn(wording.JUST_CHANGED)

    def _pass(self) -> None:
        unseen = any(
            self.clock < settles and not (replaced and replaced.seat == YOU)
            for settles, replaced in zip(self._settles, self._replaced, strict=True)
        )
        if self.table.centre and not unseen and YOU not in self.table.ready:
            self.held = None
            self.attempt(Ready())

    def _aim(self, key: str, accused: int) -> None:
        rivals = self.table.rivals_of(YOU)
        step = {"right": 1, "down": 1, "tab": 1, "left": -1, "up": -1}.get(key)
        if step:
            self.accused = rivals[(rivals.index(accused) + step) % len(rivals)]
        elif key in ("enter", "escape", "backspace", "q"):
            self.accused = None
            if key == "enter":
                self.attempt(Contre(accused))

    def _follow(self, move: Move[Action]) -> None:
        event = self.table.event
        if isinstance(event, TurnedUp):
            self._settles = [self.clock + AFTER_NEW_CARDS] * CENTRE
            self._replaced = [None] * CENTRE
            self.notice = (0, "")  # it was about the former cards, or their absence
        elif isinstance(event, Swapped):
            place = self.table.centre.index(event.give)
            self._settles[place], self._replaced[place] = self.clock + AFTER_A_SWAP, event
        elif isinstance(event, Result | Dealt):
            self.held, self.notice = None, (0, "")
            ended = isinstance(event, Result)
            self._deaf_until = self.clock + (AFTER_A_ROUND if ended else AFTER_NEW_CARDS)
