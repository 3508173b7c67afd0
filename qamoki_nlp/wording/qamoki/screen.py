"""What the full screen says. `[...|...]` is the text for someone else, then for "you"."""

from qamoki_nlp.games.qamoki.setup import Contests, Jokers, Variant
from qamoki_nlp.language import Catalogue
from qamoki_nlp.wording.matches import LANGUAGE

tr = Catalogue("qamoki")


TURN = tr("turn {turn}")
SPEED = tr("Speed ×{speed:g}.")
TABLE = tr("Table")
HAND = tr("[{who}'s|Your] hand")
HANDS_HIDDEN = tr("Hands hidden")
RESERVE = tr("[{who}'s|Your] reserve")
JOURNAL = tr("Log")

PICK_CARD = tr("[{who}, pick|Your turn! Pick] a card: its number, the arrows or a click.")
PICK_MORE = tr("Follow on with another card, or end your turn.")
PICK_OPENING = tr("[{who}, you|You] open: one of your cards shares a syllable with the table.")
PICK_RACING = tr("Everyone at once! Pick a card that shares an idea with the table.")
STUCK = tr("When everyone is stuck, cards will be turned up. You may still play.")
PICK_TARGET = tr("{card}: aim at a pile, with the arrows or a click.")
AIMING = tr("{card} → {target}   (arrows or a click for another pile)")
PICK_COVER = tr("PASMOKI beside {target}: pick the card that will cover it.")
CARD_FIRST = tr("Pick one of your own cards first.")
TRY_IDEA = tr("For an idea, press I.")
PLAYING = tr("{who} is playing…")
OTHERS_PLAYING = tr("The match goes on…")
DISCUSSING = tr.coded("discussing", "The table is weighing the card…")
PAUSED = tr("Paused.")
CURTAIN = tr("{who} is to play. Hand over the keyboard: the hand is hidden.")
CONTEST = tr("{claim} Do you contest?")
CONTEST_ANYONE = tr("{claim} Does anyone contest?")
VOTE = tr("[{who}, vote|Vote]: do {links} go together?")
LINK = tr("{a} and {b}")
WORD_VOTE = tr("[{who}, vote|Vote]: is {word} a real word?")
ANNOUNCE_TITLE = tr("Announce a word, then Enter (Esc cancels)")
ANNOUNCE_SOUND = tr("It needs a syllable of {target}, and of any card that you then put on it.")
ANNOUNCE_IDEA = tr("It must share an idea with {target}.")
ANNOUNCE_IDEAS = tr("It must share an idea with {target}, and one with {cover}.")

TAKE = tr("Take")
ON = tr("On it (syllable)")
BESIDE = tr("Beside it (idea)")
PUT_ON = tr("Put it on")
PUT_BESIDE = tr("Lay it beside")
PUT_BACK = tr("Put back")
PASS = tr("Pass")
END_TURN = tr("End the turn")
AM_STUCK = tr("Stuck")
SET_ASIDE = tr("Set aside (+2)")
HINT = tr("Hint")
HURRY = tr("Next move")
SHOW_HAND = tr("Show my hand")
DO_CONTEST = tr("Contest")
ALLOW = tr("Let it stand")
NOBODY = tr("Nobody")
YES = tr("Yes")
NO = tr("No")
SEE_TABLE = tr("See the table")
NEXT = tr("Next")
BACK = tr("Back")
REPLAYING = tr("Replay: step {step} of {steps}.")

GAME_OVER = tr("The match is over")
LENGTH = tr("Turns played: {turns}")
RACE_LENGTH = tr("Cards played: {turns}")
KEYS = (
    tr("Keyboard and mouse"),
    tr(
        "Take a card (its number, arrows and Enter, or a click), aim at a pile (arrows or a "
        "click), then press S to put it on or I to lay it beside. The last line always shows "
        "the useful keys, and can be clicked. + and − set the speed, J opens the log, Q quits: "
        "the match is saved at every move."
    ),
)

TAGLINE = tr("Share a syllable or an idea, and the card is down.")
VARIANT = tr("Variant")
PEOPLE = tr("People")
BOTS = tr("Bots")
LEVEL = tr("Level")
JOKERS = tr.coded("jokers", "Jokers")
CONTESTS = tr("Contests")
PENALTY = tr("Penalty")
TURN_TIME = tr("Turn time")
CLASSIC = tr("classic")
NO_LIMIT = tr("no limit")
JOKER_KINDS = {
    Jokers.EASY: tr("easy"),
    Jokers.EXPERT: tr("expert"),
}
CONTEST_KINDS = {
    Contests.REFEREE: tr("referee"),
    Contests.VOTE: tr("vote"),
}
ABOUT_VARIANT = {
    Variant.CLASSIC: tr("In turns: on a shared syllable, or beside a shared idea."),
    Variant.KID: tr("For children: simple words and easy jokers."),
    Variant.PROKO: tr("In real time, everyone at once, and nothing but ideas."),
    Variant.VIV: tr("Each has a reserve to empty, which the others can burden."),
}
ABOUT = {
    PEOPLE: tr("Several people share the keyboard, with hands hidden. Only one in PROKO."),
    BOTS: tr("From 2 to 8 seats in all."),
    LEVEL: tr("Easy is absent-minded, medium makes chains, hard sees everything and plans."),
    JOKERS: tr("An easy joker goes anywhere; an expert one stands for a word that you announce."),
    CONTESTS: tr("Who decides when an idea is contested."),
    PENALTY: tr("A failed contest costs a card."),
    TURN_TIME: tr("When it runs out the turn ends, and the cards played stay."),
    LANGUAGE: tr("The cards are in French."),
}
