"""What the full screen says."""

from qamoki_nlp.games.kems.table import Phase
from qamoki_nlp.language import Catalogue
from qamoki_nlp.wording.matches import LANGUAGE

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
VICTORY = tr("★ MATCH WON ★")
DEFEAT = tr("MATCH LOST")

FIRST_SIGN = tr("Agree on a secret sign with {who}: a gesture's letter, then Enter.")
NEXT_SIGN = tr("Enter keeps your sign; another gesture's letter changes it.")
NEW_SIGN = tr("New sign: {sign}. Making the old one might bait a wrong Contre…")
COUNTERED = tr("They may have cracked your sign. Change it with another gesture's letter.")
HUNT = tr("Put a card down (1 to 4), take one (5 to 8)… and keep an eye on {who}.")
HOLDING = tr("Which card for your {card}? Keys 5 to 8.")
GOT_FOUR = tr(
    "Four of a kind! Make your sign ({key}): the call is {who}'s. If nothing comes, repeat it."
)
LAST_CALL = tr("The stock is empty. Without a call, the round will be void.")
SIGN_SEEN = tr("{who} is making your sign! Quick, {key}: {shout}")
POINTING = tr("Contre Kem's on {who}? Time is stopped.")
PAUSED = tr("Paused. The match is saved at every move.")
PUT_DOWN_FIRST = tr("Pick the card to put down first: keys 1 to 4.")
JUST_CHANGED = tr("That card has only just changed: nothing was swapped.")
BEATEN = tr("Too late: {who} took {card}.")
DOUBLE_NEEDS_FOUR = tr("A Double needs your own four of a kind too. Kem's is K.")

PASS = tr("Pass")
DEAL = tr("Deal")
ACCUSE = tr("Accuse")
OTHER_RIVAL = tr("Another")
CANCEL = tr("Cancel")
DEBRIEF = tr("See the signs")
NEXT_ROUND = tr("Round")
REPLAY = tr("replay")

GUIDE = tr("guided round")
SKIP = tr("Skip the guide")
CONTINUE = tr("Continue")
NOT_YET = tr("Not just yet.")
LESSON_SWAP = tr(
    "The goal: four cards of one rank. You hold two aces (A), and here is another. Put down a "
    "card that you do not need (key 1), then take the ace (key 6)."
)
LESSON_PASS = tr(
    "Nothing else is of use in the centre: pass with Space. When all have passed, four new "
    "cards come."
)
LESSON_SWAP_AGAIN = tr(
    "Look out for the last ace and take it the same way. In a real match, everyone grabs at once!"
)
LESSON_SIGN = tr(
    "Four of a kind! But the call must come from {who}, opposite. Make your secret sign: "
    "{sign}, key {key}."
)
LESSON_WATCH = tr(
    "Now the other way round: watch {who}. Everyone fidgets, so wait for your sign ({sign}), "
    "then call Kem's with K."
)
LESSON_CONTRE = tr(
    "One rival keeps making the same gesture… their sign? Press C, point at them with ← →, "
    "then Enter."
)
MORALS = (
    tr(
        "A point! In a real match {who} may miss your sign, and you will have to repeat it and "
        "risk being seen."
    ),
    tr(
        "Well spotted! If you too have four of a kind at that moment, call Double Kem's with D: "
        "2 points."
    ),
    tr(
        "That is all. A wrong call gives the others the point, and they are watching for your "
        "sign too. On to the real match!"
    ),
)

TAGLINE = tr("Four of a kind, a sly sign, and eyes everywhere.")
SETTINGS = {
    "level": (
        tr("Rivals"),
        tr(
            "Easy rivals are slow and absent-minded, medium ones attentive, hard ones quick, "
            "sly and good at cracking signs."
        ),
    ),
    "players": (
        tr("Players"),
        tr("You and bots, in teams of two."),
    ),
    "target": (
        tr("Points"),
        tr("The score to reach. A round lasts about a minute."),
    ),
    "cards": (
        tr("Cards"),
        tr("32 cards, for four players only, make shorter rounds."),
    ),
    "speed": (
        tr("Speed"),
        tr("↑ and ↓ also set it during play."),
    ),
    "beginner": (
        tr("Beginner's aid"),
        tr("Your partner's sign is highlighted."),
    ),
    "guide": (
        tr("Guided round"),
        tr("A minute of practice before the match."),
    ),
    "language": (
        LANGUAGE,
        tr("The gestures' letters follow the language."),
    ),
}
