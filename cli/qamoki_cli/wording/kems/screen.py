"""What the full screen says."""

from qamoki_cli.wording.matches import LANGUAGE
from qamoki_nlp.games.kems.table import Phase
from qamoki_nlp.language import Phrase

ROUND = Phrase(fr="manche {round}", en="round {round}")
PHASES = {
    Phase.CHANGE: Phrase(fr="Les cartes arrivent…", en="Cards are coming…"),
    Phase.HUNT: Phrase(fr="Chasse ouverte", en="The hunt is open"),
    Phase.LAST_CALL: Phrase(fr="Dernier appel !", en="Last call!"),
}
PASSED = Phrase(fr="passe", en="passes")
PARTNER = Phrase(fr="partenaire", en="partner")
YOUR_SIGN = Phrase(fr="Votre signe", en="Your sign")
WITH_PARTNER = Phrase(fr="avec {who}", en="with {who}")
WELCOME = (
    Phrase(fr="Réunissez 4 cartes pareilles.", en="Collect four of a kind."),
    Phrase(fr="Faites alors signe à {who}.", en="Tip off {who} with your sign."),
    Phrase(fr="Guettez les signes des autres.", en="Watch for the others' signs."),
    Phrase(fr="Points à marquer : {target}.", en="First team to {target} wins."),
)
VICTORY = Phrase(fr="★ PARTIE GAGNÉE ★", en="★ MATCH WON ★")
DEFEAT = Phrase(fr="PARTIE PERDUE", en="MATCH LOST")

FIRST_SIGN = Phrase(
    fr="Convenez d'un signe secret avec {who} : la lettre d'un geste, puis Entrée.",
    en="Agree on a secret sign with {who}: a gesture's letter, then Enter.",
)
NEXT_SIGN = Phrase(
    fr="Entrée pour garder votre signe, ou la lettre d'un autre geste pour en changer.",
    en="Enter keeps your sign; another gesture's letter changes it.",
)
NEW_SIGN = Phrase(
    fr="Nouveau signe : {sign}. Refaire l'ancien pourrait attirer un faux Contre…",
    en="New sign: {sign}. Making the old one might bait a wrong Contre…",
)
COUNTERED = Phrase(
    fr="Ils ont peut-être percé votre signe. Changez-en avec la lettre d'un autre geste.",
    en="They may have cracked your sign. Change it with another gesture's letter.",
)
HUNT = Phrase(
    fr="Posez une carte (1 à 4), prenez-en une (5 à 8)… et gardez un œil sur {who}.",
    en="Put a card down (1 to 4), take one (5 to 8)… and keep an eye on {who}.",
)
HOLDING = Phrase(
    fr="Contre quelle carte échanger {card} ? Touches 5 à 8.",
    en="Which card for your {card}? Keys 5 to 8.",
)
GOT_FOUR = Phrase(
    fr="Carré ! Faites votre signe ({key}) : c'est à {who} d'annoncer. Sans réaction, refaites-le.",
    en="Four of a kind! Make your sign ({key}): the call is {who}'s. If nothing comes, repeat it.",
)
LAST_CALL = Phrase(
    fr="La pioche est vide. Sans annonce, la manche sera nulle.",
    en="The stock is empty. Without a call, the round will be void.",
)
SIGN_SEEN = Phrase(
    fr="{who} fait votre signe ! Vite, {key} : {shout}",
    en="{who} is making your sign! Quick, {key}: {shout}",
)
POINTING = Phrase(
    fr="Contre Kem's sur {who} ? Le temps est arrêté.", en="Contre Kem's on {who}? Time is stopped."
)
PAUSED = Phrase(
    fr="Pause. La partie est enregistrée à chaque coup.",
    en="Paused. The match is saved at every move.",
)
PUT_DOWN_FIRST = Phrase(
    fr="Choisissez d'abord la carte à poser : touches 1 à 4.",
    en="Pick the card to put down first: keys 1 to 4.",
)
JUST_CHANGED = Phrase(
    fr="Cette carte vient de changer : rien n'est échangé.",
    en="That card has only just changed: nothing was swapped.",
)
BEATEN = Phrase(fr="Trop tard : {who} a pris {card}.", en="Too late: {who} took {card}.")
DOUBLE_NEEDS_FOUR = Phrase(
    fr="Pour un Double, il vous faut aussi un carré. Kem's, c'est K.",
    en="A Double needs your own four of a kind too. Kem's is K.",
)

PASS = Phrase(fr="Passer", en="Pass")
DEAL = Phrase(fr="Distribuer", en="Deal")
ACCUSE = Phrase(fr="Accuser", en="Accuse")
OTHER_RIVAL = Phrase(fr="Un autre", en="Another")
CANCEL = Phrase(fr="Annuler", en="Cancel")
DEBRIEF = Phrase(fr="Voir les signes", en="See the signs")
NEXT_ROUND = Phrase(fr="Manche", en="Round")
REPLAY = Phrase(fr="relecture", en="replay")

