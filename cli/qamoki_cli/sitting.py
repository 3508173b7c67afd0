"""One sitting at a match, in line mode or on the full screen. It is saved as it goes."""

import os
import shlex
import sys
from typing import Any

import typer

from qamoki_cli.plain.dialogue import Dialogue, InputEndedError, QuitError, print_replay
from qamoki_cli.plain.kems import KemsDialogue
from qamoki_cli.plain.qamoki import QamokiDialogue
from qamoki_cli.printing.output import say
from qamoki_nlp.engine.saves import Save
from qamoki_nlp.host import storage
from qamoki_nlp.host.boards import QamokiBoard
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.menu import Menu
from qamoki_nlp.host.replay import Replay
from qamoki_nlp.language import Catalogue, Language

tr = Catalogue("matches")

EXIT_UNFINISHED = 1
EXIT_INTERRUPTED = 130
DIALOGUES: dict[str, type[Dialogue[Any]]] = {"qamoki": QamokiDialogue, "kems": KemsDialogue}
SAVED = tr("Match saved. To continue it: qamoki resume {path}")
TO_REPLAY = tr("To watch the match again: qamoki replay {path}")


class Sitting:
    def __init__(self, plain: bool, language: Language, speed: float = 1) -> None:
        terminal = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        self.full_screen = terminal and not plain
        self.language, self.speed = language, speed

    def is_first(self, board: str) -> bool:
        """Whether this is the user's first full-screen match of that game."""
        return self.full_screen and not storage.guide_seen(board)

    def choose(self, menu: Menu) -> None:
        """Let the start menu be changed. Leaving it ends the command."""
        from qamoki_cli.tui.windows import menu_window

        if not menu_window(menu).run():
            raise typer.Exit
        self.language = menu.language

    def play(self, host: Host[Any], save: Save, guide: Host[Any] | None = None) -> None:
        """This match, after any guide, then as many more at the same table as are asked for."""
        exit_code, goes_on = 0, True
        while goes_on:
            try:
                if guide and (goes_on := self._run(guide) or not self.full_screen):
                    storage.note_guide_seen(guide.board)
                with storage.kept(host, save):
                    goes_on = goes_on and self._run(host)
            except QuitError:
                goes_on = False
            except InputEndedError:
                exit_code, goes_on = EXIT_UNFINISHED, False
            except KeyboardInterrupt:
                say()
                exit_code, goes_on = EXIT_INTERRUPTED, False
            self.say_farewell(host, save)
            if goes_on:
                host, guide = host.again(), None
                save = storage.new_save(host)
        if exit_code:
            raise typer.Exit(exit_code)

    def replay(self, replay: Replay[Any]) -> None:
        if self.full_screen:
            from qamoki_cli.tui.windows import replay_window

            replay_window(replay).run()
        else:
            print_replay(replay)

    def say_farewell(self, host: Host[Any], save: Save, ending: bool = False) -> None:
        scene = host.scene(host.open_seat, self.language)
        board = scene.board
        if ending:
            say(scene.prompt.text)
        if isinstance(board, QamokiBoard) and board.results and board.results.share:
            say(board.results.share)
        say((TO_REPLAY if host.over else SAVED).say(self.language, path=quoted(save.path)))

    def _run(self, host: Host[Any]) -> bool:
        """True if the people want to go on to another match."""
        if not self.full_screen:
            DIALOGUES[host.board](host, self.language).run()
            return False
        from qamoki_cli.tui.windows import show_match

        driver = show_match(host, self.language, self.speed)
        self.speed = driver.speed
        return driver.goes_on


def fits_a_keyboard(host: Host[Any]) -> bool:
    """In real time it seats one person. Only Qamoki can be watched with nobody seated."""
    if not host.people:
        return host.board == "qamoki"
    return len(host.people) == 1 or not host.real_time


def quoted(path: object, windows: bool = os.name == "nt") -> str:
    """As the system's shell reads it. cmd.exe knows only double quotes, which no path holds."""
    return f'"{path}"' if windows else shlex.quote(str(path))
