"""What line mode asks and answers."""

from qamoki_nlp.language import Phrase

TEAMS = Phrase(
    fr="Kem's. Points à marquer : {target}. Équipes : {teams}.",
    en="Kem's, first to {target}. Teams: {teams}.",
)
WELCOME = Phrase(
    fr="Le temps n'avance qu'entre vos lignes. Tapez « aide » pour les coups, « règles » pour les "
    "règles.",
    en='Time passes only between your lines. Type "help" for the moves, "rules" for the rules.',
)
RESUMED = Phrase(fr="La partie reprend.", en="The match resumes.")
HANDS = Phrase(fr="Mains", en="Hands")
SIGNS = Phrase(fr="Signes", en="Signs")
HAND = Phrase(fr="Main", en="Hand")
CENTRE = Phrase(fr="Centre", en="Centre")
STANDING = Phrase(
    fr="Manche {round}, pioche {stock}. Votre signe : {sign}.",
    en="Round {round}, stock {stock}. Your sign: {sign}.",
)
CHOOSE_SIGN = Phrase(
    fr="Votre signe secret avec {partner} (Entrée : {sign}) ? ",
    en="Your secret sign with {partner} (Enter: {sign})? ",
)
MOVE = Phrase(fr="Votre coup (Entrée : passer) ? ", en="Your move (Enter: pass)? ")
GOT_FOUR = Phrase(
    fr="Vous avez un carré ! Faites votre signe : « {sign} ».",
    en='You have four of a kind! Make your sign: "{sign}".',
)
GESTURES = Phrase(fr="Les gestes : {gestures}.", en="The gestures: {gestures}.")
WHOM = Phrase(
    fr="Désignez un adversaire : « contre {example} ». Au choix : {rivals}.",
    en='Name a rival: "contre {example}". One of: {rivals}.',
)
UNREADABLE = Phrase(
    fr="Coup illisible. Tapez « 2 7 », un geste, « kems », « double » ou « contre NOM ».",
    en='Unreadable move. Type "2 7", a gesture, "kems", "double" or "contre NAME".',
)
HELP = (
    Phrase(
        fr="« 2 7 » pose la carte [2] de votre main et prend la carte [7] du centre. Cela prend un "
        "instant : un autre peut être plus rapide.",
        en='"2 7" puts down card [2] of your hand and takes card [7] from the centre. It takes a '
        "moment, so someone may be quicker.",
    ),
    Phrase(
        fr="Annonces : « kems » (k), « double » (d), « contre NOM » (c NOM).",
        en='Calls: "kems" (k), "double" (d), "contre NAME" (c NAME).',
    ),
    Phrase(
        fr="Une ligne vide passe ; « attendre » (.) laisse filer le temps sans passer. Aussi : "
        "« table », « règles », « quitter ».",
        en='An empty line passes; "wait" (.) lets time run without passing. Also: "table", '
        '"rules", "quit".',
    ),
)
