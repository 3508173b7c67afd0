"""The events of a match. `[pose|posez]` is a verb for someone else, then for "you"."""

from typing import NamedTuple

from qamoki_nlp.games.kems.actions import Contre, DoubleKems, Gesture, Kems
from qamoki_nlp.language import Phrase


class GestureWords(NamedTuple):
    key: Phrase
    name: Phrase
    told: Phrase


GESTURES = {
    Gesture.EAR: GestureWords(
        Phrase(fr="o", en="e"),
        Phrase(fr="oreille", en="ear"),
        Phrase(fr="{who} [se touche|vous touchez] l'oreille.", en="{who} [tugs|tug] an ear."),
    ),
    Gesture.NOSE: GestureWords(
        Phrase(fr="n", en="n"),
        Phrase(fr="nez", en="nose"),
        Phrase(fr="{who} [se gratte|vous grattez] le nez.", en="{who} [rubs their|rub your] nose."),
    ),
    Gesture.WINK: GestureWords(
        Phrase(fr="l", en="w"),
        Phrase(fr="œil", en="wink"),
        Phrase(fr="{who} [cligne|clignez] de l'œil.", en="{who} [winks|wink]."),
    ),
    Gesture.COUGH: GestureWords(
        Phrase(fr="t", en="g"),
        Phrase(fr="toux", en="cough"),
        Phrase(fr="{who} [a|avez] une quinte de toux.", en="{who} [coughs|cough]."),
    ),
    Gesture.YAWN: GestureWords(
        Phrase(fr="b", en="y"),
        Phrase(fr="bâille", en="yawn"),
        Phrase(fr="{who} [bâille|bâillez].", en="{who} [yawns|yawn]."),
    ),
    Gesture.HAIR: GestureWords(
        Phrase(fr="v", en="h"),
        Phrase(fr="cheveux", en="hair"),
        Phrase(
            fr="{who} [se lisse|vous lissez] les cheveux.",
            en="{who} [smooths their|smooth your] hair.",
        ),
    ),
    Gesture.TAP: GestureWords(
        Phrase(fr="a", en="t"),
        Phrase(fr="tapote", en="tap"),
        Phrase(fr="{who} [tapote|tapotez] la table.", en="{who} [taps|tap] the table."),
    ),
    Gesture.STRETCH: GestureWords(
        Phrase(fr="e", en="s"),
        Phrase(fr="étire", en="stretch"),
        Phrase(fr="{who} [s'étire|vous étirez].", en="{who} [stretches|stretch]."),
    ),
}
RANKS = Phrase(fr="2 3 4 5 6 7 8 9 10 V D R A", en="2 3 4 5 6 7 8 9 10 J Q K A")
SUITS = "♠♥♦♣"
CALLS = {Kems: "Kem's", DoubleKems: "Double Kem's", Contre: "Contre Kem's"}
SHOUT = Phrase(fr="{call} !", en="{call}!")
PAIR = Phrase(fr="{first} et {second}", en="{first} and {second}")
YOUR_TEAM = Phrase(fr="votre équipe", en="your team")
LABELLED = Phrase(fr="{label} : {text}", en="{label}: {text}")

ROUND = Phrase(fr="Manche {round}.", en="Round {round}.")
REDEALT = Phrase(
    fr="Quelqu'un avait trois cartes pareilles : on a redistribué.",
    en="Someone had three of a kind, so the cards were dealt again.",
)
HUNT_OPENS = Phrase(fr="La chasse est ouverte : {cards}.", en="The hunt is open: {cards}.")
HUNT_CLOSES = Phrase(fr="La chasse est fermée.", en="The hunt is closed.")
LAST_CALL = Phrase(
    fr="La pioche est vide : dernier appel pour annoncer !", en="The stock is empty: last call!"
)
SWAPS = Phrase(
    fr="{who} [pose|posez] {give} et [prend|prenez] {take}.",
    en="{who} [puts|put] down {give} and [takes|take] {take}.",
)
YOUR_SIGN = Phrase(fr="C'est votre signe !", en="That is your sign!")
THE_SIGN = Phrase(fr="C'est le signe de son équipe.", en="That is the team's sign.")
CALLS_OUT = Phrase(fr="{who} [annonce|annoncez] « {shout} »", en="{who} [calls|call] “{shout}”")
HAS_FOUR = Phrase(fr="{who} [a|avez] bien un carré.", en="{who} [has|have] four of a kind.")
LACKS_FOUR = Phrase(fr="{who} [n'a|n'avez] pas de carré.", en="{who} [has|have] no four of a kind.")
VOID_TITLE = Phrase(fr="Manche nulle", en="Void round")
VOID = Phrase(fr="Personne n'a annoncé : manche nulle.", en="Nobody called: the round is void.")
POINT = Phrase(fr="1 point pour {team}.", en="1 point to {team}.")
TWO_POINTS = Phrase(fr="2 points pour {team}.", en="2 points to {team}.")
POINT_EACH = Phrase(fr="1 point pour chaque autre équipe.", en="1 point to every other team.")
SCORE = Phrase(fr="Score : {scores}.", en="Score: {scores}.")
WON = Phrase(fr="Victoire pour {team} !", en="Victory for {team}!")
SHARED = Phrase(fr="Victoire partagée : {teams}.", en="A shared victory: {teams}.")
UNFINISHED = Phrase(fr="La partie s'arrête là, inachevée.", en="The match stops here, unfinished.")

DEBRIEF = Phrase(fr="Les dessous de la partie", en="Behind the match")
ROUNDS = Phrase(fr="Les manches", en="The rounds")
SIGNS_OF = Phrase(
    fr="Signes de {team}, et soupçons des adversaires",
    en="The signs of {team}, and what rivals suspected",
)
AFTERWARDS = Phrase(fr="à la fin", en="at the end")
NO_IDEA = Phrase(fr="aucune idée", en="no idea")
GUESS = Phrase(fr="{gesture} {share:.0f} %", en="{gesture} {share:.0f}%")

MEDIAN_ROUND = Phrase(fr="Manche médiane : {seconds:g} s.", en="Median round: {seconds:g} s.")
ENDINGS = Phrase(
    fr="Annonces justes / fausses : Kem's {kems} / {wrong_kems}, Double {double} / {wrong_double}, "
    "Contre {contre} / {wrong_contre}. Manches nulles : {void}.",
    en="Right / wrong calls: Kem's {kems} / {wrong_kems}, Double {double} / {wrong_double}, "
    "Contre {contre} / {wrong_contre}. Void rounds: {void}.",
)
