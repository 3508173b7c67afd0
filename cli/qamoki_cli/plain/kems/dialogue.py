"""Playing Kem's line by line: the same match, with the clock stopped while the person types."""

from qamoki_cli.fronts.kems_host import YOU, Host
from qamoki_cli.plain.console import ask
from qamoki_cli.plain.kems import telling
from qamoki_cli.plain.kems.reading import read_gesture, read_move
from qamoki_cli.printing.output import say
from qamoki_nlp.engine.match import Move
from qamoki_nlp.engine.rules import SECOND, IllegalMoveError
from qamoki_nlp.games.kems.actions import GESTURES, Action, Agree, Make, Ready, Swap
from qamoki_nlp.games.kems.cards import Cards, four_of_a_kind
from qamoki_nlp.games.kems.table import Gestured, Phase, Swapped, Table, TurnedUp
from qamoki_nlp.language import Message
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.wording.kems import lines, story

LONGEST_STEP = 3 * SECOND
GLANCE = 600  # from someone's gesture to the prompt: quicker than any bot answers it
REACH = 1200  # what a typed swap takes, during which the card may go


class Dialogue:
    def __init__(self, host: Host) -> None:
        self.host, self.runner, self.narrator = host, host.runner, host.narrator
        self.told = 0
        self.shown: Cards = ()  # the hand and the centre, as they were last printed
        self.left = False

    @property
    def table(self) -> Table:
        return self.host.view.table

    def run(self) -> None:
        telling.print_teams(self.table, self.narrator)
        self._say(lines.WELCOME)
        if self.table.round:
            self._say(lines.RESUMED)
            self._show_standing()
        else:
            self._list_gestures()
        self.host.match.listeners.append(self._tell)
        self.runner.advance(0)
        while not (self.host.match.outcome or self.left):
            if self.table.playing:
                self._move()
            else:
                self._agree()
        if not self.left:
            telling.print_ending(self.host.match, self.narrator)

    def _say(self, phrase: Message, **fields: object) -> None:
        say(self.narrator.say(phrase, **fields))

    def _tell(self, move: Move[Action]) -> None:
        event = self.table.event
        marked = isinstance(event, Gestured) and self.host.points_out(event)
        remark = self.narrator.say(story.YOUR_SIGN) if marked else ""
        self.told += telling.print_event(self.table, self.narrator, remark)
        if isinstance(event, Swapped) and event.seat == YOU and four_of_a_kind(self.host.view.hand):
            self._say(lines.GOT_FOUR, sign=self.narrator.gesture(self.host.usual_sign))

    def _agree(self) -> None:
        usual, partner = self.host.usual_sign, self.narrator.name(self.host.partner)
        name = self.narrator.gesture(usual)
        line = ask(self.narrator.say(lines.CHOOSE_SIGN, partner=partner, sign=name))
        if sign := read_gesture(line, self.narrator) if line else usual:
            self.host.act(Agree(sign))
            self.shown = ()
            self._step()
        elif not self._obey(line):
            self._list_gestures()

    def _move(self) -> None:
        view = self.host.view
        cards = view.hand + view.table.centre
        if cards != self.shown[: len(cards)]:
            self.shown = cards
            telling.print_cards(view, self.narrator)
        line = ask(self.narrator.say(lines.MOVE))
        if not line or bare(line) in ("p", "passe", "passer", "pass"):
            if view.table.phase is Phase.HUNT and YOU not in view.table.ready:
                self.host.act(Ready())
            self._step()
        elif line == "." or bare(line) in ("attendre", "wait"):
            self._step()
        elif not self._obey(line):
            try:
                self._play(read_move(line, view, self.narrator))
            except IllegalMoveError as error:
                say(error.say(self.narrator.language))

    def _play(self, action: Action) -> None:
        if isinstance(action, Swap | Make):
            busy = max(0, self.table.free_at(YOU) - self.runner.now)
            self.runner.advance(busy + REACH * isinstance(action, Swap))
        if self.table.playing:
            self.host.act(action)
        if isinstance(action, Make):
            self._step()

    def _step(self) -> None:
        """Let time run until there is something to answer: new cards, a gesture, or any news."""
        told = self.told
        while self.table.playing and self.told == told:
            until = self.runner.now + LONGEST_STEP
            while self.table.playing and self.runner.step(until):
                event = self.table.event
                if isinstance(event, TurnedUp):
                    return
                if isinstance(event, Gestured):
                    until = min(until, event.at + GLANCE)

    def _obey(self, line: str) -> bool:
        """Carry out a line that is not a move, if it is one."""
        command = line if line == "?" else bare(line)
        if command in ("q", "quitter", "quit"):
            self.left = True
        elif command in ("table", "score"):
            self._show_standing()
        elif command in ("r", "regles", "rules"):
            telling.print_rules(self.narrator)
        elif command in ("?", "aide", "help"):
            self._list_gestures()
            for phrase in lines.HELP:
                self._say(phrase)
        else:
            return False
        return True

    def _show_standing(self) -> None:
        table, sign = self.table, self.narrator.gesture(self.host.usual_sign)
        say(self.narrator.scores(table))
        if table.playing:
            self._say(lines.STANDING, round=table.round, stock=table.stock, sign=sign)
        self.shown = ()

    def _list_gestures(self) -> None:
        names = (f"{self.narrator.gesture(g)} ({self.narrator.key(g)})" for g in GESTURES)
        self._say(lines.GESTURES, gestures=", ".join(names))
