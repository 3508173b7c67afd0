"""What line mode asks and answers."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("kems")


TEAMS = tr("Kem's, first to {target}. Teams: {teams}.")
WELCOME = tr(
    'Time passes only between your lines. Type "help" for the moves, "rules" for the rules.'
)
RESUMED = tr("The match resumes.")
HANDS = tr("Hands")
SIGNS = tr("Signs")
HAND = tr("Hand")
CENTRE = tr("Centre")
STANDING = tr("Round {round}, stock {stock}. Your sign: {sign}.")
CHOOSE_SIGN = tr("Your secret sign with {partner} (Enter: {sign})? ")
MOVE = tr("Your move (Enter: pass)? ")
GOT_FOUR = tr('You have four of a kind! Make your sign: "{sign}".')
GESTURES = tr("The gestures: {gestures}.")
WHOM = tr.coded("whom", 'Name a rival: "contre {example}". One of: {rivals}.')
UNREADABLE = tr.coded(
    "unreadable", 'Unreadable move. Type "2 7", a gesture, "kems", "double" or "contre NAME".'
)
HELP = (
    tr(
        '"2 7" puts down card [2] of your hand and takes card [7] from the centre. It takes a '
        "moment, so someone may be quicker."
    ),
    tr('Calls: "kems" (k), "double" (d), "contre NAME" (c NAME).'),
    tr(
        'An empty line passes; "wait" (.) lets time run without passing. Also: "table", '
        '"rules", "quit".'
    ),
)
