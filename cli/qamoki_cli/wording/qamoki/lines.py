"""What line mode asks and answers."""

from qamoki_nlp.language import Phrase

SEATS = Phrase(fr="{variant}. À la table : {players}.", en="{variant}. At the table: {players}.")
WELCOME = Phrase(
    fr="Tapez « aide » pour les coups, « règles » pour les règles.",
    en='Type "help" for the moves, "rules" for the rules.',
)
RESUMED = Phrase(fr="La partie reprend. Derniers coups :", en="The match resumes. Latest moves:")
UNFINISHED = Phrase(fr="La partie s'arrête là, inachevée.", en="The match stops here, unfinished.")
TABLE = Phrase(fr="Table : {cards}.", en="Table: {cards}.")
HAND = Phrase(fr="Votre main : {cards}.", en="Your hand: {cards}.")
HAND_OF = Phrase(fr="{who} [reçoit|recevez] {cards}.", en="{who} [is|are] dealt {cards}.")
RESERVE = Phrase(
    fr="[Réserve chez {who}|Votre réserve] : {cards}.", en="[{who}'s|Your] reserve: {cards}."
)
COUNTS = Phrase(fr="Cartes restantes : {counts}.", en="Cards left: {counts}.")
EMPTY = Phrase(fr="vide", en="empty")
OVER = Phrase(fr="{card} sur {under}", en="{card} over {under}")
ANNOUNCED = Phrase(fr="{card} (joker)", en="{card} (joker)")
SECONDS = Phrase(fr="Il vous reste {seconds} s.", en="You have {seconds} s left.")

MOVE = Phrase(
    fr="[{who}, votre|Votre] coup (Entrée : finir le tour) ? ",
    en="[{who}, your|Your] move (Enter: end the turn)? ",
)
RACE = Phrase(fr="Votre idée (Entrée : rien en vue) ? ", en="Your idea (Enter: stuck)? ")
CONTEST = Phrase(
    fr="[{who}, contestez|Contestez]-vous (oui, ou Entrée pour non) ? ",
    en="[{who}, do|Do] you contest (yes, or Enter for no)? ",
)
REFUSE_CARD = Phrase(
    fr="[{who}, votez|Votez]-vous contre la carte (oui, ou Entrée pour non) ? ",
    en="[{who}, do|Do] you vote against the card (yes, or Enter for no)? ",
)
REFUSE_WORD = Phrase(
    fr="[{who}, refusez|Refusez]-vous ce mot (oui, ou Entrée pour non) ? ",
    en="[{who}, do|Do] you refuse this word (yes, or Enter for no)? ",
)
YES_OR_NO = Phrase(fr="Répondez par oui ou par non.", en="Please answer yes or no.")
HAND_OVER = Phrase(
    fr="Passez le clavier à {who}, puis Entrée. ", en="Hand the keyboard to {who}, then Enter. "
)
TOO_LATE = Phrase(fr="Trop tard pour ce coup.", en="Too late for that move.")

UNREADABLE = Phrase(
    fr="Coup illisible. Tapez « CARTE sur PILE » ou « CARTE à côté de PILE » ; « aide » dit tout.",
    en='Unreadable move. Type "CARD on PILE" or "CARD beside PILE"; "help" says more.',
)
NOT_IN_HAND = Phrase(fr="Vous n'avez pas de carte « {text} ».", en='You have no card "{text}".')
NOT_ON_TABLE = Phrase(
    fr="Il n'y a pas de pile « {text} » sur la table.", en='There is no pile "{text}" on the table.'
)
AMBIGUOUS = Phrase(
    fr="« {text} » peut désigner plusieurs cartes : {cards}.",
    en='"{text}" could mean several cards: {cards}.',
)
HOW_TO_ANNOUNCE = Phrase(
    fr="Par exemple : « surmoki sur PILE annonce MOT », « pasmoki à côté de PILE annonce MOT puis "
    "CARTE ».",
    en='For example: "surmoki on PILE announce WORD", "pasmoki beside PILE announce WORD then '
    'CARD".',
)
HOW_TO_LAY = Phrase(
    fr="Pour une idée, tapez « CARTE à côté de PILE ».", en='For an idea, type "CARD beside PILE".'
)

HELP_NAMES = Phrase(
    fr="Désignez une carte par son numéro, son mot ou le début de son mot.",
    en="Name a card by its number, its word or the start of its word.",
)
HELP_ON = Phrase(
    fr="« calumet sur baraka », ou « 2 sur 4 » : une syllabe commune.",
    en='"calumet on baraka", or "2 on 4": a shared syllable.',
)
HELP_BESIDE = Phrase(
    fr="« kimono à côté de judoka », ou « 2 près 4 » : une idée commune.",
    en='"kimono beside judoka", or "2 by 4": a shared idea.',
)
HELP_ASIDE = Phrase(
    fr="« écarter 2 » : échanger une carte contre deux. Le temps n'avance qu'entre vos lignes.",
    en='"aside 2": trade a card for two. Time passes only between your lines.',
)
HELP_RESERVES = Phrase(
    fr="Une carte de réserve, ou du centre à déplacer, se désigne par son mot.",
    en="Name a reserve card, or a centre card to move, by its word.",
)
HELP_OTHERS = Phrase(
    fr="Une ligne vide passe. Aussi : « indice », « table », « règles », « quitter ».",
    en='An empty line passes. Also: "hint", "table", "rules", "quit".',
)
