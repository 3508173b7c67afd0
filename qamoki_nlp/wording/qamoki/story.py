"""The events of a match. `[pose|posez]` is a verb for someone else, then for "you"."""

from qamoki_nlp.games.qamoki.events import Fault
from qamoki_nlp.games.qamoki.setup import Variant
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Verdict

tr = Catalogue("qamoki")


VARIANTS = {
    Variant.CLASSIC: "Qamoki",
    Variant.KID: "QAMOKID",
    Variant.PROKO: "QAMOKI-PROKO",
    Variant.VIV: "QAMOKI-VIV'",
}
PLAYER = tr("Player {number}")
ONE_CARD = tr("one card")
CARDS = tr("{count} cards")
NO_CARD = tr("no cards")
QUOTED = tr("“{text}”")

TURNED_UP = tr("Turned up: {cards}.")
TURN = tr("Turn {turn}.")
OPENS = tr("{who} [opens|open] the match, on a syllable.")
NOTHING_TO_DRAW = tr("{who} [has|have] nothing to draw.")
DRAWS = tr("{who} [draws|draw] {cards}.")
PENALTY = tr("{who} contested in vain and [draws|draw] {cards}.")
RESHUFFLED = tr("The buried cards make a new draw pile.")
COVERS = tr("{who} [puts|put] {card} on {target}{why}.")
FROM_RESERVE = tr("{card} (from the reserve)")
FROM_CENTRE = tr("{card} (from the centre)")
IN_RESERVE = tr("{card} (in [{who}'s|your] reserve)")
ANNOUNCING = tr("{card}, announcing {word}")
SYLLABLE = tr(": syllable “{sound}”")
ON_A_JOKER = tr(": a joker takes any card")
LAYS = tr("{who} [lays|lay] {card} beside {target}{why}.")
THEN = tr("{target}, then {card} on it")
WORD_UNKNOWN = tr(
    "{who} [announces|announce] {word}, which the referee does not know: the table decides."
)
CONTESTS = tr("Tap, tap! {who} [contests|contest].")
FINDINGS = {
    Verdict.ACCEPTED: tr("The referee accepts {a} and {b}{why}."),
    Verdict.DEBATABLE: tr("The referee finds {a} and {b} debatable{why}."),
    Verdict.REFUSED: tr("The referee refuses {a} and {b}: too far-fetched."),
    Verdict.UNKNOWN: tr("The referee cannot judge {a} and {b}."),
}
VOTED = tr("Vote: {keep} for, {against} against ({names}).")
NOBODY = tr("nobody")
STANDS = tr("{card} stays on the table.")
STANDS_FOR_TWO = tr("With two players the card gets the benefit of the doubt: {card} stays.")
UNCONTESTED = tr("Nobody contests.")
TAKES_BACK = tr("{who} [takes|take] back {cards}.")
FAULTS = {
    Fault.NOT_A_WORD: tr("{word} is not accepted as a word."),
    Fault.SAME_WORD: tr("{word} is a form of the word on one of the cards."),
    Fault.NO_SYLLABLE: tr("{word} and {target} share no syllable."),
    Fault.BARRED: tr("That link with {word} was refused before."),
}
SETS_ASIDE = tr("{who} [sets|set] {card} aside.")
PASSES = tr("{who} [passes|pass].")
STOPS = tr("{who} [stops|stop], with {cards} left.")
STUCK = tr("{who} [is|are] stuck.")
TIMED_OUT = tr("{who} [runs|run] out of time.")
GOES_OUT = tr("{who} [has|have] no card left and [wins|win] the match!")
HAS_FEWEST = tr("Nothing left to draw or play. {who} [has|have] the fewest cards and [wins|win]!")
SHARED_WIN = tr("Nothing left to draw or play. The win is shared: {names}.")

HINT = tr("Hint: {move}{why}.")
ON = tr("{card} on {target}")
BESIDE = tr("{card} beside {target}")
NO_HINT = tr("Hint: nothing safe. Pass, or try an idea.")
KEEP_JOKER = tr("Hint: nothing safe without a joker. Keep yours for the finish, or play it now.")
PRINTED_SPLIT = tr("In a match, only the split printed on the card counts.")
