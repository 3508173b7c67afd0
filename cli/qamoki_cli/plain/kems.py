"""Kem's line by line: the same match, with the clock stopped while the person types."""

import re
from collections.abc import Sequence

from qamoki_cli.plain.dialogue import PASS, Dialogue
from qamoki_cli.printing.output import say
from qamoki_nlp.engine.rules import SECOND, IllegalMoveError
from qamoki_nlp.host.boards import GestureName, KemsBoard, PlayingCard
from qamoki_nlp.host.scene import Action, Scene
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.wording import matches
from qamoki_nlp.wording.voice import LABELLED

tr = Catalogue("matches")

LONGEST_STEP = 3 * SECOND
GLANCE = 600  # from someone's gesture to the prompt: quicker than any bot answers it
REACH = 1200  # what a typed swap takes, during which the card may go
_SWAP = re.compile(r"([1-4])[ ,]*([5-8])|([5-8])[ ,]*([1-4])")
_CONTRE = re.compile(r"(?:c|contre|counter)(?: kems)?(?: (.*))?")
_CALLS = {"k": "kems", "kems": "kems", "d": "double", "double": "double", "double kems": "double"}

WELCOME = tr(
    'Time passes only between your lines. Type "help" for the moves, "rules" for the rules.'
)
CHOOSE_SIGN = tr("Your secret sign {partner} (Enter: {sign})? ")
MOVE = tr("Your move (Enter: pass)? ")
GESTURES = tr("The gestures: {gestures}.")
WHOM = tr.coded("whom", 'Name a rival: "contre {example}". One of: {rivals}.')
UNREADABLE = tr.coded(
    "unreadable_kems_move",
    'Unreadable move. Type "2 7", a gesture, "kems", "double" or "contre NAME".',
)
HELP = (
    tr(
        '"2 7" puts down card [2] of your hand and takes card [7] from the centre. It takes a '
        "moment, so someone may be quicker."
    ),
    tr('Calls: "kems" (k), "double" (d), "contre NAME" (c NAME).'),
    tr(
        'An empty line passes; "wait" (.) lets time run without passing. Also: "table", "rules", '
        '"quit".'
    ),
)


class KemsDialogue(Dialogue[KemsBoard]):
    shown: tuple[PlayingCard, ...] = ()  # the hand and the centre, as they were last printed

    def welcome(self) -> None:
        self.say(WELCOME)
        self._list_gestures(self.scene().board)

    def take_turn(self) -> None:
        scene = self.scene()
        if scene.board.playing:
            self._move(scene)
        else:
            self._agree(scene)

    def show_table(self, scene: Scene[KemsBoard]) -> None:
        board, self.shown = scene.board, ()
        scores = ", ".join(f"{seat.name} {seat.score}" for seat in board.seats)
        self.say(matches.SCORE, scores=scores)
        sign = LABELLED.say(self.language, label=board.sign_title, text=_sign_name(board))
        say(", ".join((sign, *board.facts)) + ".")

    def show_help(self, scene: Scene[KemsBoard]) -> None:
        self._list_gestures(scene.board)
        for message in HELP:
            self.say(message)

    def read_move(self, line: str, scene: Scene[KemsBoard]) -> Action:
        text, board = bare(re.sub("['’!]", "", line)), scene.board
        if places := _SWAP.fullmatch(text):
            cards = dict(enumerate((card.id for card in board.hand.cards + board.centre), 1))
            give, take = sorted(int(place) for place in places.groups() if place)
            return {"do": "swap", "give": cards[give], "take": cards.get(take, cards[give])}
        if gesture := self._read_gesture(text, board.gestures):
            return {"do": "gesture", "gesture": gesture}
        if text in _CALLS:
            return {"do": _CALLS[text]}
        if contre := _CONTRE.fullmatch(text):
            return {"do": "contre", "accused": _rival(contre[1] or "", scene)}
        raise IllegalMoveError(UNREADABLE)

    def _read_gesture(self, line: str, gestures: Sequence[GestureName]) -> str | None:
        """Its name in any language, or its letter in the match's."""
        words = {each.letter: each.gesture for each in gestures}
        for language in Language:
            named = self.host.scene(self.host.open_seat, language).board.gestures
            words |= {bare(each.name): each.gesture for each in named}
        return words.get(bare(line))

    def _agree(self, scene: Scene[KemsBoard]) -> None:
        board = scene.board
        line = self.ask(
            CHOOSE_SIGN.say(self.language, partner=board.sign_note, sign=_sign_name(board))
        )
        if sign := self._read_gesture(line, board.gestures) if line else board.sign:
            self.submit(scene.seat, {"do": "agree", "sign": sign})
            self.shown = ()
            self._step()
        elif not self.obey(line, scene):
            self._list_gestures(board)

    def _move(self, scene: Scene[KemsBoard]) -> None:
        self._print_cards(scene.board)
        line = self.ask(MOVE.say(self.language))
        if not line or bare(line) in PASS:
            if offer := scene.offer("ready"):
                self.submit(scene.seat, offer.action)
            self._step()
        elif line == "." or bare(line) in ("attendre", "wait"):
            self._step()
        elif self._read_gesture(line, scene.board.gestures) or not self.obey(line, scene):
            try:
                self._play(self.read_move(line, scene), scene)
            except IllegalMoveError as error:
                self.refused(error)

    def _play(self, action: Action, scene: Scene[KemsBoard]) -> None:
        if action["do"] in ("swap", "gesture"):
            busy = max(0, scene.board.seats[scene.seat].until - scene.now)
            self.host.advance(busy + REACH * (action["do"] == "swap"))
            self.catch_up()
        if self.scene().board.playing and self.submit(scene.seat, action) and "gesture" in action:
            self._step()

    def _step(self) -> None:
        """Let time run until there is something to answer: new cards, a gesture, or any news."""
        host = self.host
        self.catch_up()
        board = self.scene().board
        while board.playing:
            until = host.now + LONGEST_STEP
            while board.playing and host.step(until):
                before, board = board, self.scene().board
                if board.centre and not before.centre:
                    return
                if any(a.until > b.until for a, b in zip(board.seats, before.seats, strict=True)):
                    until = min(until, host.now + GLANCE)
            if self.catch_up():
                return

    def _print_cards(self, board: KemsBoard) -> None:
        cards = board.hand.cards + board.centre
        if cards != self.shown[: len(cards)]:
            self.shown, numbered = cards, [f"[{n}] {card}" for n, card in enumerate(cards, 1)]
            size = len(board.hand.cards)
            parts = {tr("Hand"): numbered[:size], tr("Centre"): numbered[size:]}
            texts = (
                LABELLED.say(self.language, label=k, text=" ".join(v))
                for k, v in parts.items()
                if v
            )
            say("   ".join(texts))

    def _list_gestures(self, board: KemsBoard) -> None:
        self.say(GESTURES, gestures=", ".join(f"{g.name} ({g.letter})" for g in board.gestures))


def _sign_name(board: KemsBoard) -> str:
    return next(each.name for each in board.gestures if each.gesture == board.sign)


def _rival(typed: str, scene: Scene[KemsBoard]) -> int:
    seats = enumerate(scene.board.seats)
    names = {number: seat.name for number, seat in seats if scene.offer("contre", accused=number)}
    found = [seat for seat, name in names.items() if bare(name).startswith(typed)]
    if len(found) != 1:
        raise IllegalMoveError(
            WHOM, example=next(iter(names.values())), rivals=", ".join(names.values())
        )
    return found[0]
