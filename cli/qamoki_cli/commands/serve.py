"""`qamoki serve`."""

import sys
from contextlib import suppress
from typing import Annotated

import typer

from qamoki_cli.options import (
    FinalEOption,
    LanguageOption,
    StrictnessOption,
    StrictSoundsOption,
    spoken_language,
)
from qamoki_cli.printing.output import say
from qamoki_nlp.language import Language
from qamoki_nlp.terms import Strictness
from qamoki_nlp.wording import page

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
    strictness: StrictnessOption = Strictness.NORMAL,
    strict: StrictSoundsOption = False,
    final_e: FinalEOption = False,
    lang: LanguageOption = None,
) -> None:
    """Serve the referee as a web page, made for a phone."""
    from secrets import token_urlsafe

    from qamoki_cli.web import server
    from qamoki_cli.web.site import build_site
    from qamoki_nlp.referee.current import CurrentReferee
    from qamoki_nlp.referee.records import move_record

    language = spoken_language(lang)
    key = token_urlsafe(KEY_BYTES) if lan else None
    with suppress(KeyboardInterrupt), server.listen(port, lan) as listener:
        current = CurrentReferee(strictness, strict, final_e)
        # A made-up word loads every table now, rather than in the middle of the first dispute.
        move_record(current.get().judge("macaron", "caribouzette"), current.get().lexicon)

        ending = f":{listener.getsockname()[1]}/" + (f"?key={key}" if key else "")
        say(page.READY.say(language, address=f"http://{server.LOOPBACK}{ending}"))
        if lan:
            _invite([f"http://{host}{ending}" for host in server.lan_addresses()], language)
        else:
            say(page.ONLY_HERE.say(language))
        say(page.HOW_TO_STOP.say(language))
        sys.stdout.flush()
        server.run(build_site(current, lang, key), listener)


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
