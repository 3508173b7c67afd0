"""`qamoki serve`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from qamoki_cli.options import (
    FinalEOption,
    LanguageOption,
    StrictnessOption,
    StrictSoundsOption,
    spoken_language,
)
from qamoki_cli.printing.output import say, warn
from qamoki_nlp.language import Language
from qamoki_nlp.terms import Strictness
from qamoki_nlp.wording import page

if TYPE_CHECKING:
    from qamoki_nlp.lobby.storage import Storage

app = typer.Typer()

DEFAULT_PORT = 8440
KEY_BYTES = 16


@app.command()
def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any free port.")
    ] = DEFAULT_PORT,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones on the local network in, with a random key.")
    ] = False,
    new_key: Annotated[
        bool,
        typer.Option("--new-key", help="Change the key even if tables resume: phones scan again."),
    ] = False,
    deck: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A deck that tables may choose. Can be repeated."),
    ] = None,
    strictness: StrictnessOption = Strictness.NORMAL,
    strict: StrictSoundsOption = False,
    final_e: FinalEOption = False,
    lang: LanguageOption = None,
) -> None:
    """Serve the referee and the games as web pages, made for phones."""
    import gc

    from qamoki_cli.printing.lists.deck_rows import playable_cards
    from qamoki_cli.web import server
    from qamoki_cli.web.play import milliseconds, play_routes
    from qamoki_cli.web.site import build_site
    from qamoki_nlp import paths
    from qamoki_nlp.lobby.lobby import Lobby
    from qamoki_nlp.lobby.matches import Rulebook
    from qamoki_nlp.lobby.storage import Storage
    from qamoki_nlp.referee.current import CurrentReferee
    from qamoki_nlp.referee.records import move_record
    from qamoki_nlp.wording.lobby import NOT_RESUMED, PLAY_AT, RESUMED

    language = spoken_language(lang)
    with suppress(KeyboardInterrupt), server.listen(port, lan) as listener:
        port = listener.getsockname()[1]
        current = CurrentReferee(strictness, strict, final_e)
        referee = current.get()
        # A made-up word loads every table now, rather than in the middle of the first dispute.
        move_record(referee.judge("macaron", "caribouzette"), referee.lexicon)
        decks = {
            name: playable_cards(path, referee, language)
            for name, path in _by_name(deck or []).items()
        }
        # Phones come back to a port, and only one server at a time can hold it.
        storage = Storage(paths.home() / "tables" / str(port))
        rulebook = Rulebook(strictness, strict, final_e, decks)
        lobby = Lobby(storage, milliseconds, rulebook, language=language)
        if new_key or not lobby.tables:
            storage.forget_key()  # it lasts only while phones have seats to come back to
        key = _key(storage, language) if lan else None

        def address(host: str, path: str = "") -> str:
            return f"http://{host}:{port}/{path}" + (f"?key={key}" if key else "")

        hosts = server.lan_addresses() if lan else []
        say(page.READY.say(language, address=address(server.LOOPBACK)))
        say(PLAY_AT.say(language, address=address(server.LOOPBACK, "play")))
        if lan:
            _invite([address(host) for host in hosts], language)
        else:
            say(page.ONLY_HERE.say(language))
        if lobby.tables:
            say(RESUMED.say(language, count=len(lobby.tables)))
        for fault in lobby.faults:
            warn(NOT_RESUMED.say(language, cause=fault))
        say(page.HOW_TO_STOP.say(language))
        sys.stdout.flush()
        routes = play_routes(lobby, address(hosts[0], "play") if hosts else None)
        site = build_site(current, lang, key, routes)
        gc.freeze()  # a collection that went through all that is loaded would hold every table up
        server.run(site, listener)


def _by_name(decks: list[Path]) -> dict[str, Path]:
    """Phones are shown no folder, so two files of one name are numbered."""
    stems = [path.stem for path in decks]
    return {
        path.stem if stems.count(path.stem) == 1 else f"{path.stem} ({number})": path
        for number, path in enumerate(decks, 1)
    }


def _key(storage: "Storage", language: Language) -> str:
    from secrets import token_urlsafe

    from qamoki_nlp.causes import message_of
    from qamoki_nlp.wording.lobby import KEY_NOT_KEPT

    key = token_urlsafe(KEY_BYTES)
    try:
        if len(last := storage.read_key()) == len(key):
            return last
        storage.write_key(key)
    except OSError as error:
        warn(KEY_NOT_KEPT.say(language, cause=message_of(error)))
    return key


def _invite(addresses: list[str], language: Language) -> None:
    from qamoki_cli.web.server import qr_lines

    if not addresses:
        say(page.NO_NETWORK.say(language))
        return
    say(page.SCAN.say(language, address=addresses[0]))
    for line in qr_lines(addresses[0]):
        typer.secho(line, fg="bright_white", bg="black")
    for address in addresses[1:]:
        say(page.OTHER_ADDRESS.say(language, address=address))
