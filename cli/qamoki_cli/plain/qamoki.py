"""Qamoki and its puzzle, line by line."""

import sys
from collections.abc import Iterable
from time import monotonic

from qamoki_cli.plain.dialogue import PASS, RECALLED, Dialogue, print_lines, print_sections
from qamoki_cli.plain.qamoki_moves import read_move
from qamoki_cli.printing.output import say
from qamoki_nlp.engine.rules import SECOND, IllegalMoveError
from qamoki_nlp.host.boards import CUT, QamokiBoard, WordCard
from qamoki_nlp.host.scene import Ask, Offer, Scene
from qamoki_nlp.language import Catalogue, Message
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.wording.qamoki.prompts import RULING_KEPT
from qamoki_nlp.wording.voice import LABELLED, Tone

tr = Catalogue("matches")

YES = ("o", "oui", "y", "yes", "c", "conteste", "contest")
NO = ("", "n", "non", "no")
WORDS = {
    "pass": PASS,
    "hint": ("h", "hint", "indice"),
    "undo": ("u", "undo", "annuler"),
    "giveup": ("give up", "abandonner"),
}
PROKO_MOVE = 5 * SECOND  # what a typed move costs on the clock
CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J"

WELCOME = tr('Type "help" for the moves, "rules" for the rules.')
HAND_OVER = tr("Hand the keyboard to {who}, then Enter. ")
MOVE = tr("Your move (Enter: end the turn)? ")
RACE = tr("Your idea (Enter: stuck)? ")
PUZZLE_MOVE = tr("Your move (or hint, undo)? ")
CONTEST = tr("Do you contest (yes, or Enter for no)? ")
WHO_CONTESTS = tr("Who contests ({names}, or Enter for nobody)? ")
VOTE_AGAINST = tr("Do you vote to send the card back (yes, or Enter for no)? ")
APPEAL = tr("Do you appeal (yes, or Enter for no)? ")
KEEP = tr("Keep the table's overruling for later matches (yes, or Enter for no)? ")
PLEA = tr("Your plea (Enter: none)? ")
NEXT_DEAL = tr("Next deal (Enter)? ")
YES_OR_NO = tr("Please answer yes or no.")
HOW_TO_ANNOUNCE = tr(
    'For example: "surmoki on PILE announce WORD", "pasmoki beside PILE announce WORD then CARD".'
)
HELP = {
    "cover": tr('"calumet on baraka", or "2 on 4": a shared syllable.'),
    "beside": tr('"kimono beside judoka", or "2 by 4": a shared idea.'),
    "announce": HOW_TO_ANNOUNCE,
    "setaside": tr('"aside 2": trade a card for two. Time passes only between your lines.'),
    "giveup": tr('"undo" takes your last card back, "give up" shows a solution.'),
    "pass": tr("An empty line passes."),
}


