"""The guided first turn: a laid-out deal, one lesson at a time, and no way to lose."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import REFEREE, IllegalMoveError, Plan, Player
from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.games.qamoki.actions import Action as Move
from qamoki_nlp.games.qamoki.actions import Beside, Contest, Cover, Opinion, Pass, Plead, Rule
from qamoki_nlp.games.qamoki.cards import Card, Syllable
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.games.qamoki.setup import Options, Setup
from qamoki_nlp.games.qamoki.state import State
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.host.boards import QamokiBoard
from qamoki_nlp.host.game import AnyRunner
from qamoki_nlp.host.offers import plain
from qamoki_nlp.host.qamoki.game import QamokiGame
from qamoki_nlp.host.scene import Action, Offer, Prompt
from qamoki_nlp.host.seating import named
from qamoki_nlp.language import Catalogue, Language, Phrase
from qamoki_nlp.terms import Verdict
from qamoki_nlp.wording import matches
from qamoki_nlp.wording.voice import Section, Tone

tr = Catalogue("qamoki")

TABLE = ("ma-ca-ron", "ju-do-ka", "vi-o-lon", "es-car-got")
HAND = ("ca-ri-bou", "ta-bou-lé", "ki-mo-no", "pa-ra-pluie")
OTHERS = ("hé-ris-son", "tri-cy-cle", "cham-pi-gnon")
MACARON, JUDOKA, VIOLON, ESCARGOT, CARIBOU, TABOULE, KIMONO, PARAPLUIE = range(8)
HERISSON, TRICYCLE, CHAMPIGNON, SURMOKI = range(8, 12)  # the box has its jokers after its words
PUPIL, RIVAL = 0, 1
PAUSE = 1500

GUIDE = tr("guided turn")
LESSONS = (
    (
        Cover(CARIBOU, MACARON),
        tr(
            "The goal: lay all your cards. CARIBOU and MACARON share the syllable “ca”, so one "
            "goes on the other."
        ),
    ),
    (
        Cover(TABOULE, CARIBOU),
        tr("Follow on, for as long as you can! TABOULÉ goes on CARIBOU, by “bou”."),
    ),
    (
        Beside(KIMONO, JUDOKA),
        tr("A shared idea works too, and opens a new pile: lay KIMONO beside JUDOKA."),
    ),
    (Plead(), None),
    (Pass(), tr("Well argued! PARAPLUIE goes nowhere for now: end your turn.")),
    (
        Contest(),
        tr("HÉRISSON beside VIOLON? That is a bluff, and it stands unless you contest it."),
    ),
    (
        Cover(SURMOKI, ESCARGOT),
        tr("You drew a joker. A SURMOKI goes on any card: put it on ESCARGOT."),
    ),
    (Cover(PARAPLUIE, SURMOKI), tr("And any card goes on a joker. Finish with PARAPLUIE!")),
)
MORAL = tr(
    "That is all. Beware: in a real match, a refused idea may cost you a card and your turn."
)
WEARS = tr("a judoka wears a kimono")
BLUFF = tr("both come out in the evening")


class LaidOut(QamokiRules):
    def __init__(self, setup: Setup) -> None:
        self.setup = setup  # too small a deck for a real match

    def start(self) -> State:
        hands = (CARIBOU, TABOULE, KIMONO, PARAPLUIE), (HERISSON, TRICYCLE)
        state = State(self.setup, (CHAMPIGNON, SURMOKI), hands, ((), ()))
        centre = tuple(map(state.pile_of, (MACARON, JUDOKA, VIOLON, ESCARGOT)))
        return replace(state, centre=centre, turn=1, turns_by_seat=(1, 0))


class Actor:
    """Plays the rival or the referee, by the script."""

    def plan(self, view: View, now: int) -> Plan[Move] | None:
        claim = view.claim
        move: Move = Pass() if view.barred else Beside(HERISSON, VIOLON, (Phrase.of(BLUFF),))
        if claim and view.me == REFEREE:
            fair = Opinion(Verdict.ACCEPTED, Phrase.of(WEARS))
            move = Rule((fair if claim.seat == PUPIL else Opinion(Verdict.REFUSED),))
        elif claim:
            move = Contest() if claim.seat == PUPIL else Plead()
        return Plan(now + PAUSE, move)


class QamokiGuide(QamokiGame):
    guided = True

    def __init__(self, language: Language) -> None:
        deck = (
            Card(word.replace("-", ""), tuple(Syllable(s, s, s) for s in word.split("-")), (word,))
            for word in TABLE + HAND + OTHERS
        )
        players = named((Player(""), Player("", "easy")), language)
        super().__init__(Match(LaidOut(Setup(0, players, Options(), tuple(deck)))))

    @property
    def lesson(self) -> int:
        return sum(move.actor == PUPIL for move in self.match.log)

    def runner(self) -> AnyRunner:
        return Runner(self.match, {RIVAL: Actor(), REFEREE: Actor()})

    def review(self, seat: int, language: Language, state: Any = None) -> list[Section]:
        return []

    def board(self, view: View, language: Language, now: int, away: Collection[int]) -> QamokiBoard:
        board = super().board(view, language, now, away)
        return replace(board, facts=(GUIDE.say(language),), results=None, review="")

    def prompt(self, view: View, language: Language, now: int) -> Prompt:
        prompt = super().prompt(view, language, now)
        if view.outcome:
            return replace(prompt, text=MORAL.say(language))
        move, lesson = LESSONS[self.lesson]
        if not (view.awaited and lesson):
            return prompt
        return replace(prompt, text=lesson.say(language), tone=Tone.ALERT, suggests=plain(move))

    def offers(self, view: View, language: Language, now: int) -> list[Offer]:
        offers = super().offers(view, language, now)
        return [offer for offer in offers if offer.do == plain(LESSONS[self.lesson][0])["do"]]

    def submit(self, runner: AnyRunner, seat: int, action: Action) -> None:
        move = self.read(action)
        asked = [asked for asked, _ in LESSONS[self.lesson : self.lesson + 1]]
        if (Plead() if isinstance(move, Plead) else move) not in asked:
            raise IllegalMoveError(matches.NOT_YET)
        runner.act(seat, move)
