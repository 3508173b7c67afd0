"""What the full screen says. `[...|...]` is the text for someone else, then for "you"."""

from qamoki_cli.wording.matches import LANGUAGE
from qamoki_nlp.games.qamoki.setup import Contests, Jokers, Variant
from qamoki_nlp.language import Phrase

TURN = Phrase(fr="tour {turn}", en="turn {turn}")
SPEED = Phrase(fr="Vitesse ×{speed:g}.", en="Speed ×{speed:g}.")
TABLE = Phrase(fr="Table", en="Table")
HAND = Phrase(fr="[Main · {who}|Votre main]", en="[{who}'s|Your] hand")
HANDS_HIDDEN = Phrase(fr="Mains cachées", en="Hands hidden")
RESERVE = Phrase(fr="[Réserve {who}|Votre réserve]", en="[{who}'s|Your] reserve")
JOURNAL = Phrase(fr="Journal", en="Log")

PICK_CARD = Phrase(
    fr="[{who}, choisissez|À vous ! Choisissez] une carte : chiffre, flèches ou clic.",
    en="[{who}, pick|Your turn! Pick] a card: its number, the arrows or a click.",
)
PICK_MORE = Phrase(
    fr="Enchaînez avec une autre carte, ou finissez votre tour.",
    en="Follow on with another card, or end your turn.",
)
PICK_OPENING = Phrase(
    fr="[{who}, ouvrez|À vous d'ouvrir] : une de vos cartes partage une syllabe avec la table.",
    en="[{who}, you|You] open: one of your cards shares a syllable with the table.",
)
PICK_RACING = Phrase(
    fr="Tous en même temps ! Choisissez une carte qui partage une idée avec la table.",
    en="Everyone at once! Pick a card that shares an idea with the table.",
)
STUCK = Phrase(
    fr="Quand tout le monde sera bloqué, on retournera des cartes. Vous pouvez encore jouer.",
    en="When everyone is stuck, cards will be turned up. You may still play.",
)
PICK_TARGET = Phrase(
    fr="{card} : visez une pile, avec les flèches ou d'un clic.",
    en="{card}: aim at a pile, with the arrows or a click.",
)
AIMING = Phrase(
    fr="{card} → {target}   (flèches ou clic pour viser une autre pile)",
    en="{card} → {target}   (arrows or a click for another pile)",
)
PICK_COVER = Phrase(
    fr="PASMOKI à côté de {target} : choisissez la carte qui le recouvrira.",
    en="PASMOKI beside {target}: pick the card that will cover it.",
)
CARD_FIRST = Phrase(
    fr="Choisissez d'abord une de vos cartes.", en="Pick one of your own cards first."
)
TRY_IDEA = Phrase(fr="Pour une idée : touche I.", en="For an idea, press I.")
PLAYING = Phrase(fr="{who} joue…", en="{who} is playing…")
OTHERS_PLAYING = Phrase(fr="La partie suit son cours…", en="The match goes on…")
DISCUSSING = Phrase(fr="La table examine la carte…", en="The table is weighing the card…")
PAUSED = Phrase(fr="Pause.", en="Paused.")
CURTAIN = Phrase(
    fr="À {who} de jouer. Passez-lui le clavier : sa main est cachée.",
    en="{who} is to play. Hand over the keyboard: the hand is hidden.",
)
CONTEST = Phrase(fr="{claim} Contestez-vous ?", en="{claim} Do you contest?")
CONTEST_ANYONE = Phrase(fr="{claim} Qui conteste ?", en="{claim} Does anyone contest?")
VOTE = Phrase(
    fr="[{who}, votez|Votez] : {links}, cela va-t-il ensemble ?",
    en="[{who}, vote|Vote]: do {links} go together?",
)
LINK = Phrase(fr="{a} et {b}", en="{a} and {b}")
WORD_VOTE = Phrase(
    fr="[{who}, votez|Votez] : {word} est-il un vrai mot ?",
    en="[{who}, vote|Vote]: is {word} a real word?",
)
ANNOUNCE_TITLE = Phrase(
    fr="Annoncez un mot, puis Entrée (Échap annule)", en="Announce a word, then Enter (Esc cancels)"
)
ANNOUNCE_SOUND = Phrase(
    fr="Il lui faut une syllabe de {target}, et de la carte que vous poserez dessus.",
    en="It needs a syllable of {target}, and of any card that you then put on it.",
)
ANNOUNCE_IDEA = Phrase(
    fr="Il doit partager une idée avec {target}.", en="It must share an idea with {target}."
)
ANNOUNCE_IDEAS = Phrase(
    fr="Il doit partager une idée avec {target}, et une autre avec {cover}.",
    en="It must share an idea with {target}, and one with {cover}.",
)

