"""`simulate`: bots only, no waiting."""

from collections.abc import Sequence
from typing import Annotated

import typer

from qamoki_cli.commands.kems import CardsOption, PlayersOption, TargetOption, team_levels
from qamoki_cli.commands.match_options import SeedOption, read_levels
from qamoki_cli.commands.play import (
    DeckOption,
    JokersOption,
    PenaltyOption,
    RefusalPenaltyOption,
    RoundsOption,
    VariantOption,
)
from qamoki_cli.options import (
    FinalEOption,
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
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.terms import Strictness
from qamoki_nlp.wording import matches as wording

tr = Catalogue("rules")

SHORT = tr("Matches in which someone had fewer than {turns} turns: {count:,}.")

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
        str,
        typer.Option(
            metavar="LEVEL,...", help="easy, medium, hard, greedy or blind. Seats rotate."
        ),
    ] = "medium,medium,medium,medium",
    variant: VariantOption = None,
    jokers: JokersOption = Jokers.EASY,
    contests: Annotated[
        Contests, typer.Option("--contests", case_sensitive=False, help="Who settles a contest.")
    ] = Contests.REFEREE,
    contest_penalty: PenaltyOption = False,
    refusal_penalty: RefusalPenaltyOption = None,
    rounds: RoundsOption = 1,
    strictness: StrictnessOption = Strictness.NORMAL,
    strict: StrictSoundsOption = False,
    final_e: FinalEOption = False,
    deck: DeckOption = None,
    seed: SeedOption = None,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Simulate Qamoki. Without --seed, every run plays the same games."""
    from qamoki_cli.printing.lists.deck_rows import playable_cards
    from qamoki_nlp.bots.qamoki import simulation
    from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
    from qamoki_nlp.bots.qamoki.levels import LEVELS
    from qamoki_nlp.bots.qamoki.printing import with_rulings
    from qamoki_nlp.bots.qamoki.seating import referee_for
    from qamoki_nlp.referee.house import House

    levels, language = read_levels(bots, LEVELS), spoken_language(lang)
    options = Options(
        variant or Variant.CLASSIC,
        jokers,
        contests,
        contest_penalty,
        strictness=strictness,
        strict_sounds=strict,
        final_e=final_e,
        rounds=rounds,
        refusal_penalty=refusal_penalty,
    )
    referee = referee_for(options, House.load())
    cards = with_rulings(playable_cards(deck, referee, language), referee)
    knowledge = DeckKnowledge(referee, cards)
    figures = simulation.simulate(cards, knowledge, levels, games, seed or 0, options)
    if as_json:
        print_records([figures._asdict()])
        return
    report(Tally(*figures[:-1]), levels, language)
    say(SHORT.say(language, count=figures.short, turns=simulation.ENOUGH_TURNS))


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
    from qamoki_nlp.bots.kems.simulation import figures, played
    from qamoki_nlp.wording.kems import story

    options, language = kems.Options(target, cards), spoken_language(lang)
    levels = team_levels(bots, players, options)
    tally, seconds, endings = figures(played(levels, games, seed or 0, options), len(levels))
    if as_json:
        print_records([{**tally._asdict(), "median_round_seconds": seconds, "endings": endings}])
        return
    report(tally, levels, language)
    say(story.MEDIAN_ROUND.say(language, seconds=seconds))
    say(story.ENDINGS.say(language, **endings))


def report(tally: Tally, levels: Sequence[str], language: Language) -> None:
    games = tally.games
    say(wording.TALLY.say(language, games=games, finished=tally.finished, turns=tally.median_turns))
    for side, (level, wins) in enumerate(zip(levels, tally.wins, strict=True), 1):
        share = 100 * wins / games
        say(wording.WINS.say(language, side=side, level=level, count=wins, share=share))
