"""The events of a match of Kem's."""

from typing import NamedTuple

from qamoki_nlp.games.kems.actions import Contre, DoubleKems, Gesture, Kems
from qamoki_nlp.language import Catalogue, Message
from qamoki_nlp.wording.voice import About

tr = Catalogue("kems")


class GestureWords(NamedTuple):
    key: Message
    name: Message
    told: About


GESTURES = {
    Gesture.EAR: GestureWords(
        tr("e"), tr("ear"), About(tr("{who} tugs an ear."), tr("You tug an ear."))
    ),
    Gesture.NOSE: GestureWords(
        tr("n"), tr("nose"), About(tr("{who} rubs their nose."), tr("You rub your nose."))
    ),
    Gesture.WINK: GestureWords(tr("w"), tr("wink"), About(tr("{who} winks."), tr("You wink."))),
    Gesture.COUGH: GestureWords(tr("g"), tr("cough"), About(tr("{who} coughs."), tr("You cough."))),
    Gesture.YAWN: GestureWords(tr("y"), tr("yawn"), About(tr("{who} yawns."), tr("You yawn."))),
    Gesture.HAIR: GestureWords(
        tr("h"), tr("hair"), About(tr("{who} smooths their hair."), tr("You smooth your hair."))
    ),
    Gesture.TAP: GestureWords(
        tr("t"), tr("tap"), About(tr("{who} taps the table."), tr("You tap the table."))
    ),
    Gesture.STRETCH: GestureWords(
        tr("s"), tr("stretch"), About(tr("{who} stretches."), tr("You stretch."))
    ),
}
RANKS = tr("2 3 4 5 6 7 8 9 10 J Q K A")
SUITS = "♠♥♦♣"
CALLS = {Kems: "Kem's", DoubleKems: "Double Kem's", Contre: "Contre Kem's"}
SHOUT = tr("{call}!")
PAIR = tr("{first} and {second}")
YOUR_TEAM = tr("your team")

TEAMS = tr("Kem's, first to {target}. Teams: {teams}.")
HANDS, SIGNS = tr("Hands"), tr("Signs")
ROUND = tr("Round {round}.")
REDEALT = tr("Someone had three of a kind, so the cards were dealt again.")
HUNT_OPENS = tr("The hunt is open: {cards}.")
HUNT_CLOSES = tr("The hunt is closed.")
LAST_CALL = tr("The stock is empty: last call!")
SWAPS = About(
    tr("{who} puts down {give} and takes {take}."), tr("You put down {give} and take {take}.")
)
GOT_FOUR = tr('You have four of a kind! Make your sign: "{sign}".')
YOUR_SIGN = tr("That is your sign!")
THE_SIGN = tr("That is the team's sign.")
CALLS_OUT = About(tr("{who} calls “{shout}”"), tr("You call “{shout}”"))
HAS_FOUR = About(tr("{who} has four of a kind."), tr("You have four of a kind."))
LACKS_FOUR = About(tr("{who} has no four of a kind."), tr("You have no four of a kind."))
VOID_TITLE = tr("Void round")
VOID = tr("Nobody called: the round is void.")
POINTS = tr.plural("{count} point to {team}.", "{count} points to {team}.")
POINT_EACH = tr("1 point to every other team.")
WON = tr.plural("Victory for {teams}!", "A shared victory: {teams}.")

ROUNDS = tr("The rounds")
SIGNS_OF = tr("The signs of {team}, and what rivals suspected")
AFTERWARDS = tr("at the end")
NO_SUSPICION = tr("no suspicion")
GUESS = tr("{gesture} {share:.0f}%")

MEDIAN_ROUND = tr("Median round: {seconds:g} s.")
ENDINGS = tr(
    "Right / wrong calls: Kem's {kems} / {wrong_kems}, Double {double} / {wrong_double}, "
    "Contre {contre} / {wrong_contre}. Void rounds: {void}."
)