TAKE = Phrase(fr="Prendre", en="Take")
ON = Phrase(fr="Dessus (syllabe)", en="On it (syllable)")
BESIDE = Phrase(fr="À côté (idée)", en="Beside it (idea)")
PUT_ON = Phrase(fr="Poser dessus", en="Put it on")
PUT_BESIDE = Phrase(fr="Poser à côté", en="Lay it beside")
PUT_BACK = Phrase(fr="Reposer", en="Put back")
PASS = Phrase(fr="Passer", en="Pass")
END_TURN = Phrase(fr="Finir le tour", en="End the turn")
AM_STUCK = Phrase(fr="Rien en vue", en="Stuck")
SET_ASIDE = Phrase(fr="Écarter (+2)", en="Set aside (+2)")
HINT = Phrase(fr="Indice", en="Hint")
HURRY = Phrase(fr="Coup suivant", en="Next move")
SHOW_HAND = Phrase(fr="Voir ma main", en="Show my hand")
DO_CONTEST = Phrase(fr="Contester", en="Contest")
ALLOW = Phrase(fr="Laisser passer", en="Let it stand")
NOBODY = Phrase(fr="Personne", en="Nobody")
YES = Phrase(fr="Oui", en="Yes")
NO = Phrase(fr="Non", en="No")
SEE_TABLE = Phrase(fr="Voir la table", en="See the table")
NEXT = Phrase(fr="Suivant", en="Next")
BACK = Phrase(fr="Précédent", en="Back")
REPLAYING = Phrase(fr="Relecture : étape {step} sur {steps}.", en="Replay: step {step} of {steps}.")

GAME_OVER = Phrase(fr="Fin de la partie", en="The match is over")
LENGTH = Phrase(fr="Tours joués : {turns}", en="Turns played: {turns}")
RACE_LENGTH = Phrase(fr="Cartes posées : {turns}", en="Cards played: {turns}")
KEYS = (
    Phrase(fr="Le clavier et la souris", en="Keyboard and mouse"),
    Phrase(
        fr="Prenez une carte (son chiffre, flèches et Entrée, ou clic), visez une pile (flèches "
        "ou clic), puis S pour la poser dessus ou I pour la poser à côté. La dernière ligne "
        "montre toujours les touches utiles, et se clique. + et − règlent la vitesse, J ouvre le "
        "journal, Q quitte : la partie est enregistrée à chaque coup.",
        en="Take a card (its number, arrows and Enter, or a click), aim at a pile (arrows or a "
        "click), then press S to put it on or I to lay it beside. The last line always shows "
        "the useful keys, and can be clicked. + and − set the speed, J opens the log, Q quits: "
        "the match is saved at every move.",
    ),
)

TAGLINE = Phrase(
    fr="Une syllabe ou une idée en commun, et la carte est posée.",
    en="Share a syllable or an idea, and the card is down.",
)
VARIANT = Phrase(fr="Variante", en="Variant")
PEOPLE = Phrase(fr="Joueurs", en="People")
BOTS = Phrase(fr="Robots", en="Bots")
LEVEL = Phrase(fr="Niveau", en="Level")
JOKERS = Phrase(fr="Jokers", en="Jokers")
CONTESTS = Phrase(fr="Contestations", en="Contests")
PENALTY = Phrase(fr="Pénalité", en="Penalty")
TURN_TIME = Phrase(fr="Temps par tour", en="Turn time")
CLASSIC = Phrase(fr="classique", en="classic")
NO_LIMIT = Phrase(fr="libre", en="no limit")
JOKER_KINDS = {
    Jokers.EASY: Phrase(fr="faciles", en="easy"),
    Jokers.EXPERT: Phrase(fr="experts", en="expert"),
}
CONTEST_KINDS = {
    Contests.REFEREE: Phrase(fr="arbitre", en="referee"),
    Contests.VOTE: Phrase(fr="vote", en="vote"),
}
ABOUT_VARIANT = {
    Variant.CLASSIC: Phrase(
        fr="Chacun son tour : sur une syllabe commune, ou à côté d'une idée commune.",
        en="In turns: on a shared syllable, or beside a shared idea.",
    ),
    Variant.KID: Phrase(
        fr="Pour les enfants : des mots simples et des jokers faciles.",
        en="For children: simple words and easy jokers.",
    ),
    Variant.PROKO: Phrase(
        fr="En temps réel, tous à la fois, et rien que des idées.",
        en="In real time, everyone at once, and nothing but ideas.",
    ),
    Variant.VIV: Phrase(
        fr="Chacun a une réserve à vider, que les autres peuvent encombrer.",
        en="Each has a reserve to empty, which the others can burden.",
    ),
}
ABOUT = {
    PEOPLE: Phrase(
        fr="À plusieurs, on se passe le clavier et les mains restent cachées. Un seul en PROKO.",
        en="Several people share the keyboard, with hands hidden. Only one in PROKO.",
    ),
    BOTS: Phrase(fr="De 2 à 8 places en tout.", en="From 2 to 8 seats in all."),
    LEVEL: Phrase(
        fr="Facile : distrait. Moyen : enchaîne ses cartes. Difficile : voit tout et calcule.",
        en="Easy is absent-minded, medium makes chains, hard sees everything and plans.",
    ),
    JOKERS: Phrase(
        fr="Un joker facile va partout ; un joker expert vaut le mot que vous annoncez.",
        en="An easy joker goes anywhere; an expert one stands for a word that you announce.",
    ),
    CONTESTS: Phrase(
        fr="Qui tranche quand une idée est contestée.", en="Who decides when an idea is contested."
    ),
    PENALTY: Phrase(fr="Contester à tort coûte une carte.", en="A failed contest costs a card."),
    TURN_TIME: Phrase(
        fr="Le temps écoulé, le tour s'arrête ; les cartes posées restent.",
        en="When it runs out the turn ends, and the cards played stay.",
    ),
    LANGUAGE: Phrase(fr="Les cartes sont en français.", en="The cards are in French."),
}
