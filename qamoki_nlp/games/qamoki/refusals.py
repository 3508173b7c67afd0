"""Why the rules refuse a move."""

from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Catalogue

tr = Catalogue("rules")


NOT_NOW = tr.coded("not_now", "That cannot be done now.")
NOT_YOURS = tr.coded("not_yours", "That card is not yours to play.")
NOT_A_TOP = tr.coded("not_a_top", "That card is not on top of a pile.")
NO_SYLLABLE = tr.coded("no_syllable", "{a} and {b} share no syllable.")
RULED_OUT = tr.coded("ruled_out", "Your table has ruled that {a} and {b} share no syllable.")
OPENING = tr.coded(
    "opening", "The match opens on a syllable: put a word from your hand on a card in the centre."
)
IDEAS_ONLY = tr.coded("ideas_only", "In PROKO only ideas count: lay the card beside another.")
BARRED = tr.coded("barred", "{a} and {b} have already been refused in this match.")
NOTHING_BESIDE_JOKER = tr.coded(
    "nothing_beside_joker", "Nothing goes beside a joker; any card may cover it."
)
SURMOKI_COVERS = tr.coded("surmoki_covers", "A Surmoki goes on a card, not beside it.")
PASMOKI_GOES_BESIDE = tr.coded("pasmoki_goes_beside", "A Pasmoki goes beside a card, not on it.")
MUST_ANNOUNCE = tr.coded("must_announce", "With expert jokers, you must announce a word.")
NOTHING_TO_ANNOUNCE = tr.coded(
    "nothing_to_announce", "A word is announced only with an expert joker."
)
PASMOKI_NEEDS_COVER = tr.coded(
    "pasmoki_needs_cover", "An expert Pasmoki must be covered at once with a word from your hand."
)
COVER_SURMOKI_LATER = tr.coded(
    "cover_surmoki_later", "Play the Surmoki first; you may cover it afterwards."
)
SAME_WORD = tr.coded("same_word", "The announced word, {a}, must not be a form of {b}.")
OWN_RESERVE = tr.coded("own_reserve", "Nothing goes on your own reserve.")
RESERVES_BY_SYLLABLE = tr.coded(
    "reserves_by_syllable", "Reserves are played by syllable only: no ideas and no jokers."
)
RESERVE_PILE_FULL = tr.coded("reserve_pile_full", "That reserve pile has already received a card.")
CENTRE_TO_RESERVE = tr.coded(
    "centre_to_reserve", "A centre card can only go on an opponent's reserve."
)
ONE_CENTRE_CARD = tr.coded("one_centre_card", "Only one centre card may be moved in a turn.")
MOVED_ALREADY = tr.coded("moved_already", "That card has already moved this turn.")
ASIDE_IN_PROKO = tr.coded("aside_in_proko", "Cards are set aside only in PROKO.")
TOO_FEW_TO_DRAW = tr.coded("too_few_to_draw", "There are not two cards left to draw.")
STUCK_ALREADY = tr.coded("stuck_already", "You have said so already: the others are still looking.")
JOKERS_WAIT = tr.coded(
    "jokers_wait", "In a match of several deals, a joker may be played from your third turn on."
)
PLEA_TOO_LONG = tr.coded("plea_too_long", "A plea has at most {most} characters.")


class NoSharedSyllableError(IllegalMoveError):
    def __init__(self, a: Card, b: Card) -> None:
        self.cards = a, b
        reason = NO_SYLLABLE if a.ruling_on(b) is None else RULED_OUT
        super().__init__(reason, a="·".join(a.pieces), b="·".join(b.pieces))
