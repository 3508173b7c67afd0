"""Setting a match up, and seating the bots and the referee at it."""

from collections.abc import Sequence

from qamoki_nlp.bots.qamoki.bot import QamokiBot
from qamoki_nlp.bots.qamoki.knowledge import Knowledge
from qamoki_nlp.bots.qamoki.levels import ADVISER, LEVELS
from qamoki_nlp.bots.qamoki.printing import with_rulings
from qamoki_nlp.bots.qamoki.racing import Racer
from qamoki_nlp.engine.chance import source
from qamoki_nlp.engine.rules import REFEREE, Plan, Player
from qamoki_nlp.engine.runner import Bot, Runner
from qamoki_nlp.games.qamoki.actions import Action, Play, Rule
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.events import Overruled
from qamoki_nlp.games.qamoki.rules import QamokiMatch
from qamoki_nlp.games.qamoki.setup import Options, Setup
from qamoki_nlp.games.qamoki.state import State
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.referee.house import House, Ruling
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Link, Verdict

QamokiRunner = Runner[State, Action, View]

TO_RULE = 1000


class RefereeSeat:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge

    def plan(self, view: View, now: int) -> Plan[Action] | None:
        claim = view.claim
        assert claim
        if view.phase is Phase.HEARING:
            return Plan(now, self.knowledge.hear(claim.word))
        opinions = (self.knowledge.opinion(a.word, b.word, claim.plea) for a, b in claim.links)
        return Plan(now + TO_RULE, Rule(tuple(opinions)))


def referee_for(options: Options, house: House | None = None) -> Referee:
    return Referee(
        house,
        strictness=options.strictness,
        strict_sounds=options.strict_sounds,
        final_e=options.final_e,
    )


def new_setup(
    seed: int, players: Sequence[Player], options: Options, cards: Sequence[Card], referee: Referee
) -> Setup:
    """The cards carry the table's rulings on syllables, so that a save replays without them."""
    return Setup(seed, tuple(players), options, with_rulings(cards, referee))


def bot_for(
    setup: Setup, seat: int, level: str, knowledge: Knowledge, explained: bool = True
) -> QamokiBot:
    character = LEVELS[level]._replace(explains=explained)
    return QamokiBot(character, knowledge, source(setup.seed, "bot", seat))


def seat_bots(match: QamokiMatch, knowledge: Knowledge, explained: bool = True) -> QamokiRunner:
    setup = match.state.setup
    bots: dict[int, Bot[View, Action]] = {REFEREE: RefereeSeat(knowledge)}
    for seat, player in enumerate(setup.players):
        if player.level:
            bots[seat] = bot_for(setup, seat, player.level, knowledge, explained)
    return Runner(match, bots)


def hint(view: View, knowledge: Knowledge) -> Play | None:
    """A good move for this seat, found from its own view."""
    if view.options.real_time:
        return next(iter(Racer(ADVISER, knowledge, 0).ideas(view)), None)
    return QamokiBot(ADVISER, knowledge, source(0)).choose(view)


def rulings_of(event: Overruled) -> list[Ruling]:
    """What the table would keep of its decision."""
    verdict = Verdict.ACCEPTED if event.kept else Verdict.REFUSED
    links = event.claim.links if event.kept else event.claim.weakest_links
    return [Ruling(a.word, b.word, Link.IDEA, verdict) for a, b in links]