GUIDE = Phrase(fr="manche guidée", en="guided round")
SKIP = Phrase(fr="Sauter le guide", en="Skip the guide")
CONTINUE = Phrase(fr="Continuer", en="Continue")
NOT_YET = Phrase(fr="Pas tout de suite.", en="Not just yet.")
LESSON_SWAP = Phrase(
    fr="Le but : quatre cartes de même valeur. Vous avez deux as (A), et en voici un autre. Posez "
    "une carte inutile (touche 1), puis prenez l'as (touche 6).",
    en="The goal: four cards of one rank. You hold two aces (A), and here is another. Put down a "
    "card that you do not need (key 1), then take the ace (key 6).",
)
LESSON_PASS = Phrase(
    fr="Plus rien d'utile au centre : passez avec Espace. Quand tous ont passé, quatre nouvelles "
    "cartes arrivent.",
    en="Nothing else is of use in the centre: pass with Space. When all have passed, four new "
    "cards come.",
)
LESSON_SWAP_AGAIN = Phrase(
    fr="Guettez le dernier as et prenez-le de la même façon. En vraie partie, tout le monde se "
    "sert en même temps !",
    en="Look out for the last ace and take it the same way. In a real match, everyone grabs at "
    "once!",
)
LESSON_SIGN = Phrase(
    fr="Carré ! Mais c'est à {who}, en face, d'annoncer. Faites-lui votre signe secret : {sign}, "
    "touche {key}.",
    en="Four of a kind! But the call must come from {who}, opposite. Make your secret sign: "
    "{sign}, key {key}.",
)
LESSON_WATCH = Phrase(
    fr="À l'inverse, surveillez {who}. Tout le monde s'agite : attendez votre signe ({sign}), puis "
    "annoncez Kem's avec K.",
    en="Now the other way round: watch {who}. Everyone fidgets, so wait for your sign ({sign}), "
    "then call Kem's with K.",
)
LESSON_CONTRE = Phrase(
    fr="Un adversaire répète toujours le même geste… son signe ? Appuyez sur C, désignez-le avec "
    "← →, puis Entrée.",
    en="One rival keeps making the same gesture… their sign? Press C, point at them with ← →, "
    "then Enter.",
)
MORALS = (
    Phrase(
        fr="Un point ! En vraie partie, {who} peut rater votre signe : il faudra le refaire, au "
        "risque d'être vu.",
        en="A point! In a real match {who} may miss your sign, and you will have to repeat it and "
        "risk being seen.",
    ),
    Phrase(
        fr="Bien vu ! Si vous avez vous aussi un carré à ce moment-là, annoncez Double Kem's avec "
        "D : 2 points.",
        en="Well spotted! If you too have four of a kind at that moment, call Double Kem's with D: "
        "2 points.",
    ),
    Phrase(
        fr="Vous savez tout. Une annonce fausse donne le point aux autres, et eux aussi guettent "
        "votre signe. Place à la vraie partie !",
        en="That is all. A wrong call gives the others the point, and they are watching for your "
        "sign too. On to the real match!",
    ),
)

TAGLINE = Phrase(
    fr="Un carré, un signe discret, et des yeux partout.",
    en="Four of a kind, a sly sign, and eyes everywhere.",
)
SETTINGS = {
    "level": (
        Phrase(fr="Adversaires", en="Rivals"),
        Phrase(
            fr="Facile : lents et distraits. Moyen : attentifs. Difficile : vifs, rusés, et ils "
            "percent vite un signe.",
            en="Easy rivals are slow and absent-minded, medium ones attentive, hard ones quick, "
            "sly and good at cracking signs.",
        ),
    ),
    "players": (
        Phrase(fr="Joueurs", en="Players"),
        Phrase(fr="Vous et des robots, par équipes de deux.", en="You and bots, in teams of two."),
    ),
    "target": (
        Phrase(fr="Points", en="Points"),
        Phrase(
            fr="Le score à atteindre. Une manche dure environ une minute.",
            en="The score to reach. A round lasts about a minute.",
        ),
    ),
    "cards": (
        Phrase(fr="Cartes", en="Cards"),
        Phrase(
            fr="32 cartes, à quatre seulement, font des manches plus courtes.",
            en="32 cards, for four players only, make shorter rounds.",
        ),
    ),
    "speed": (
        Phrase(fr="Vitesse", en="Speed"),
        Phrase(fr="Se règle aussi en jeu, avec ↑ et ↓.", en="↑ and ↓ also set it during play."),
    ),
    "beginner": (
        Phrase(fr="Aide débutant", en="Beginner's aid"),
        Phrase(
            fr="Le signe de votre partenaire est mis en évidence.",
            en="Your partner's sign is highlighted.",
        ),
    ),
    "guide": (
        Phrase(fr="Manche guidée", en="Guided round"),
        Phrase(
            fr="Une minute d'entraînement avant la partie.",
            en="A minute of practice before the match.",
        ),
    ),
    "language": (
        LANGUAGE,
        Phrase(
            fr="Les lettres des gestes suivent la langue.",
            en="The gestures' letters follow the language.",
        ),
    ),
}
