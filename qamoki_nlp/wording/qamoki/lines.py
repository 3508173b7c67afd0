"""What line mode asks and answers."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("qamoki")


SEATS = tr("{variant}. At the table: {players}.")
WELCOME = tr('Type "help" for the moves, "rules" for the rules.')
RESUMED = tr("The match resumes. Latest moves:")
UNFINISHED = tr("The match stops here, unfinished.")
TABLE = tr("Table: {cards}.")
HAND = tr("Your hand: {cards}.")
HAND_OF = tr("{who} [is|are] dealt {cards}.")
RESERVE = tr("[{who}'s|Your] reserve: {cards}.")
COUNTS = tr("Cards left: {counts}.")
EMPTY = tr("empty")
OVER = tr("{card} over {under}")
ANNOUNCED = tr("{card} (joker)")
SECONDS = tr("You have {seconds} s left.")

MOVE = tr("[{who}, your|Your] move (Enter: end the turn)? ")
RACE = tr("Your idea (Enter: stuck)? ")
CONTEST = tr("[{who}, do|Do] you contest (yes, or Enter for no)? ")
REFUSE_CARD = tr("[{who}, do|Do] you vote against the card (yes, or Enter for no)? ")
REFUSE_WORD = tr("[{who}, do|Do] you refuse this word (yes, or Enter for no)? ")
YES_OR_NO = tr("Please answer yes or no.")
HAND_OVER = tr("Hand the keyboard to {who}, then Enter. ")
TOO_LATE = tr("Too late for that move.")

UNREADABLE = tr.coded(
    "unreadable", 'Unreadable move. Type "CARD on PILE" or "CARD beside PILE"; "help" says more.'
)
NOT_IN_HAND = tr('You have no card "{text}".')
NOT_ON_TABLE = tr('There is no pile "{text}" on the table.')
AMBIGUOUS = tr.coded("ambiguous", '"{text}" could mean several cards: {cards}.')
HOW_TO_ANNOUNCE = tr(
    'For example: "surmoki on PILE announce WORD", "pasmoki beside PILE announce WORD then CARD".'
)
HOW_TO_LAY = tr('For an idea, type "CARD beside PILE".')

HELP_NAMES = tr("Name a card by its number, its word or the start of its word.")
HELP_ON = tr('"calumet on baraka", or "2 on 4": a shared syllable.')
HELP_BESIDE = tr('"kimono beside judoka", or "2 by 4": a shared idea.')
HELP_ASIDE = tr('"aside 2": trade a card for two. Time passes only between your lines.')
HELP_RESERVES = tr("Name a reserve card, or a centre card to move, by its word.")
HELP_OTHERS = tr('An empty line passes. Also: "hint", "table", "rules", "quit".')
