"""`play`: a match of Qamoki."""

from pathlib import Path
from typing import Annotated

import typer

from qamoki_cli.fronts.qamoki_table import TableChoice, read_people
from qamoki_cli.fronts.sitting import PlainOption, SaveOption, SeedOption, full_screen
from qamoki_cli.options import LanguageOption, StrictnessOption, StrictSoundsOption, spoken_language
from qamoki_nlp.bots.qamoki.levels import read_levels
from qamoki_nlp.games.qamoki.setup import Contests, Jokers, Options, Variant
from qamoki_nlp.terms import Strictness

app = typer.Typer()

USUAL_BOTS = "medium,medium,medium"
KIDS_BOTS = "easy,easy"

VariantOption = Annotated[
    Variant | None, typer.Option("--variant", case_sensitive=False, help="Default: classic.")
]
JokersOption = Annotated[
    Jokers, typer.Option("--jokers", case_sensitive=False, help="Expert jokers announce a word.")
]
ContestsOption = Annotated[
    Contests, typer.Option("--contests", case_sensitive=False, help="Who settles a contest.")
]
PenaltyOption = Annotated[
    bool, typer.Option("--contest-penalty", help="A failed contest costs a card.")
]
DeckOption = Annotated[
    Path | None, typer.Option("--deck", metavar="FILE", help="Default: the built-in deck.")
]


@app.command()
def play(
    variant: VariantOption = None,
    jokers: JokersOption = Jokers.EASY,
    players: Annotated[
        str | None,
        typer.Option(metavar="N|NAME,...", help="The people at the keyboard. Default: 1."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL,...",
            help="easy, medium, hard or greedy, one for each bot. Default for a lone player: "
            f"{USUAL_BOTS} ({KIDS_BOTS} in the kid variant).",
        ),
    ] = None,
    contests: ContestsOption = Contests.REFEREE,
    contest_penalty: PenaltyOption = False,
    turn_time: Annotated[
        int, typer.Option(min=0, max=3600, metavar="SECONDS", help="For each turn; 0 is no limit.")
    ] = 0,
    speed: Annotated[
        float, typer.Option(min=0.25, max=8, help="The bots' pace on the full screen.")
    ] = 1,
    strictness: StrictnessOption = Strictness.NORMAL,
    strict: StrictSoundsOption = False,
    deck: DeckOption = None,
    seed: SeedOption = None,
    save: SaveOption = None,
    plain: PlainOption = False,
    lang: LanguageOption = None,
) -> None:
    """Play Qamoki. With no variant, players or bots given, a menu asks."""
    from qamoki_cli.fronts.qamoki import start

    options = Options(
        variant or Variant.CLASSIC,
        jokers,
        contests,
        contest_penalty,
        turn_time,
        strictness,
        strict,
        edition=1,
    )
    options.check()
    people = read_people("1" if players is None else players)
    usual = KIDS_BOTS if variant is Variant.KID else USUAL_BOTS
    levels = read_levels(bots if bots is not None else usual if len(people) < 2 else "")
    choice: TableChoice | None = TableChoice(options, people, levels, spoken_language(lang), speed)
    screen = full_screen(plain)
    if choice and screen and variant is players is bots is None:
        from qamoki_cli.tui.qamoki.app import show_menu

        choice = show_menu(choice)
    if choice:
        start(choice, deck, seed, save, screen)
