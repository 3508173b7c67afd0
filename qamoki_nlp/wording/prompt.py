"""The text of the open prompt of `judge`."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("commands")


WELCOME = tr(
    """Type two words, then Enter. To leave: q.
  macaron caribou                    both links
  pomme de terre, frite              a comma separates phrases
  banane poussin because jaune       a plea, which may also come on the next line
  surmoki macaron caribou taboulé    a joker: table, announced word, card
  taboulé                            one word's syllables"""
)
NOT_A_MOVE = tr.coded(
    "not_a_pair",
    "Give two words, with a comma between them if they have spaces: pomme de terre, frite",
)
NOT_A_JOKER = tr.coded(
    "not_a_joker_move",
    "Give the card on the table, the announced word, then the card played: {joker} a, b, c",
)
