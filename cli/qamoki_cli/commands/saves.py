"""`resume` and `replay`."""

from pathlib import Path
from typing import Annotated

import typer

from qamoki_cli.commands.match_options import PlainOption
from qamoki_cli.options import LanguageOption, spoken_language
from qamoki_nlp.engine.saves import newest_first, read_save, saves_folder
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue

tr = Catalogue("matches")

app = typer.Typer()

NONE_UNFINISHED = tr.coded(
    "no_unfinished_match", "No unfinished match in {folder}. Start one with `qamoki play`."
)
NONE_SAVED = tr.coded("no_saved_match", "No saved match in {folder}. Start one with `qamoki play`.")
NOT_FOR_A_KEYBOARD = tr.coded(
    "replay_only", "{path} can only be replayed here: in real time, one keyboard seats one person."
)


@app.command()
def resume(
    file: Annotated[Path | None, typer.Argument(help="Default: the latest unfinished.")] = None,
    plain: PlainOption = False,
    lang: LanguageOption = None,
) -> None:
    """Continue a saved match."""
    from qamoki_cli.sitting import Sitting, fits_a_keyboard
    from qamoki_nlp.host.host import Host
    from qamoki_nlp.host.storage import USERS_HOUSE
    from qamoki_nlp.host.tables import open_save

    sitting = Sitting(plain, spoken_language(lang))
    for save in map(read_save, [file] if file else newest_first()):
        host = Host(open_save(save, USERS_HOUSE))
        if not host.over and fits_a_keyboard(host):
            return sitting.play(host, save)
        if file and host.over:
            return sitting.say_farewell(host, save, ending=True)
        if file:
            raise QamokiError(NOT_FOR_A_KEYBOARD, path=file)
    raise QamokiError(NONE_UNFINISHED, folder=saves_folder())


@app.command()
def replay(
    file: Annotated[Path | None, typer.Argument(help="Default: the latest match.")] = None,
    plain: PlainOption = False,
    lang: LanguageOption = None,
) -> None:
    """Step through a saved match, or print it whole with --plain."""
    from qamoki_cli.sitting import Sitting
    from qamoki_nlp.host.replay import Replay
    from qamoki_nlp.host.storage import USERS_HOUSE
    from qamoki_nlp.host.tables import open_save

    path, language = file or next(iter(newest_first()), None), spoken_language(lang)
    if path is None:
        raise QamokiError(NONE_SAVED, folder=saves_folder())
    Sitting(plain, language).replay(Replay(open_save(read_save(path), USERS_HOUSE), language))
