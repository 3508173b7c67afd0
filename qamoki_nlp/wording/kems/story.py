"""The events of a match. `[pose|posez]` is a verb for someone else, then for "you"."""

from typing import NamedTuple

from qamoki_nlp.games.kems.actions import Contre, DoubleKems, Gesture, Kems
from qamoki_nlp.language import Catalogue, Message

tr = Catalogue("kems")


class GestureWords(NamedTuple):
    key: Message
    name: Message
    told: Message


GESTURES = {
    Gesture.EAR: GestureWords(
        tr("e"),
        tr("ear"),
        tr("{who} [tugs|tug] an ear."),
    ),
    Gesture.NOSE: GestureWords(
        tr("n"),
        tr("nose"),
        tr("{who} [rubs their|rub your] nose."),
    ),
    Gesture.WINK: GestureWords(
        tr("w"),
        tr("wink"),
        tr("{who} [winks|wink]."),
    ),
    Gesture.COUGH: GestureWords(
        tr("g"),
        tr("cough"),
        tr("{who} [coughs|cough]."),
    ),
    Gesture.YAWN: GestureWords(
        tr("y"),
        tr("yawn"),
        tr("{who} [yawns|yawn]."),
    ),
    Gesture.HAIR: GestureWords(
        tr("h"),
        tr("hair"),
        tr("{who} [smooths their|smooth your] hair."),
    ),
    Gesture.TAP: GestureWords(
        tr("t"),
        tr("tap"),
        tr("{who} [taps|tap] the table."),
    ),
    Gesture.STRETCH: GestureWords(
        tr("s"),
        tr("stretch"),
        tr("{who} [stretches|stretch]."),
    ),
}
RANKS = tr("2 3 4 5 6 7 8 9 10 J Q K A")
SUITS = "♠♥♦♣"
CALLS = {Kems: "Kem's", DoubleKems: "Double Kem's", Contre: "Contre Kem's"}
SHOUT = tr("{call}!")
PAIR = tr("{first} and {second}")
YOUR_TEAM = tr("your team")
LABELLED = tr("{label}: {text}")

ROUND = tr("Round {round}.")
REDEALT = tr("Someone had three of a kind, so the cards were dealt again.")
HUNT_OPENS = tr("The hunt is open: {cards}.")
HUNT_CLOSES = tr("The hunt is closed.")
LAST_CALL = tr("The stock is empty: last call!")
SWAPS = tr("{who} [puts|put] down {give} and [takes|take] {take}.")
YOUR_SIGN = tr("That is your sign!")
THE_SIGN = tr("That is the team's sign.")
CALLS_OUT = tr("{who} [calls|call] “{shout}”")
HAS_FOUR = tr("{who} [has|have] four of a kind.")
LACKS_FOUR = tr("{who} [has|have] no four of a kind.")
VOID_TITLE = tr("Void round")
VOID = tr("Nobody called: the round is void.")
POINT = tr("1 point to {team}.")
TWO_POINTS = tr("2 points to {team}.")
POINT_EACH = tr("1 point to every other team.")
SCORE = tr("Score: {scores}.")
WON = tr("Victory for {team}!")
SHARED = tr("A shared victory: {teams}.")
UNFINISHED = tr("The match stops here, unfinished.")

DEBRIEF = tr("Behind the match")
ROUNDS = tr("The rounds")
SIGNS_OF = tr("The signs of {team}, and what rivals suspected")
AFTERWARDS = tr("at the end")
NO_IDEA = tr("no idea")
GUESS = tr("{gesture} {share:.0f}%")

MEDIAN_ROUND = tr("Median round: {seconds:g} s.")
ENDINGS = tr(
    "Right / wrong calls: Kem's {kems} / {wrong_kems}, Double {double} / {wrong_double}, "
    "Contre {contre} / {wrong_contre}. Void rounds: {void}."
)
