"""What the games share in line mode: reading lines, telling the story, and the other commands."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic

from qamoki_cli.printing.output import say
from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.replay import Replay
from qamoki_nlp.host.scene import Action, BoardT, Scene
from qamoki_nlp.language import Catalogue, Language, Message
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.wording.controls import strip_controls
from qamoki_nlp.wording.voice import Line, Section, Tone

tr = Catalogue("matches")

LONGEST_LINE = 500
PASS = ("p", "passe", "passer", "pass")
RESUMED = tr("The match resumes. Latest moves:")
RECALLED = 8  # lines of the story, when a match resumes


class InputEndedError(Exception):
    """The input ran out before the end of the match."""


class QuitError(Exception):
    """The player asked to leave."""


class Dialogue(ABC, Generic[BoardT]):
    def __init__(self, host: Host[BoardT], language: Language) -> None:
        self.host, self.language = host, language
        self.told = 0

    @abstractmethod
    def welcome(self) -> None: ...

    @abstractmethod
    def take_turn(self) -> None:
        """Ask one thing of a person, or let the others play."""

    @abstractmethod
    def show_table(self, scene: Scene[BoardT]) -> None: ...

    @abstractmethod
    def show_help(self, scene: Scene[BoardT]) -> None: ...

    def run(self) -> None:
        host = self.host
        say(host.introduction(host.open_seat, self.language))
        self.welcome()
        if host.moves:
            self.say(RESUMED)
            self.told = max(0, len(host.story(host.open_seat, self.language)) - RECALLED)
        while self.catch_up() or not host.over:
            if not host.over:
                self.take_turn()
        self.conclude()

    def conclude(self) -> None:
        """The review, then who won, so that the last line says it."""
        review = self.host.review(self.host.open_seat, self.language)
        if review or self.host.guided:
            print_sections(review)
            say(f"\n{self.scene().prompt.text}")

    def scene(self, seat: int | None = None) -> Scene[BoardT]:
        return self.host.scene(self.host.open_seat if seat is None else seat, self.language)

    def say(self, message: Message, /, **fields: object) -> None:
        say(message.say(self.language, **fields))

    def catch_up(self) -> bool:
        """Tell what has happened, if anything has."""
        self.host.advance(0)
        news = self.host.story(self.host.open_seat, self.language, self.told)
        self.told += len(news)
        print_lines(news)
        return bool(news)

    def submit(self, seat: int, action: Action) -> bool:
        try:
            self.host.submit(seat, action)
        except IllegalMoveError as error:
            self.refused(error)
            return False
        return True

    def refused(self, error: IllegalMoveError) -> None:
        say(self.host.explain(error, self.language))

    def ask(self, question: str) -> str:
        """The next line, trimmed. Piped lines are echoed, so the output reads as a dialogue."""
        try:
            line = input(strip_controls(question))[:LONGEST_LINE].strip()
        except EOFError:
            say()
            raise InputEndedError from None
        if not sys.stdin.isatty():
            say(line)
        return line

    def obey(self, line: str, scene: Scene[BoardT]) -> bool:
        """Carry out a line that is not a move, if it is one."""
        command = line if line == "?" else bare(line)
        if command in ("q", "quitter", "quit"):
            raise QuitError
        if command in ("t", "table", "score"):
            self.show_table(scene)
        elif command in ("r", "regles", "rules"):
            print_rules(self.host.rules(self.language))
        elif command in ("?", "aide", "help"):
            self.show_help(scene)
        else:
            return False
        return True


def print_lines(lines: Iterable[Line]) -> None:
    for line in lines:
        say(f"\n{line.text}" if line.tone is Tone.TURN else line.text)


def print_rules(rules: Iterable[Section]) -> None:
    for heading, lines in rules:
        say(" ".join((f"{heading}.", *(line.text for line in lines))))


def print_sections(sections: Iterable[Section], spaced: bool = True) -> None:
    for heading, lines in sections:
        say(f"\n{heading}" if spaced else heading)
        for line in lines:
            say(f"  {line.text}")


def print_replay(replay: Replay[Any]) -> None:
    say(replay.game.introduction(replay.game.open_seat, replay.language))
    print_lines(replay.story)
    if replay.finished and (review := replay.review()):
        print_sections(review)
        say(f"\n{replay.story[-1].text}")
