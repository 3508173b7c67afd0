"""The text of the open prompt, the word finders, `teach` and `rulings`."""

from qamoki_nlp.language import Phrase

WELCOME = Phrase(
    fr="""Tapez deux mots, puis Entrée. Pour sortir : q.
  macaron caribou                    les deux liens
  pomme de terre, frite              une virgule sépare les expressions
  surmoki macaron caribou taboulé    un joker : table, mot annoncé, carte
  taboulé                            les syllabes d'un mot""",
    en="""Type two words, then Enter. To leave: q.
  macaron caribou                    both links
  pomme de terre, frite              a comma separates phrases
  surmoki macaron caribou taboulé    a joker: table, announced word, card
  taboulé                            one word's syllables""",
)
NOT_A_MOVE = Phrase(
    fr="Il faut deux mots, séparés par une virgule s'ils ont des espaces : pomme de terre, frite",
    en="Give two words, with a comma between them if they have spaces: pomme de terre, frite",
)
NOT_A_JOKER = Phrase(
    fr="Il faut la carte sur la table, le mot annoncé, puis la carte jouée : {joker} a, b, c",
    en="Give the card on the table, the announced word, then the card played: {joker} a, b, c",
)

WITH_SYLLABLE = Phrase(
    fr="Mots où l'on entend /{syllable}/ :", en="Words with the syllable /{syllable}/:"
)
SHARING_SYLLABLE = Phrase(
    fr="Mots qui partagent une syllabe avec {word} :", en="Words that share a syllable with {word}:"
)
SHARING_IDEA = Phrase(
    fr="Mots qui partagent une idée avec {word} :", en="Words that share an idea with {word}:"
)
BRIDGES = Phrase(
    fr="À annoncer avec un {joker}, de {a} à {b} :",
    en="To announce with a {joker}, from {a} to {b}:",
)
FITS_ALL = Phrase(
    fr="Voici ce qui marche dans tous les cas. Pour choisir, tapez les accents, avec --exact.",
    en="This is what works either way. To choose, type the accents and add --exact.",
)
NONE_FOUND = Phrase(fr="aucun mot trouvé", en="no word found")

TAUGHT = Phrase(fr="L'arbitre a appris {word}.", en="The referee has learnt {word}.")
BRINGS_TO_MIND = Phrase(fr="évoque : {words}", en="brings to mind: {words}")
SAID = Phrase(fr="se dit : {pronunciation}", en="said: {pronunciation}")
FORGOTTEN = Phrase(fr="L'arbitre a oublié {word}.", en="The referee has forgotten {word}.")
NO_WORDS = Phrase(
    fr="Aucun mot appris. Pour en ajouter un : qamoki teach add MOT",
    en="No taught words. To add one: qamoki teach add WORD",
)

RULING = Phrase(fr="{a} · {b} — {link} : {verdict}", en="{a} · {b} — {link}: {verdict}")
RULING_ADDED = Phrase(fr="Décision notée : {ruling}", en="Ruling added: {ruling}")
RULING_REMOVED = Phrase(fr="Décision retirée : {ruling}", en="Ruling removed: {ruling}")
NO_RULINGS = Phrase(
    fr="Aucune décision. Pour en ajouter une : qamoki rulings add A B --by idea --verdict accepted",
    en="No rulings. To add one: qamoki rulings add A B --by idea --verdict accepted",
)
