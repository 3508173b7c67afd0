"""What a table of Kem's asks and offers, whatever the device."""

from qamoki_nlp.games.kems import actions
from qamoki_nlp.games.kems.table import Phase
from qamoki_nlp.language import Catalogue, Message

tr = Catalogue("kems")

ROUND = tr("round {round}")
PHASES = {
    Phase.CHANGE: tr("Cards are coming…"),
    Phase.HUNT: tr("The hunt is open"),
    Phase.LAST_CALL: tr("Last call!"),
}
PASSED = tr("passes")
PARTNER = tr("partner")
YOUR_SIGN = tr("Your sign")
WITH_PARTNER = tr("with {who}")
WELCOME = (
    tr("Collect four of a kind."),
    tr("Tip off {who} with your sign."),
    tr("Watch for the others' signs."),
    tr("First team to {target} wins."),
)
VICTORY, DEFEAT = tr("★ MATCH WON ★"), tr("MATCH LOST")

FIRST_SIGN = tr("Agree on a secret sign with {who}: pick a gesture.")
NEXT_SIGN = tr("Keep your sign, or pick another gesture.")
COUNTERED = tr("They may have cracked your sign. You could pick another gesture.")
PROPOSED = tr("{who} proposes the sign “{sign}”.")
HUDDLE = tr("The teams are agreeing on their signs…")
WATCHING = tr("Who will sign first?")
HUNT = tr("Put a card down, take one from the centre… and keep an eye on {who}.")
GOT_FOUR = tr("Four of a kind! The call is {who}'s: make your sign, and again if nothing comes.")
LAST_CALL = tr("The stock is empty. Without a call, the round will be void.")
SIGN_SEEN = tr("{who} is making your sign! Quick: {shout}")
DOUBLE_NEEDS_FOUR = tr.coded("double_needs_four", "A Double needs your own four of a kind too.")

LABELS: dict[type, Message | str] = {
    actions.Agree: tr("Deal"),
    actions.Swap: tr("Swap"),
    actions.Make: tr("Gesture"),
    actions.Ready: tr("Pass"),
    actions.Kems: "Kem's",
    actions.DoubleKems: "Double",
    actions.Contre: "Contre",
}
DEBRIEF = tr("See the signs")
