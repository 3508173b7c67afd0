"""The events of a match of Qamoki."""

from qamoki_nlp.games.qamoki.events import Fault
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Verdict
from qamoki_nlp.wording.voice import About

tr = Catalogue("qamoki")


SEATS = tr("{variant}. At the table: {players}.")
CARDS = tr.plural("one card", "{count} cards")
NO_CARD = tr("no cards")
QUOTED = tr("“{text}”")

TURNED_UP = tr("Turned up: {cards}.")
TURN = tr("Turn {turn}.")
DEAL = tr("Deal {number} of {rounds}.")
DEALT = About(tr("{who} is dealt {cards}."), tr("You are dealt {cards}."))
RACE = tr("The first to find a syllable opens: {names}.")
OPENS = About(tr("{who} opens, on a syllable."), tr("You open, on a syllable."))
NOTHING_TO_DRAW = About(tr("{who} has nothing to draw."), tr("You have nothing to draw."))
DRAWS = About(tr("{who} draws {cards}."), tr("You draw {cards}."))
PENALTY = About(tr("As a penalty, {who} draws {cards}."), tr("As a penalty, you draw {cards}."))
JOKERS_SHARED = tr("Everyone gets a {joker}.")
RESHUFFLED = tr("The buried cards make a new draw pile.")
COVERS = About(tr("{who} puts {card} on {target}{why}."), tr("You put {card} on {target}{why}."))
FROM_RESERVE = About(tr("{card} (from their reserve)"), tr("{card} (from your reserve)"))
FROM_CENTRE = tr("{card} (from the centre)")
IN_RESERVE = About(tr("{card} (in {who}'s reserve)"), tr("{card} (in your reserve)"))
ANNOUNCING = tr("{card}, announcing {word}")
SYLLABLE = tr(": syllable “{letters}”")
SPELLED_TWO_WAYS = tr(": one sound in “{letters}” and “{other}”")
BY_RULING = tr(": the table's ruling")
ON_A_JOKER = tr(": a joker takes any card")
LAYS = About(
    tr("{who} lays {card} beside {target}{why}."), tr("You lay {card} beside {target}{why}.")
)
THEN = tr("{target}, then {card} on it")
WORD_UNKNOWN = About(
    tr("{who} announces {word}, which the referee does not know: the table decides."),
    tr("You announce {word}, which the referee does not know: the table decides."),
)
CONTESTS = About(tr("Tap, tap! {who} contests."), tr("Tap, tap! You contest."))
PLEADS = About(tr("{who} pleads: “{text}”."), tr("You plead: “{text}”."))
SWAYED = tr("The plea counts.")
OPINIONS = {
    Verdict.ACCEPTED: tr("The referee accepts {a} and {b}{why}."),
    Verdict.DEBATABLE: tr("The referee finds {a} and {b} debatable{why}."),
    Verdict.REFUSED: tr("The referee refuses {a} and {b}: far-fetched."),
    Verdict.UNKNOWN: tr("The referee cannot judge {a} and {b}."),
}
VOTED = tr("Vote: {keep} for, {against} against ({names}).")
UNANIMOUS = tr("Vote: everyone is for.")
APPEALS = About(tr("{who} appeals."), tr("You appeal."))
OVERRULED = tr("The table overrules the decision.")
STANDS = tr("{card} stays on the table.")
STANDS_FOR_TWO = tr("With two players the card gets the benefit of the doubt: {card} stays.")
UNCONTESTED = tr("Nobody contests.")
TAKES_BACK = About(tr("{who} takes back {cards}."), tr("You take back {cards}."))
FAULTS = {
    Fault.NOT_A_WORD: tr("{word} is not accepted as a word."),
    Fault.SAME_WORD: tr("{word} is a form of the word on one of the cards."),
    Fault.NO_SYLLABLE: tr("{word} and {target} share no syllable."),
    Fault.BARRED: tr("That link with {word} was refused before."),
}
SETS_ASIDE = About(tr("{who} sets {card} aside."), tr("You set {card} aside."))
PASSES = About(tr("{who} passes."), tr("You pass."))
STOPS = About(tr("{who} stops, with {cards} left."), tr("You stop, with {cards} left."))
STUCK = About(tr("{who} is stuck."), tr("You are stuck."))
TIMED_OUT = About(tr("{who} runs out of time."), tr("You run out of time."))
GOES_OUT = About(
    tr("{who} has no card left and wins the match!"), tr("You have no card left and win the match!")
)
HAS_FEWEST = About(
    tr("Nothing left to draw or play. {who} has the fewest cards and wins!"),
    tr("Nothing left to draw or play. You have the fewest cards and win!"),
)
WINS_DEAL = About(
    tr("{who} has no card left and wins the deal!"), tr("You have no card left and win the deal!")
)
WINS_MATCH = About(
    tr("{who} wins the match, with {points}!"), tr("You win the match, with {points}!")
)
SHARED_MATCH = tr("The match is shared, with {points} each: {names}.")
POINTS = tr.plural("{count} point", "{count} points")
SHARED_WIN = tr("Nothing left to draw or play. The win is shared: {names}.")

HINT = tr("Hint: {move}{why}.")
ON = tr("{card} on {target}")
BESIDE = tr("{card} beside {target}")
NO_HINT = tr("Hint: nothing safe. Pass, or try an idea.")
KEEP_JOKER = tr("Hint: nothing safe without a joker. Keep yours for the finish, or play it now.")
PRINTED_SPLIT = tr("In a match, only the split printed on the card counts.")
