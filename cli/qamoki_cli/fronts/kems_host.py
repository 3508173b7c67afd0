"""One person's place at a match of Kem's, in line mode or on the screen."""

from qamoki_nlp.bots.kems.seating import KemsRunner
from qamoki_nlp.engine.chance import pick, source
from qamoki_nlp.games.kems.actions import GESTURES, Action, Gesture
from qamoki_nlp.games.kems.rules import KemsMatch
from qamoki_nlp.games.kems.table import Gestured, State, View
from qamoki_nlp.language import Language
from qamoki_nlp.wording.kems.narrator import Narrator

YOU = 0  # the person's seat


def narrator_of(match: KemsMatch, language: Language) -> Narrator:
    players = match.rules.setup.players
    return Narrator(players, language, you=None if players[YOU].level else YOU)


def is_sign(state: State, made: Gestured) -> bool:
    """A secret: for the replay of a finished match only."""
    return made.gesture is state.signs[state.table.team_of(made.seat)]


class Host:
    def __init__(self, runner: KemsRunner, language: Language) -> None:
        self.runner, self.match = runner, runner.match
        self.setup = self.match.rules.setup
        self.narrator = narrator_of(self.match, language)
        self.partner = self.view.table.partner_of(YOU)

    @property
    def view(self) -> View:
        return self.match.view(YOU)

    @property
    def usual_sign(self) -> Gesture:
        """The team's sign so far, or a suggestion for the first round."""
        return self.view.sign or pick(GESTURES, source(self.setup.seed, "suggested sign"))

    def points_out(self, made: Gestured | None) -> bool:
        """Whether the beginner's aid marks this gesture: the partner making the sign."""
        if made is None or not self.setup.options.beginner:
            return False
        return (made.seat, made.gesture) == (self.partner, self.view.sign)

    def act(self, action: Action) -> None:
        """Make the person's move, or raise IllegalMoveError. The bots see it at once."""
        self.runner.advance(0)
        self.runner.act(YOU, action)
        self.runner.advance(0)
