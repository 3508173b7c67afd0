"""The rules, as the help screen and line mode give them."""

from qamoki_nlp.games.qamoki.setup import Contests, Options, Variant
from qamoki_nlp.language import Catalogue, Message

tr = Catalogue("qamoki")


Section = tuple[Message, Message]

TITLE = tr("Rules")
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
        "CA·LU·MET goes on BA·RA·KA: both have the whole spoken syllable /ka/, wherever it "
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


def sections(options: Options) -> list[Section]:
    """Only the rules of the match in hand."""
    contests = [
        CONTESTS[options.contests or Contests.REFEREE],
        *[PENALTY] * options.contest_penalty,
    ]
    if options.real_time:
        return [GOAL, PROKO, IDEAS, *contests]
    easy = KID_JOKERS if options.variant is Variant.KID else EASY_JOKERS
    reserves = [VIV] if options.variant is Variant.VIV else []
    jokers = EXPERT_JOKERS if options.expert else easy
    return [GOAL, TURN, SYLLABLES, IDEAS, *reserves, *contests, jokers]
