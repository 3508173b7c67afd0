"""`play`: a match of Qamoki."""

from pathlib import Path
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
from qamoki_cli.options import (
    FinalEOption,
    LanguageOption,
    StrictnessOption,
    StrictSoundsOption,
    spoken_language,
)
from qamoki_nlp.bots.qamoki.levels import LEVELS
from qamoki_nlp.engine.chance import new_seed
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.qamoki.setup import (
    MOST_PLAYERS,
    MOST_ROUNDS,
    USUAL_ROUNDS,
    Contests,
    Jokers,
    Options,
    Variant,
    check_player_count,
)
from qamoki_nlp.host.seating import LONGEST_NAME, is_name, named
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Strictness

tr = Catalogue("matches")

app = typer.Typer()

FASTEST = 8
ONE_PERSON = tr.coded(
    "proko_one_person", "In QAMOKI-PROKO all play at once, so one keyboard seats one person."
)
BAD_PLAYERS = tr.coded(
    "bad_players",
    "--players takes a number up to {most}, or names of at most {longest} characters with commas "
    "between them.",
)

VariantOption = Annotated[
    Variant | None, typer.Option("--variant", case_sensitive=False, help="Default: classic.")
]
JokersOption = Annotated[
    Jokers, typer.Option("--jokers", case_sensitive=False, help="Expert jokers announce a word.")
]
RoundsOption = Annotated[int, typer.Option(min=1, max=MOST_ROUNDS, help="Deals in a match.")]
RefusalPenaltyOption = Annotated[
    bool | None,
    typer.Option(
        help="A refused idea costs a card and ends the turn. Default: with several deals."
    ),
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
            help="easy, medium, hard, greedy or blind, one for each bot. A lone player gets "
            "three medium, or two easy in the kid variant.",
        ),
    ] = None,
    rounds: RoundsOption = USUAL_ROUNDS,
    contests: Annotated[
        Contests | None,
        typer.Option(
            case_sensitive=False, help="Default: referee, or vote with three people or more."
        ),
    ] = None,
    refusal_penalty: RefusalPenaltyOption = None,
    contest_penalty: PenaltyOption = False,
    turn_time: Annotated[
        int, typer.Option(min=0, max=3600, metavar="SECONDS", help="For each turn; 0 is no limit.")
    ] = 0,
    speed: Annotated[
        float, typer.Option(help=f"The bots' pace on the full screen, from 0.25 to {FASTEST}.")
    ] = 1,
    strictness: StrictnessOption = Strictness.NORMAL,
    strict: StrictSoundsOption = False,
    final_e: FinalEOption = False,
    guide: GuideOption = None,
    deck: DeckOption = None,
    seed: SeedOption = None,
    save: SaveOption = None,
    plain: PlainOption = False,
    lang: LanguageOption = None,
) -> None:
    """Play Qamoki. With no variant, players or bots given, a menu asks."""
    from qamoki_cli.printing.lists.deck_rows import playable_cards
    from qamoki_cli.sitting import Sitting
    from qamoki_nlp.bots.qamoki.seating import referee_for
    from qamoki_nlp.host import storage
    from qamoki_nlp.host.host import Host
    from qamoki_nlp.host.qamoki.guide import QamokiGuide
    from qamoki_nlp.host.qamoki.menu import QamokiMenu
    from qamoki_nlp.host.tables import new_qamoki

    check_speed(speed, FASTEST)
    options = Options(
        variant or Variant.CLASSIC,
        jokers,
        contests,
        contest_penalty,
        turn_time,
        strictness,
        strict,
        final_e=final_e,
        rounds=rounds,
        refusal_penalty=refusal_penalty,
    )
    options.check()
    sitting, seats = Sitting(plain, spoken_language(lang), speed), _seats(players, bots, options)
    if guide is None:
        guide = not (options.real_time or seats[0].level) and sitting.is_first("qamoki")
    if sitting.full_screen and variant is players is bots is None:
        sitting.choose(menu := QamokiMenu(options, sitting.language, guide))
        options, seats, guide = menu.options(), menu.seats(), menu.values()["guide"]
    language, store = sitting.language, storage.USERS_HOUSE
    referee, seed = referee_for(options, store.load()), new_seed() if seed is None else seed
    cards = playable_cards(deck, referee, language)
    host = Host(new_qamoki(seed, named(seats, language), options, cards, referee, store))
    sitting.play(host, storage.new_save(host, save), Host(QamokiGuide(language)) if guide else None)


def _seats(players: str | None, bots: str | None, options: Options) -> tuple[Player, ...]:
    """`players` is a number of people, or their names."""
    text = "1" if players is None else players.strip()
    names = [name.strip() for name in text.split(",")]
    if text in map(str, range(MOST_PLAYERS + 1)):
        names = [""] * int(text)
    elif not all(map(is_name, names)):
        raise QamokiError(BAD_PLAYERS, most=MOST_PLAYERS, longest=LONGEST_NAME)
    usual = options.variant.rules.usual_bots if len(names) < 2 else ()
    levels = usual if bots is None else read_levels(bots, LEVELS) if bots.strip() else ()
    check_player_count(len(names) + len(levels))
    if options.real_time and len(names) > 1:
        raise QamokiError(ONE_PERSON)
    return *map(Player, names), *(Player("", level) for level in levels)
