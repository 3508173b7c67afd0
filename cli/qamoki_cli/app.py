"""The `qamoki` command."""

import gc
import io
import os
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from qamoki_nlp.errors import QamokiError

# Only the module of the command that was typed is imported, so a verdict pays for nothing else.
MODULE_OF_COMMAND = {
    "judge": "judge",
    "syllables": "syllables",
    "find": "find",
    "bridge": "find",
    "teach": "teach",
    "rulings": "rulings",
    "check": "check",
    "deck": "deck",
    "play": "play",
    "kems": "kems",
    "puzzle": "puzzle",
    "stats": "puzzle",
    "resume": "saves",
    "replay": "saves",
    "simulate": "simulate",
    "serve": "serve",
    "site": "site",
    "forge": "forge",
}
# At the default of 700, collections during imports slow every start.
OBJECTS_BETWEEN_COLLECTIONS = 100_000
EXIT_ABORTED = 1
EXIT_UNUSABLE = 2
EXIT_BROKEN_PIPE = 141


def build_app(command: str = "") -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback()
    def qamoki(
        _: Annotated[
            bool, typer.Option("--version", callback=_show_version, help="Show the version.")
        ] = False,
    ) -> None:
        """A referee for French word games: shared syllables, shared ideas, Qamoki and Kem's."""

    wanted = [command] if command in MODULE_OF_COMMAND else MODULE_OF_COMMAND
    for module in dict.fromkeys(MODULE_OF_COMMAND[name] for name in wanted):
        app.add_typer(import_module(f"qamoki_cli.commands.{module}").app)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"qamoki {version('qamoki-nlp')}")
        raise typer.Exit


def _run() -> int:
    app = build_app(sys.argv[1] if len(sys.argv) > 1 else "")
    try:
        # Standing alone, Typer would print its usage errors itself, in English.
        return app(prog_name="qamoki", standalone_mode=False) or 0
    except typer.Abort:
        return EXIT_ABORTED
    except SystemExit as leaving:
        # Typer turns a closed pipe into exit code 1, which here means a refusal.
        if isinstance(leaving.__context__, BrokenPipeError):
            raise leaving.__context__ from None
        raise


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # Leaving by an exception removes half-written files, where the default action would not.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # A stream that the caller closed is None.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stdout = sys.stdout or io.TextIOWrapper(io.BytesIO())
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A redirected Windows stream is cp1252, which has no IPA.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        code = _run()
        sys.stdout.flush()  # while a failure can still be handled
        sys.exit(code)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(EXIT_BROKEN_PIPE)
    except (QamokiError, OSError, typer.TyperException) as error:
        from qamoki_cli.options import language_in
        from qamoki_cli.printing.errors import show_error

        show_error(error, language_in(sys.argv[1:]))
        sys.exit(EXIT_UNUSABLE)
