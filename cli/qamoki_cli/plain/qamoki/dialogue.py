"""Playing and replaying line by line."""

import sys
from time import monotonic

from qamoki_cli.fronts.qamoki_host import Host, replayed_views
from qamoki_cli.plain.console import ask
from qamoki_cli.plain.qamoki import showing
from qamoki_cli.plain.qamoki.reading import read_move
from qamoki_cli.printing.output import say
from qamoki_nlp.engine.rules import ONLOOKER, SECOND, IllegalMoveError
from qamoki_nlp.games.qamoki import refusals
from qamoki_nlp.games.qamoki.actions import Allow, Contest, Pass, Vote
from qamoki_nlp.games.qamoki.rules import QamokiMatch
from qamoki_nlp.games.qamoki.setup import Variant
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.language import Language, Message
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.wording.qamoki import lines
from qamoki_nlp.wording.qamoki.help import sections
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.voice import Line, Tone

YES = ("o", "oui", "y", "yes", "c", "conteste", "contest")
NO = ("", "n", "non", "no")
PASS = ("", "p", "passe", "passer", "pass")
QUIT = ("q", "quitter", "quit")
RECALLED = 8  # lines of the story, when a match resumes
PROKO_MOVE = 5 * SECOND  # what a typed move costs on the clock
CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J"
ADVICE = {
    refusals.NO_SYLLABLE: lines.HOW_TO_LAY,
    refusals.MUST_ANNOUNCE: lines.HOW_TO_ANNOUNCE,
    refusals.PASMOKI_NEEDS_COVER: lines.HOW_TO_ANNOUNCE,
}


class Dialogue:
    def __init__(self, host: Host) -> None:
        self.host, self.match, self.runner = host, host.match, host.runner
        self.narrator = host.narrator
        self.told = 0
        self.holder: int | None = None  # who has the keyboard, when several share it
        self.left = False
        self.busy_until = 0  # in PROKO, while the last typed move is paid for

    def run(self) -> None:
        say(showing.seats(self.match.view(ONLOOKER), self.narrator))
        self._say(lines.WELCOME)
        if self.match.log:
            self._say(lines.RESUMED)
            self.told = max(0, len(self.host.story) - RECALLED)
        while not (self.match.outcome or self.left):
            self._catch_up()
            people = self.runner.people_awaited
            if people and self.match.state.claim:
                self._answer(people[0])
            elif people and self._has_the_floor(people[0]):
                self._move(people[0])
            else:
                racing = people and people[0] not in self.match.state.passed
                self.runner.step(self.busy_until + self.match.state.stopped if racing else None)
        self._catch_up()

    def _has_the_floor(self, seat: int) -> bool:
        state = self.match.state
        return not self.host.options.real_time or (
            seat not in state.passed and self.runner.now - state.stopped >= self.busy_until
        )

    def _catch_up(self) -> None:
        for line in self.host.story[self.told :]:
            tell(line)
        self.told = len(self.host.story)

    def _say(self, phrase: Message, **fields: object) -> None:
        say(self.narrator.say(phrase, **fields))

    def _hand_over(self, seat: int) -> None:
        """Wipe the last player's hand from a shared terminal."""
        if self.host.you is None and self.holder != seat and sys.stdout.isatty():
            if self.holder is not None:
                print(CLEAR_SCREEN, end="")
                for line in self.host.story[-RECALLED:]:
                    tell(line)
            if not self.match.state.claim:
                ask(self.narrator.say(lines.HAND_OVER, seat))
        self.holder = None if self.match.state.claim else seat

    def _answer(self, seat: int) -> None:
        phase = self.match.state.phase
        question = {Phase.WINDOW: lines.CONTEST, Phase.VOTE: lines.REFUSE_CARD}
        self._hand_over(seat)
        line = ask(self.narrator.say(question.get(phase, lines.REFUSE_WORD), seat))
        if bare(line) not in YES + NO:
            if not self._obey(line, self.host.open_seat):
                self._say(lines.YES_OR_NO)
        elif phase is Phase.WINDOW:
            self.runner.act(seat, Contest() if bare(line) in YES else Allow())
        else:
            self.runner.act(seat, Vote(keep=bare(line) in NO))

    def _move(self, seat: int) -> None:
        self._hand_over(seat)
        self._obey("table", seat)
        moves = len(self.match.log)
        while len(self.match.log) == moves and not self.left:
            line = self._ask_in_time(seat)
            if line is None:
                self._say(lines.TOO_LATE)
            elif bare(line) in PASS and (bare(line) or not line):
                self.runner.act(seat, Pass())
            elif bare(line) in ("h", "hint", "indice"):
                say(self.host.hint(seat)[1])
            elif not self._obey(line, seat):
                self._try(seat, line)

    def _ask_in_time(self, seat: int) -> str | None:
        prompt = self.narrator.say(lines.RACE if self.host.options.real_time else lines.MOVE, seat)
        if (seconds := self.host.seconds_left()) is None:
            return ask(prompt)
        self._say(lines.SECONDS, seconds=seconds)
        asked = monotonic()
        line = ask(prompt)
        timed_out = self.runner.step(self.runner.now + round((monotonic() - asked) * SECOND))
        return None if timed_out else line

    def _try(self, seat: int, line: str) -> None:
        try:
            self.runner.act(seat, read_move(line, self.match.view(seat)))
        except IllegalMoveError as error:
            say(self.host.explain(error))
            if error.reason in ADVICE and not self.match.state.opening:
                self._say(ADVICE[error.reason])
        else:
            self.busy_until = self.runner.now - self.match.state.stopped + PROKO_MOVE

    def _obey(self, line: str, seat: int) -> bool:
        """Carry out a line that is not a move, if it is one."""
        command = line if line == "?" else bare(line)
        if command in QUIT:
            self.left = True
        elif command in ("t", "table"):
            say("\n".join(showing.table(self.match.view(seat), self.narrator)))
        elif command in ("r", "regles", "rules"):
            for heading, text in sections(self.host.options):
                say(f"{self.narrator.say(heading)}. {self.narrator.say(text)}")
        elif command in ("?", "aide", "help"):
            self._help()
        else:
            return False
        return True

    def _help(self) -> None:
        options = self.host.options
        self._say(lines.HELP_NAMES)
        self._say(lines.HELP_ASIDE if options.real_time else lines.HELP_ON)
        self._say(lines.HELP_BESIDE)
        if options.expert:
            self._say(lines.HOW_TO_ANNOUNCE)
        if options.variant is Variant.VIV:
            self._say(lines.HELP_RESERVES)
        self._say(lines.HELP_OTHERS)


def tell(line: Line) -> None:
    say(f"\n{line.text}" if line.tone is Tone.TURN else line.text)


def print_replay(match: QamokiMatch, language: Language) -> None:
    setup, start = match.state.setup, match.rules.start()
    narrator = Narrator(setup.players, language, you=None)
    say(showing.seats(match.view(ONLOOKER), narrator))
    for seat in start.seats:
        if match.outcome:
            cards = ", ".join(setup.cards[card].label for card in start.hands[seat])
            say(narrator.say(lines.HAND_OF, seat, cards=cards))
        if reserve := ", ".join(pile.face.label for pile in start.reserves[seat]):
            say(narrator.say(lines.RESERVE, seat, cards=reserve))
    for view in replayed_views(match):
        for line in narrator.lines(view):
            tell(line)
    if not match.outcome:
        say(narrator.say(lines.UNFINISHED))
