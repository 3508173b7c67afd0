"""Why the rules refuse an action."""

from qamoki_nlp.language import Phrase

NOT_NOW = Phrase(fr="Ce n'est pas le moment.", en="This is not the time for that.")
SIGN_IS_FIXED = Phrase(
    fr="On ne change de signe qu'entre deux manches.", en="Signs change only between rounds."
)
HUNT_CLOSED = Phrase(fr="La chasse est fermée.", en="The hunt is closed.")
NOT_IN_HAND = Phrase(fr="Vous n'avez pas cette carte.", en="You do not hold that card.")
GONE = Phrase(
    fr="Trop tard : cette carte n'est plus au centre.",
    en="Too late: that card has left the centre.",
)
HANDS_BUSY = Phrase(fr="Finissez d'abord votre geste.", en="Finish your gesture first.")
ALREADY_READY = Phrase(fr="Vous avez déjà passé.", en="You have already passed.")
NOT_A_RIVAL = Phrase(
    fr="Un Contre Kem's vise un adversaire.", en="A Contre Kem's must name an opponent."
)
