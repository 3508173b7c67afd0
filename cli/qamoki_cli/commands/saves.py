"""`resume` and `replay`."""

from importlib import import_module
from pathlib import Path
from typing import Annotated, Protocol, cast

import typer

from qamoki_cli.fronts.sitting import PlainOption, full_screen
from qamoki_cli.options import LanguageOption, spoken_language
from qamoki_nlp.engine.saves import AnyMatch, Save, newest_first, read_save, saves_folder
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Language

tr = Catalogue("matches")


app = typer.Typer()

GAMES = ("qamoki", "kems")


class Front(Protocol):
    """What a game's module in `fronts` offers."""

    def load(self, save: Save) -> AnyMatch: ...
    def resume(self, match: AnyMatch, save: Save, screen: bool, language: Language) -> None: ...
    def replay(self, match: AnyMatch, screen: bool, language: Language) -> None: ...


@app.command()
def resume(
    file: Annotated[Path | None, typer.Argument(help="Default: the latest unfinished.")] = None,
    plain: PlainOption = False,
    lang: LanguageOption = None,
) -> None:
    """Continue a saved match."""
    for path in [file] if file else newest_first():
        save = read_save(path)
        match = front_of(save).load(save)
        if file or not match.outcome:
            front_of(save).resume(match, save, full_screen(plain), spoken_language(lang))
            return
    raise QamokiError(
        tr.coded(
            "no_unfinished_match", "No unfinished match in {folder}. Start one with `qamoki play`."
        ),
        folder=saves_folder(),
    )


@app.command()
def replay(
    file: Annotated[Path | None, typer.Argument(help="Default: the latest match.")] = None,
    plain: PlainOption = False,
    lang: LanguageOption = None,
) -> None:
    """Step through a saved match, or print it whole with --plain."""
    path = file or next(iter(newest_first()), None)
    if path is None:
        raise QamokiError(
            tr.coded("no_saved_match", "No saved match in {folder}. Start one with `qamoki play`."),
            folder=saves_folder(),
        )
    save = read_save(path)
    front = front_of(save)
    front.replay(front.load(save), full_screen(plain), spoken_language(lang))


def front_of(save: Save) -> Front:
    if save.game not in GAMES:
        raise QamokiError(
            tr.coded(
                "unknown_game", "{path} holds a game that this version of qamoki does not know."
            ),
            path=save.path,
        )
    return cast(Front, import_module(f"qamoki_cli.fronts.{save.game}"))
