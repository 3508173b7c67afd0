"""Starting, resuming and replaying a match of Kem's."""

from pathlib import Path

from msgspec.structs import replace

from qamoki_cli.fronts.kems_host import YOU, Host, narrator_of
from qamoki_cli.fronts.kems_table import TableChoice, guide_marker
from qamoki_cli.fronts.sitting import say_farewell, sitting
from qamoki_cli.plain.kems import telling
from qamoki_cli.plain.kems.dialogue import Dialogue
from qamoki_cli.printing.output import say
from qamoki_nlp.bots.kems.seating import bots_for, seat_bots
from qamoki_nlp.engine.chance import new_seed
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.saves import Save, create_save, damaged
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.kems.rules import KemsMatch, KemsRules
from qamoki_nlp.language import Catalogue, Language

tr = Catalogue("matches")


def start(choice: TableChoice, seed: int | None, path: Path | None, screen: bool) -> None:
    match = Match(KemsRules(choice.setup(new_seed() if seed is None else seed)))
    save, speed = create_save(match, path), choice.speed
    if choice.guide and not screen:
        telling.print_rules(narrator_of(match, choice.language))
    elif choice.guide:
        from qamoki_cli.tui.kems.app import show_guide

        goes_on, speed = show_guide(choice)
        if not goes_on:
            say_farewell(match, save, choice.language)
            return
        guide_marker().parent.mkdir(parents=True, exist_ok=True)
        guide_marker().touch()
    _sit(match, save, screen, choice.language, speed)


def load(save: Save) -> KemsMatch:
    match = save.match(KemsRules)
    try:
        bots_for(match.rules.setup)
    except QamokiError as error:
        raise damaged(save.path, 1, error) from error
    return match


def resume(match: KemsMatch, save: Save, screen: bool, language: Language) -> None:
    players = match.rules.setup.players
    if match.outcome:
        say(narrator_of(match, language).ending(match.state.table).text)
        say_farewell(match, save, language)
    elif [seat for seat, player in enumerate(players) if not player.level] != [YOU]:
        raise QamokiError(
            tr.coded(
                "replay_only", "{path} can only be replayed: it is not one person among bots."
            ),
            path=save.path,
        )
    else:
        _sit(match, save, screen, language)


def replay(match: KemsMatch, screen: bool, language: Language) -> None:
    if screen:
        from qamoki_cli.tui.kems.app import show_replay

        show_replay(match, language)
    else:
        telling.print_replay(match, narrator_of(match, language))


def _sit(match: KemsMatch, save: Save, screen: bool, language: Language, speed: float = 1) -> None:
    """Play this match, then as many more at the same table as the player asks for."""
    while True:
        host = Host(seat_bots(match), language)
        with sitting(match, save, language):
            if not screen:
                Dialogue(host).run()
                return
            from qamoki_cli.tui.kems.app import show_match

            again, speed = show_match(host, speed)
            if not again:
                return
        match = Match(KemsRules(replace(host.setup, seed=new_seed())))
        save = create_save(match)
