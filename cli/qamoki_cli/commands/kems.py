"""`kems`: a match of Kem's."""

from typing import Annotated

import typer

from qamoki_cli.fronts.kems_table import (
    SPEEDS,
    TableChoice,
    guide_marker,
    read_levels,
    team_levels,
    with_able_partner,
)
from qamoki_cli.fronts.sitting import PlainOption, SaveOption, SeedOption, full_screen
from qamoki_cli.options import LanguageOption, spoken_language
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.kems.cards import FULL_PACK
from qamoki_nlp.games.kems.setup import HIGHEST_TARGET, USUAL_TARGET, Options
from qamoki_nlp.language import Catalogue

tr = Catalogue("matches")


app = typer.Typer()

PlayersOption = Annotated[
    int | None,
    typer.Option("--players", metavar="4|6|8", help="Default: 4, or two for each level given."),
]
TargetOption = Annotated[
    int, typer.Option("--target", min=1, max=HIGHEST_TARGET, help="The points that win.")
]
CardsOption = Annotated[
    int, typer.Option("--cards", metavar="52|32", help="32 is for four players only.")
]


@app.command()
def kems(
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL,...",
            help="easy (the default), medium or hard. One level is the rivals', and your partner "
            "is at least medium. Or give one for each team, yours first.",
        ),
    ] = None,
    players: PlayersOption = None,
    target: TargetOption = USUAL_TARGET,
    cards: CardsOption = FULL_PACK,
    speed: Annotated[
        float, typer.Option(help=f"The full screen's pace, from {SPEEDS[0]} to {SPEEDS[-1]}.")
    ] = 1,
    beginner: Annotated[
        bool | None,
        typer.Option(help="Highlight your partner's sign. Default: against easy rivals."),
    ] = None,
    guide: Annotated[
        bool | None,
        typer.Option(help="Start with a guided round. Default: the first time on the full screen."),
    ] = None,
    seed: SeedOption = None,
    save: SaveOption = None,
    plain: PlainOption = False,
    lang: LanguageOption = None,
) -> None:
    """Play Kem's with a bot for a partner. With no bots or players given, a menu asks."""
    from qamoki_cli.fronts.kems import start

    if not SPEEDS[0] <= speed <= SPEEDS[-1]:  # a range check by Typer would let "nan" through
        raise QamokiError(
            tr.coded("bad_speed", "--speed goes from {slowest} to {fastest}."),
            slowest=SPEEDS[0],
            fastest=SPEEDS[-1],
        )
    given = read_levels("easy" if bots is None else bots)
    levels = team_levels(given, players, Options(target, cards))
    screen = full_screen(plain)
    choice: TableChoice | None = TableChoice(
        Options(target, cards, set(levels[1:]) == {"easy"} if beginner is None else beginner),
        with_able_partner(levels) if len(given) == 1 else levels,
        spoken_language(lang),
        speed,
        screen and not guide_marker().exists() if guide is None else guide,
    )
    if choice and screen and bots is None and players is None:
        from qamoki_cli.tui.kems.app import show_menu

        choice = show_menu(choice)
    if choice:
        start(choice, seed, save, screen)
