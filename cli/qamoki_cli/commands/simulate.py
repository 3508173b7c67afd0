"""`simulate`: bots only, no waiting."""

from collections.abc import Sequence
from typing import Annotated

import typer

from qamoki_cli.commands.kems import CardsOption, PlayersOption, TargetOption
from qamoki_cli.commands.play import (
    ContestsOption,
    DeckOption,
    JokersOption,
    PenaltyOption,
    VariantOption,
)
from qamoki_cli.fronts.sitting import SeedOption
from qamoki_cli.options import (
    JsonOption,
    LanguageOption,
    StrictnessOption,
    StrictSoundsOption,
    spoken_language,
)
from qamoki_cli.printing.output import print_records, say
from qamoki_nlp.engine.tally import Tally
from qamoki_nlp.games.kems import setup as kems
from qamoki_nlp.games.kems.cards import FULL_PACK
from qamoki_nlp.games.qamoki.setup import Contests, Jokers, Options, Variant
from qamoki_nlp.language import Language
from qamoki_nlp.terms import Strictness
from qamoki_nlp.wording import matches as wording

app = typer.Typer()
simulate = typer.Typer(
    no_args_is_help=True, help="Play many matches between bots, without waiting."
)
app.add_typer(simulate, name="simulate")

GamesOption = Annotated[int, typer.Option("--games", min=1, max=1_000_000, help="How many.")]


@simulate.command("qamoki")
def simulate_qamoki(
    games: GamesOption = 200,
    bots: Annotated[
        str, typer.Option(metavar="LEVEL,...", help="easy, medium, hard or greedy. Seats rotate.")
    ] = "medium,medium,medium,medium",
    variant: VariantOption = None,
    jokers: JokersOption = Jokers.EASY,
    contests: ContestsOption = Contests.REFEREE,
    contest_penalty: PenaltyOption = False,
    strictness: StrictnessOption = Strictness.NORMAL,
    strict: StrictSoundsOption = False,
    deck: DeckOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Simulate Qamoki. Without --seed, every run plays the same games."""
    from qamoki_cli.fronts.qamoki import referee_for
    from qamoki_cli.printing.lists.deck_rows import playable_cards
    from qamoki_nlp.bots.qamoki import simulation
    from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
    from qamoki_nlp.bots.qamoki.levels import read_levels

    levels = read_levels(bots)
    options = Options(
        variant or Variant.CLASSIC, jokers, contests, contest_penalty, 0, strictness, strict
    )
    referee = referee_for(options)
    cards = playable_cards(deck, referee, spoken_language(lang))
    knowledge = DeckKnowledge(referee, cards)
    tally = simulation.simulate(cards, knowledge, levels, games, seed or 0, options)
    report(tally, levels, as_json, spoken_language(lang))


@simulate.command("kems")
def simulate_kems(
    games: GamesOption = 200,
    bots: Annotated[
        str, typer.Option(metavar="LEVEL,...", help="easy, medium or hard, one for each team.")
    ] = "medium",
    players: PlayersOption = None,
    target: TargetOption = kems.USUAL_TARGET,
    cards: CardsOption = FULL_PACK,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Simulate Kem's, whose turns are rounds. Without --seed, every run plays the same games."""
    from qamoki_cli.fronts.kems_table import read_levels, team_levels
    from qamoki_nlp.bots.kems.simulation import figures, played
    from qamoki_nlp.wording.kems import story

    options, language = kems.Options(target, cards), spoken_language(lang)
    levels = team_levels(read_levels(bots), players, options)
    tally, seconds, endings = figures(played(levels, games, seed or 0, options), len(levels))
    if as_json:
        print_records([{**tally._asdict(), "median_round_seconds": seconds, "endings": endings}])
        return
    report(tally, levels, as_json, language)
    say(story.MEDIAN_ROUND.say(language, seconds=seconds))
    say(story.ENDINGS.say(language, **endings))


def report(tally: Tally, levels: Sequence[str], as_json: bool, language: Language) -> None:
    if as_json:
        print_records([tally._asdict()])
        return
    games = tally.games
    say(wording.TALLY.say(language, games=games, finished=tally.finished, turns=tally.median_turns))
    for side, (level, wins) in enumerate(zip(levels, tally.wins, strict=True), 1):
        say(wording.WINS.say(language, side=side, level=level, wins=wins, share=100 * wins / games))
