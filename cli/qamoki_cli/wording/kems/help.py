"""The rules, as the help screen and line mode give them."""

from qamoki_nlp.language import Phrase

TITLE = Phrase(fr="Règles du Kem's", en="The rules of Kem's")
RULES = (
    (
        Phrase(fr="Le but", en="The goal"),
        Phrase(
            fr="Réunissez un carré, quatre cartes de même valeur, puis prévenez votre partenaire, "
            "en face de vous, par votre signe secret : c'est l'autre qui annonce, jamais celui qui "
            "a le carré. La première équipe à atteindre le score convenu gagne.",
            en="Collect four of a kind, then tell your partner, who sits opposite, with your "
            "secret sign: the call comes from the other, never from the one who holds the cards. "
            "The first team to reach the agreed score wins.",
        ),
    ),
    (
        Phrase(fr="La chasse", en="The hunt"),
        Phrase(
            fr="Tout le monde joue en même temps : posez une carte, puis prenez-en une au centre. "
            "Le plus rapide l'emporte. Quand tous ont passé, ou après six secondes sans échange, "
            "le centre est écarté pour de bon et quatre cartes arrivent. Une valeur écartée ne "
            "fera donc plus de carré. Pioche vide : dernier appel, puis manche nulle.",
            en="Everyone plays at once: put a card down, then take one from the centre. The "
            "quickest gets it. When all have passed, or after six seconds without a swap, the "
            "centre is set aside for good and four cards come. So a rank that was set aside can "
            "no longer be completed. An empty stock brings a last call, then a void round.",
        ),
    ),
    (
        Phrase(fr="Les annonces", en="The calls"),
        Phrase(
            fr="Kem's : votre partenaire a un carré, 1 point. Double Kem's : vous en avez un tous "
            "les deux, 2 points. Contre Kem's : l'adversaire que vous désignez en a un, 1 point. "
            "La première annonce finit la manche ; fausse, elle donne 1 point aux adversaires.",
            en="Kem's: your partner has four of a kind, 1 point. Double Kem's: you both have, 2 "
            "points. Contre Kem's: the rival whom you name has, 1 point. The first call ends the "
            "round; a wrong one gives the other side 1 point.",
        ),
    ),
    (
        Phrase(fr="Les signes", en="The signs"),
        Phrase(
            fr="Tout le monde s'agite, et un signe ressemble à n'importe quel geste. Pendant un "
            "geste, on n'échange pas. Votre partenaire peut rater le vôtre, et les adversaires "
            "finiront par le percer : noyez-le parmi d'autres gestes, changez-en entre deux "
            "manches, puis refaites l'ancien pour attirer un faux Contre.",
            en="Everyone fidgets, and a sign looks like any other gesture. You cannot swap while "
            "you make one. Your partner may miss yours, and rivals will crack it in the end: hide "
            "it among other gestures, change it between rounds, then make the old one to bait a "
            "wrong Contre.",
        ),
    ),
)
KEYS = (
    Phrase(fr="Le clavier et la souris", en="Keyboard and mouse"),
    Phrase(
        fr="1 à 4 : la carte à poser. 5 à 8 : la carte à prendre (sans Maj sur un AZERTY). Espace "
        ": passer. Chaque geste a sa lettre. K : Kem's. D : Double. C : Contre, puis ← → pour "
        "viser et Entrée. P : pause. ↑ ↓ : vitesse. Cartes, touches et adversaires se cliquent. "
        "La partie est enregistrée à chaque coup.",
        en="1 to 4: the card to put down. 5 to 8: the card to take (no Shift on AZERTY). Space: "
        "pass. Each gesture has its letter. K: Kem's. D: Double. C: Contre, then ← → to aim and "
        "Enter. P: pause. ↑ ↓: speed. Cards, keys and rivals can be clicked. The match is saved "
        "at every move.",
    ),
)
