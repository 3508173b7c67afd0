"""`kems`: a match of Kem's."""

from typing import Annotated

import typer

from qamoki_cli.commands.match_options import (
    GuideOption,
    PlainOption,
    SaveOption,
    SeedOption,
    check_speed,
    read_levels,
)
from qamoki_cli.options import LanguageOption, spoken_language
from qamoki_nlp.bots.kems.levels import LEVELS
from qamoki_nlp.engine.chance import new_seed
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.kems.cards import FULL_PACK
from qamoki_nlp.games.kems.setup import HIGHEST_TARGET, TABLE_SIZES, USUAL_TARGET, Options
from qamoki_nlp.language import Catalogue

tr = Catalogue("matches")


app = typer.Typer()

FASTEST = 3
LEVELS_AND_TEAMS = tr.coded(
    "levels_and_teams", "{players} players make {teams} teams, but --bots gives {levels} levels."
)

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
        float, typer.Option(help=f"The full screen's pace, from 0.25 to {FASTEST}.")
    ] = 1,
    beginner: Annotated[
        bool | None,
        typer.Option(help="Highlight your partner's sign. Default: against easy rivals."),
    ] = None,
    guide: GuideOption = None,
    seed: SeedOption = None,
    save: SaveOption = None,
    plain: PlainOption = False,
    lang: LanguageOption = None,
) -> None:
    """Play Kem's with a bot for a partner. With no bots or players given, a menu asks."""
    from qamoki_cli.plain.dialogue import print_rules
    from qamoki_cli.sitting import Sitting
    from qamoki_nlp.host import storage
    from qamoki_nlp.host.host import Host
    from qamoki_nlp.host.kems.guide import KemsGuide
    from qamoki_nlp.host.kems.menu import KemsMenu, lone_person, with_able_partner
    from qamoki_nlp.host.seating import named
    from qamoki_nlp.host.tables import new_kems

    check_speed(speed, FASTEST)
    levels = team_levels("easy" if bots is None else bots, players, Options(target, cards))
    options = Options(target, cards, set(levels[1:]) == {"easy"} if beginner is None else beginner)
    seats = lone_person(levels if bots and "," in bots else with_able_partner(levels))
    sitting = Sitting(plain, spoken_language(lang), speed)
    guide = sitting.is_first("kems") if guide is None else guide
    if sitting.full_screen and bots is None and players is None:
        sitting.choose(menu := KemsMenu(options, sitting.language, speed, guide))
        options, seats = menu.options(), menu.seats()
        guide, sitting.speed = menu.values()["guide"], menu.values()["speed"]
    language = sitting.language
    host = Host(new_kems(new_seed() if seed is None else seed, named(seats, language), options))
    saved = storage.new_save(host, save)
    if guide and not sitting.full_screen:
        print_rules(host.rules(language))
    sitting.play(host, saved, Host(KemsGuide(language)) if guide and sitting.full_screen else None)


def team_levels(bots: str, players: int | None, options: Options) -> tuple[str, ...]:
    """A level for each team. One level serves all of them; several also set the table's size."""
    levels = read_levels(bots, LEVELS)
    players = max(TABLE_SIZES[0], 2 * len(levels)) if players is None else players
    options.check(players)
    if len(levels) not in (1, players // 2):
        raise QamokiError(LEVELS_AND_TEAMS, players=players, teams=players // 2, levels=len(levels))
    return levels * (players // 2 // len(levels))
