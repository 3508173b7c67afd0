"""Starting, resuming and replaying a match of Qamoki."""

from pathlib import Path

from qamoki_cli.fronts.qamoki_host import Host
from qamoki_cli.fronts.qamoki_table import TableChoice
from qamoki_cli.fronts.sitting import say_farewell, sitting
from qamoki_cli.plain.qamoki.dialogue import Dialogue, print_replay
from qamoki_cli.printing.lists.deck_rows import playable_cards
from qamoki_cli.printing.output import say
from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.engine.chance import new_seed
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.saves import Save, create_save
from qamoki_nlp.games.qamoki.rules import QamokiMatch, QamokiRules
from qamoki_nlp.games.qamoki.setup import Options, Setup
from qamoki_nlp.language import Language
from qamoki_nlp.referee.house import House
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.wording.qamoki.narrator import Narrator


def referee_for(options: Options) -> Referee:
    return Referee(House.load(), strictness=options.strictness, strict_sounds=options.strict_sounds)


def start(
    choice: TableChoice, deck: Path | None, seed: int | None, path: Path | None, screen: bool
) -> None:
    referee = referee_for(choice.options)
    cards = playable_cards(deck, referee, choice.language)
    setup = Setup(new_seed() if seed is None else seed, choice.players(), choice.options, cards)
    match = Match(QamokiRules(setup))
    _sit(match, create_save(match, path), referee, screen, choice.language, choice.speed)


def load(save: Save) -> QamokiMatch:
    return save.match(QamokiRules)


def resume(match: QamokiMatch, save: Save, screen: bool, language: Language) -> None:
    setup = match.state.setup
    if match.outcome:
        say(Narrator(setup.players, language, you=None).ending(match.outcome))
        say_farewell(match, save, language)
    else:
        _sit(match, save, referee_for(setup.options), screen, language)


def replay(match: QamokiMatch, screen: bool, language: Language) -> None:
    if screen:
        from qamoki_cli.tui.qamoki.app import show_replay

        show_replay(match, language)
    else:
        print_replay(match, language)


def _sit(
    match: QamokiMatch,
    save: Save,
    referee: Referee,
    screen: bool,
    language: Language,
    speed: float = 1,
) -> None:
    """Play this match, then as many more at the same table as the players ask for."""
    knowledge = DeckKnowledge(referee, match.state.setup.words)
    while True:
        host = Host(match, knowledge, referee, language)
        with sitting(match, save, language):
            if not screen:
                Dialogue(host).run()
                return
            from qamoki_cli.tui.qamoki.app import show_match

            if not show_match(host, speed):
                return
        setup = match.state.setup
        match = Match(QamokiRules(Setup(new_seed(), setup.players, setup.options, setup.deck)))
        save = create_save(match)
