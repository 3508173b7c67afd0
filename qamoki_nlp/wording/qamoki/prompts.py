"""What a table of Qamoki asks and offers, whatever the device."""

from qamoki_nlp.games.qamoki import actions
from qamoki_nlp.language import Catalogue, Message
from qamoki_nlp.wording.voice import About

tr = Catalogue("qamoki")

TURN = tr("turn {turn}")
DEAL = tr("deal {number}/{rounds}")
TABLE = tr("Table")
HAND = About(tr("{who}'s hand"), tr("Your hand"))
HANDS_HIDDEN = tr("Hands hidden")
RESERVE = About(tr("{who}'s reserve"), tr("Your reserve"))

PICK_CARD = tr("Your turn! Pick a card.")
PICK_MORE = tr("Follow on with another card, or end your turn.")
PICK_OPENING = tr("You open: one of your cards shares a syllable with the table.")
RACE_TO_OPEN = tr("Quick! The first to put a card on a shared syllable opens.")
PICK_RACING = tr("Everyone at once! Pick a card that shares an idea with the table.")
STUCK = tr("When everyone is stuck, cards will be turned up. You may still play.")
PLAYING = tr("{who} is playing…")
OTHERS_PLAYING = tr("The match goes on…")
DISCUSSING = tr.coded("discussing", "The table is weighing the card…")
WAITING_FOR = tr("Waiting for {names}…")
CONTEST = tr("{claim} Do you contest?")
PLEAD = tr("{who} contests. What links {links}? A word or two will do.")
VOTE = tr("Vote: do {links} go together?")
WORD_VOTE = tr("Vote: is {word} a real word?")
LINK = tr("{a} and {b}")
APPEAL = {
    False: tr("{links}: refused. Do you appeal?"),
    True: tr("{links}: the card stays. Do you appeal?"),
}
RULING_KEPT = tr("The referee will follow this ruling from now on.")
ANNOUNCE_SOUND = tr(
    "Announce a word. It needs a syllable of the pile, and of any card that you then put on it."
)
ANNOUNCE_IDEA = tr(
    "Announce a word that shares an idea with the pile, and one with any card that covers it."
)

LABELS: dict[type, Message] = {
    actions.Cover: tr("On it (syllable)"),
    actions.Beside: tr("Beside it (idea)"),
    actions.Announce: tr("Announce a word"),
    actions.SetAside: tr("Set aside (+2)"),
    actions.Pass: tr("Pass"),
    actions.Allow: tr("Let it stand"),
    actions.Contest: tr("Contest"),
    actions.Plead: tr("Plead"),
    actions.Concede: tr("Accept the decision"),
    actions.Appeal: tr("Appeal"),
    actions.Ready: tr("Next deal"),
}
END_TURN, AM_STUCK = tr("End the turn"), tr("Stuck")
YES, NO = tr("Yes"), tr("No")
HINT = tr("Hint")
KEEP_RULING = tr("Keep this ruling")
CONFIRM_KEEP = tr("Keep this ruling for later matches? {rulings}")

DEAL_OVER = tr("End of deal {number}")
MATCH_OVER = tr("The match is over")
REVIEW = tr("Review")
STANDING = tr("{cards}, +{won} → {points}")
LENGTH = tr("Turns played: {turns}")
RACE_LENGTH = tr("Cards played: {turns}")
