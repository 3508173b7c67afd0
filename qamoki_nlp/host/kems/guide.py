"""The guided round: the real table, with one lesson at a time and no way to lose."""

from collections.abc import Collection

from msgspec.structs import replace

from qamoki_nlp.bots.kems.practice import (
    COLLECTING,
    CULPRIT,
    PARTNER,
    PUPIL,
    SIGN,
    WATCHING,
    practice,
)
from qamoki_nlp.engine.rules import IllegalMoveError, Player
from qamoki_nlp.games.kems.actions import Action as Move
from qamoki_nlp.games.kems.actions import Agree, Contre, Kems, Make, Ready, Swap
from qamoki_nlp.games.kems.cards import RANKS, rank_of
from qamoki_nlp.games.kems.table import View
from qamoki_nlp.host.boards import KemsBoard
from qamoki_nlp.host.game import AnyRunner
from qamoki_nlp.host.kems.game import KemsGame
from qamoki_nlp.host.offers import plain
from qamoki_nlp.host.scene import Action, Offer, Prompt
from qamoki_nlp.host.seating import named
from qamoki_nlp.language import Catalogue, Language, Message
from qamoki_nlp.wording import matches
from qamoki_nlp.wording.voice import Tone

tr = Catalogue("kems")

ACE = RANKS - 1
GUIDE, CONTINUE = tr("guided round"), tr("Continue")
SWAP = tr(
    "The goal: four cards of one rank. You hold two aces (A), and here is another. Put down a "
    "card that you do not need, then take the ace."
)
PASS = tr("Nothing else is of use in the centre: pass. When all have passed, four new cards come.")
SWAP_AGAIN = tr(
    "Look out for the last ace and take it the same way. In a real match, everyone grabs at once!"
)
MAKE_SIGN = tr(
    "Four of a kind! But the call must come from {who}, opposite. Make your secret sign: {sign}."
)
WATCH = tr(
    "Now the other way round: watch {who}. Everyone fidgets, so wait for your sign ({sign}), then "
    "call Kem's."
)
COUNTER = tr("One rival keeps making the same gesture… their sign? Call Contre, and point at them.")
MORALS = (
    tr(
        "A point! In a real match {who} may miss your sign, and you will have to repeat it and "
        "risk being seen."
    ),
    tr("Well spotted! If you too have four of a kind at that moment, call Double Kem's: 2 points."),
    tr(
        "That is all. A wrong call gives the others the point, and they are watching for your "
        "sign too. On to the real match!"
    ),
)


class KemsGuide(KemsGame):
    guided = True

    def __init__(self, language: Language) -> None:
        self._runner = practice(named((Player(""), *[Player("", "easy")] * 3), language))
        self._runner.act(PUPIL, Agree(SIGN))
        self._runner.advance(0)
        super().__init__(self._runner.match)

    def runner(self) -> AnyRunner:
        return self._runner

    def board(self, view: View, language: Language, now: int, away: Collection[int]) -> KemsBoard:
        board = super().board(view, language, now, away)
        return replace(board, facts=(GUIDE.say(language),), countdown=None, review="")

    def prompt(self, view: View, language: Language, now: int) -> Prompt:
        usual, narrator = super().prompt(view, language, now), self.narrator(view.me, language)
        if not view.table.playing:
            return Prompt(usual.ask, narrator.say(MORALS[view.table.round - 1], PARTNER))
        lesson, moves = _lesson(view)
        text = narrator.say(lesson, PARTNER, sign=narrator.gesture(SIGN))
        suggested = plain(moves[0]) if moves else None
        return usual if usual.urgent else Prompt(usual.ask, text, Tone.ALERT, suggests=suggested)

    def offers(self, view: View, language: Language, now: int) -> list[Offer]:
        offers = super().offers(view, language, now)
        go_on = Offer(CONTINUE.say(language), {"do": "agree"}, {"sign": (SIGN.value,)})
        return [go_on if offer.do == "agree" else offer for offer in offers]

    def submit(self, runner: AnyRunner, seat: int, action: Action) -> None:
        move = self.read(action)
        if move not in (Agree(SIGN), *_lesson(self.match.view(seat))[1]):
            raise IllegalMoveError(matches.NOT_YET)
        runner.act(seat, move)


def _lesson(view: View) -> tuple[Message, list[Move]]:
    """What is taught now, and the moves that show it was understood."""
    table = view.table
    if table.round == WATCHING:
        last = table.gestures[PARTNER]
        return WATCH, [Kems()] if last and last.gesture is SIGN else []
    if table.round != COLLECTING:
        return COUNTER, [Contre(CULPRIT)]
    spare = [card for card in view.hand if rank_of(card) != ACE]
    swaps: list[Move] = [Swap(g, t) for g in spare for t in table.centre if rank_of(t) == ACE]
    if len(spare) != 1:
        return (SWAP, swaps) if spare else (MAKE_SIGN, [Make(SIGN)])
    return (SWAP_AGAIN, swaps) if swaps or not table.centre else (PASS, [Ready()])
