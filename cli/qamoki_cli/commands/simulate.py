"""`simulate`: bots only, no waiting."""

from collections.abc import Sequence
from typing import Annotated

import typer

from qamoki_cli.output import print_records, say
from qamoki_cli.wording import matches as wording
from qamoki_nlp.engine.tally import Tally
from qamoki_nlp.language import Language

app = typer.Typer()
simulate = typer.Typer(
    no_args_is_help=True, help="Play many matches between bots, without waiting."
)
app.add_typer(simulate, name="simulate")

GamesOption = Annotated[int, typer.Option("--games", min=1, max=1_000_000, help="How many.")]


def report(tally: Tally, levels: Sequence[str], as_json: bool, language: Language) -> None:
    if as_json:
        print_records([tally._asdict()])
        return
    games = tally.games
    say(wording.TALLY.say(language, games=games, finished=tally.finished, turns=tally.median_turns))
    for side, (level, wins) in enumerate(zip(levels, tally.wins, strict=True), 1):
        say(wording.WINS.say(language, side=side, level=level, wins=wins, share=100 * wins / games))
