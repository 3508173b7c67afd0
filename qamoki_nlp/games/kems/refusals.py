"""Why the rules refuse an action."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("rules")


NOT_NOW = tr.coded("not_now", "This is not the time for that.")
SIGN_IS_FIXED = tr.coded("sign_is_fixed", "Signs change only between rounds.")
HUNT_CLOSED = tr.coded("hunt_closed", "The hunt is closed.")
NOT_IN_HAND = tr.coded("not_in_hand", "You do not hold that card.")
GONE = tr.coded("gone", "Too late: that card has left the centre.")
HANDS_BUSY = tr.coded("hands_busy", "Finish your gesture first.")
ALREADY_READY = tr.coded("already_ready", "You have already passed.")
NOT_A_RIVAL = tr.coded("not_a_rival", "A Contre Kem's must name an opponent.")