class QamokiDialogue(Dialogue[QamokiBoard]):
    holder: int | None = None  # whose hand was last printed, when several share the keyboard
    on_screen = False  # whether it still is
    busy = 0  # in PROKO, what is left to pay for the last typed move
    offered_ruling = False

    def welcome(self) -> None:
        self.say(WELCOME)

    def take_turn(self) -> None:
        host = self.host
        self._offer_to_keep()
        scene = self.scene(host.awaited[0]) if host.awaited else None
        if scene and scene.offer("ready"):
            self._between_deals()
        elif scene and (scene.prompt.ask is Ask.ANSWER or scene.offer("contest")):
            self._answer(scene)
        elif scene and scene.board.real_time and (self.busy or not scene.offer("pass")):
            started = host.now
            host.step(started + self.busy if scene.offer("pass") else None)
            self.busy = max(0, self.busy - (host.now - started))
        elif scene:
            self._move(scene)
        else:
            host.step()

    def conclude(self) -> None:
        self._offer_to_keep()
        super().conclude()

    def show_table(self, scene: Scene[QamokiBoard]) -> None:
        board, seats = scene.board, self.scene().board.seats  # by name, if several people read
        if seats:
            counts = ", ".join(f"{seat.name} {seat.cards}" for seat in seats)
            self.say(tr("Cards left: {counts}."), counts=counts)
        self._print_cards(board.centre_title, board.centre)
        for reserve in (seat.reserve for seat in seats if seat.reserve):
            self._print_cards(reserve.title, reserve.cards, numbered=False)
        if scene.seat >= 0:
            self._print_cards(board.hand_title, board.hand)

    def show_help(self, scene: Scene[QamokiBoard]) -> None:
        self.say(tr("Name a card by its number, its word or the start of its word."))
        possible = {offer.do for offer in scene.offers if scene.prompt.ask is not Ask.ANSWER}
        possible |= {"beside"} if scene.board.real_time else {"cover", "beside"}
        for do, message in HELP.items():
            if do in possible:
                self.say(message)
        if any(seat.reserve for seat in scene.board.seats):
            self.say(tr("Name a reserve card, or a centre card to move, by its word."))
        self.say(tr('Also: "hint", "table", "rules", "quit".'))

    def refused(self, error: IllegalMoveError) -> None:
        super().refused(error)
        if error.code == "no_syllable" and self.scene(self.host.awaited[0]).offer("beside"):
            self.say(tr('For an idea, type "CARD beside PILE".'))
        elif error.code in ("must_announce", "pasmoki_needs_cover"):
            self.say(HOW_TO_ANNOUNCE)

    def _print_cards(self, title: str, cards: Iterable[WordCard], numbered: bool = True) -> None:
        texts = []
        for number, card in enumerate(cards, 1):
            text = card.cut + " (joker)" * (card.joker not in ("", card.cut))
            if card.under:
                text = tr("{card} over {under}").say(self.language, card=text, under=card.under)
            texts.append(f"{number} " * numbered + text.replace(CUT, "-"))
        say(LABELLED.say(self.language, label=title, text=", ".join(texts) or tr("empty")) + ".")

    def _ask_seat(self, seat: int, question: Message) -> str:
        text = question.say(self.language)
        if seat != self.host.open_seat:
            text = LABELLED.say(self.language, label=self.scene().board.seats[seat].name, text=text)
        return self.ask(text)

    def _yes(self, seat: int | None, question: Message) -> bool:
        while True:
            line = self._ask_seat(self.host.open_seat if seat is None else seat, question)
            if bare(line) in YES + NO:
                return bare(line) in YES
            if not self.obey(line, self.scene()):
                self.say(YES_OR_NO)

    def _answer(self, scene: Scene[QamokiBoard]) -> None:
        seat, awaited = scene.seat, self.host.awaited
        if seat != self.holder:
            self._wipe_hand()
        if self.host.guided and scene.prompt.suggests:
            say(scene.prompt.text)
        if scene.offer("contest") and len(awaited) > 1:
            self._ask_who_contests(awaited)
        elif scene.offer("contest"):
            self.submit(seat, {"do": "contest" if self._yes(seat, CONTEST) else "allow"})
        elif plea := scene.offer("plead"):
            self._plead(scene, plea)
        elif scene.offer("appeal"):
            self.submit(seat, {"do": "appeal" if self._yes(seat, APPEAL) else "concede"})
        else:
            self.submit(seat, {"do": "vote", "keep": not self._yes(seat, VOTE_AGAINST)})
        if seat != self.holder and not scene.offer("contest"):
            self.holder = None

    def _ask_who_contests(self, awaited: list[int]) -> None:
        names = {seat: self.scene().board.seats[seat].name for seat in awaited}
        line = self.ask(WHO_CONTESTS.say(self.language, names=", ".join(names.values())))
        named = [seat for seat, name in names.items() if bare(name) == bare(line)]
        begun = [seat for seat, name in names.items() if bare(name).startswith(bare(line))]
        if named or (bare(line) in YES and len(begun) != 1):
            self.submit((named or awaited)[0], {"do": "contest"})
        elif bare(line) in NO:
            for seat in awaited:
                self.submit(seat, {"do": "allow"})
        elif not self.obey(line, self.scene()) and len(begun) == 1:
            self.submit(begun[0], {"do": "contest"})

    def _plead(self, scene: Scene[QamokiBoard], offer: Offer) -> None:
        """Any word may be a plea, even "table", so only "quit" is a command here."""
        say(scene.prompt.text)
        line = self._ask_seat(scene.seat, PLEA)
        if bare(line) not in ("q", "quit", "quitter") or not self.obey(line, scene):
            self.submit(scene.seat, offer.action | {"text": line})

    def _offer_to_keep(self) -> None:
        seats = self.host.people[:1]
        offer = self.scene(seats[0]).offer("keep_ruling") if seats else None
        wanted = offer and not self.offered_ruling and self._yes(None, KEEP)
        if offer and wanted and self.submit(seats[0], offer.action):
            self.say(RULING_KEPT)
        self.offered_ruling = offer is not None

    def _between_deals(self) -> None:
        print_sections(self.host.review(self.host.open_seat, self.language))
        say()
        while self.obey(self.ask(NEXT_DEAL.say(self.language)), self.scene()):
            pass
        self.holder = None
        for seat in self.host.awaited:
            self.submit(seat, {"do": "ready"})

    def _wipe_hand(self) -> None:
        if self.on_screen:
            print(CLEAR_SCREEN, end="")
            print_lines(self.host.story(self.host.open_seat, self.language)[-RECALLED:])
        self.on_screen = False

    def _move(self, scene: Scene[QamokiBoard]) -> None:
        seat, moves = scene.seat, self.host.moves
        shared = seat != self.host.open_seat and sys.stdout.isatty()
        if shared and seat != self.holder:
            self._wipe_hand()
            self.ask(HAND_OVER.say(self.language, who=self.scene().board.seats[seat].name))
        self.holder, self.on_screen = seat, shared
        self.show_table(scene)
        if scene.prompt.tone is Tone.ALERT:  # a lesson, or a puzzle's dead end
            say(scene.prompt.text)
        while self.host.moves == moves:
            line = self._ask_in_time(scene := self.scene(seat))
            words = (do for do, names in WORDS.items() if bare(line or "p") in names)
            if self.host.moves != moves:
                self.say(tr("Too late for that move."))
            elif offer := scene.offer(next(words, "")):
                if self.submit(seat, offer.action) and self.host.moves == moves:
                    say(self.scene(seat).prompt.text)
            elif line and not self.obey(line, scene):
                self._try(line, scene)

    def _ask_in_time(self, scene: Scene[QamokiBoard]) -> str:
        question = RACE if scene.board.real_time else MOVE if scene.board.seats else PUZZLE_MOVE
        if scene.seconds_left is None:
            return self._ask_seat(scene.seat, question)
        self.say(tr("You have {seconds} s left."), seconds=scene.seconds_left)
        asked = monotonic()
        line = self._ask_seat(scene.seat, question)
        self.host.step(self.host.now + round((monotonic() - asked) * SECOND))
        return line

    def _try(self, line: str, scene: Scene[QamokiBoard]) -> None:
        try:
            self.busy = PROKO_MOVE * self.submit(scene.seat, read_move(line, scene))
        except IllegalMoveError as error:
            self.refused(error)
