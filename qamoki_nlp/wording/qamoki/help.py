"""The rules, as the help screen and line mode give them."""

from collections.abc import Sequence

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.games.qamoki.scoring import LOSER_POINTS, WINNER_POINTS
from qamoki_nlp.games.qamoki.setup import Contests, Options
from qamoki_nlp.language import Catalogue, Message
from qamoki_nlp.terms import Joker

tr = Catalogue("qamoki")


GOAL = (
    tr("The goal"),
    tr("Be the first with no card left."),
)
TURN = (
    tr("Your turn"),
    tr(
        "You draw a card, then play as many as you like, or none. Only the top of each pile "
        "counts, even one just played, so make chains! The very first turn must start on a "
        "syllable, and the draw comes after it."
    ),
)
SYLLABLES = (
    tr("On a card: a syllable"),
    tr(
        "CA·LU·MET goes on BA·RA·KA: both have the whole spoken syllable “ka”, wherever it "
        "falls and however it is spelled. A rhyme is not enough. A mistake costs nothing."
    ),
)
IDEAS = (
    tr("Beside a card: an idea"),
    tr(
        "KIMONO goes beside JUDOKA, and opens a new pile. Try anything you like: if nobody "
        "contests, the card stays."
    ),
)
_CONTESTING = tr("Contesting")
CONTESTS = {
    Contests.REFEREE: (
        _CONTESTING,
        tr(
            "Any idea may be contested. The referee decides; when in doubt the table votes, "
            "and it takes more than half the players to refuse. With two, only the referee can. "
            "A refused card goes back to its hand, and that pair is barred for the match."
        ),
    ),
    Contests.VOTE: (
        _CONTESTING,
        tr(
            "Any idea may be contested. The referee advises, then the table votes: it takes "
            "more than half the players to refuse. With two, only the referee can. "
            "A refused card goes back to its hand, and that pair is barred for the match."
        ),
    ),
}
PENALTY = (
    tr("Penalty"),
    tr("A failed contest costs one card."),
)
_JOKERS = tr("Jokers")
EASY_JOKERS = (
    _JOKERS,
    tr(
        "A SURMOKI goes on any card, a PASMOKI beside any. Any card may then cover the joker: "
        "do so, or the next player will. A joker kept for the end rids you of your worst card."
    ),
)
KID_JOKERS = (
    _JOKERS,
    tr("A SURMOKI goes on any card. Any card may then cover it: do so, or the next player will."),
)
EXPERT_JOKERS = (
    _JOKERS,
    tr(
        "A joker stands for a word that you announce, other than those of the two cards. "
        "SURMOKI on MACARON announcing CARIBOU: TABOULÉ may then cover it. PASMOKI beside "
        "PÉRIGORD announcing NORMANDIE: cover it at once by idea, with CAMEMBERT."
    ),
)
PROKO = (
    tr("Everyone at once"),
    tr(
        "No turns, no syllables, no jokers: lay your ideas before the others do. You may set "
        "a card aside and take two. If you are stuck, say so: when everyone is, four cards are "
        "turned up. A contest stops the clock."
    ),
)
VIV = (
    tr("Reserves"),
    tr(
        "You must also empty your reserve, by syllable only, onto the centre or an opponent's "
        "reserve. You may burden theirs with a card from your hand or, once a turn, from the "
        "centre. A reserve pile holds two cards at most."
    ),
)


ARGUING = (
    tr("Pleading"),
    tr(
        "If your card is contested, say in a few words what links the two: the referee and the "
        "voters hear it. Whoever loses a contest may appeal, and the people at the table have "
        "the last word."
    ),
)
REFUSAL = (
    tr("A refused idea"),
    tr("It costs a card and, where there are turns, ends yours."),
)
DEALS = (
    tr("Deals and points"),
    tr(
        "The match has {rounds} deals. The winner of a deal scores {winner} points, and each "
        "other player {loser} less the cards that they still hold. Everyone is dealt the same "
        "jokers, to play from their third turn on, and opens in turn. If a deal drags, everyone "
        "gets one more joker."
    ),
)


def parts(options: Options, players: Sequence[Player]) -> list[tuple[Message, Message]]:
    """Only the rules of the match in hand."""
    rules = options.variant.rules
    easy = EASY_JOKERS if Joker.PASMOKI in rules.jokers else KID_JOKERS
    points = DEALS[1].with_fields(rounds=options.rounds, winner=WINNER_POINTS, loser=LOSER_POINTS)
    applying = {
        GOAL: True,
        PROKO if rules.real_time else TURN: True,
        SYLLABLES: rules.syllables,
        IDEAS: True,
        VIV: rules.reserve,
        CONTESTS[Contests.VOTE if options.majority_decides(players) else Contests.REFEREE]: True,
        ARGUING: options.argued,
        REFUSAL: options.penalizes_refusals,
        PENALTY: options.contest_penalty,
        EXPERT_JOKERS if options.expert else easy: rules.jokers,
        (DEALS[0], points): options.rounds > 1,
    }
    return [part for part, applies in applying.items() if applies]
