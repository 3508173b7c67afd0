"""A bot's own gestures: its sign, its decoys and its fidgets."""

from random import Random

from qamoki_nlp.bots.kems.levels import Character, about
from qamoki_nlp.engine.chance import pick
from qamoki_nlp.engine.rules import Plan
from qamoki_nlp.games.kems.actions import GESTURES, Action, Contre, Gesture, Make
from qamoki_nlp.games.kems.cards import four_of_a_kind
from qamoki_nlp.games.kems.table import GESTURE_TIME, Result, View

FIDGET_EVERY = 8000
BEFORE_SIGNING = 2200
BEFORE_REPEATING = 4500
BETWEEN_TWO = 400  # from the end of a gesture to the one that follows it at once
BAIT = 0.2  # the share of an artful bot's fidgets that look like a sign being made


class Signer:
    def __init__(self, character: Character, random: Random) -> None:
        self.character, self.random = character, random
        self.plan: Plan[Action] | None = None
        self.sign: Gesture | None = None
        self.bait: Gesture | None = None  # what rivals may take for the sign
        self.cover = GESTURES[0]  # made along with the sign in this round
        self.follow_up: Gesture | None = None
        self.exposures = 0

    def choose_sign(self) -> Gesture:
        life = self.character.sign_life
        if self.sign and (life is None or self.exposures < life):
            return self.sign
        return pick([g for g in GESTURES if g not in (self.sign, self.bait)], self.random)

    def begin_round(self, sign: Gesture | None, now: int) -> None:
        if sign != self.sign:
            self.sign, self.bait, self.exposures = sign, self.sign, 0
        self.cover, self.follow_up = self._any_but_the_sign(), None
        self._fidget(now - FIDGET_EVERY // 2)

    def end_round(self, result: Result, view: View) -> None:
        team = view.me, view.table.partner_of(view.me)
        if any(four_of_a_kind(result.hands[seat]) for seat in team):
            countered = result.right and result.call in [Contre(seat) for seat in team]
            self.exposures += 3 if countered else 1
        if four_of_a_kind(result.hands[view.me]):
            self.bait = self.cover

    def got_four(self, now: int) -> None:
        self._signal(now + about(BEFORE_SIGNING, self.random))

    def gestured(self, hand_is_four: bool, now: int) -> None:
        if self.follow_up:
            at = now + GESTURE_TIME + about(BETWEEN_TWO, self.random)
            self.plan, self.follow_up = Plan(at, Make(self.follow_up)), None
        elif hand_is_four:
            self._signal(now + about(BEFORE_REPEATING, self.random))
        else:
            self._fidget(now)

    def _signal(self, at: int) -> None:
        assert self.sign
        covered = self.random.random() < self.character.decoys
        self.follow_up = self.sign if covered else None
        self.plan = Plan(at, Make(self.cover if covered else self.sign))

    def _fidget(self, now: int) -> None:
        at, gesture = now + about(FIDGET_EVERY, self.random), self._any_but_the_sign()
        if self.random.random() < self.character.decoys * BAIT:
            # Two gestures in a row must not be the mark of a covered sign.
            self.follow_up = self.bait or self._any_but_the_sign()
        self.plan = Plan(at, Make(gesture))

    def _any_but_the_sign(self) -> Gesture:
        return pick([gesture for gesture in GESTURES if gesture != self.sign], self.random)
