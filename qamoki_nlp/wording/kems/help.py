"""The rules, as the help screen and line mode give them."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("kems")


RULES = (
    (
        tr("The goal"),
        tr(
            "Collect four of a kind, then tell your partner, who sits opposite, with your "
            "secret sign: the call comes from the other, never from the one who holds the cards. "
            "The first team to reach the agreed score wins."
        ),
    ),
    (
        tr("The hunt"),
        tr(
            "Everyone plays at once: put a card down, then take one from the centre. The "
            "quickest gets it. When all have passed, or after six seconds without a swap, the "
            "centre is set aside for good and four cards come. So a rank that was set aside can "
            "no longer be completed. An empty stock brings a last call, then a void round."
        ),
    ),
    (
        tr("The calls"),
        tr(
            "Kem's: your partner has four of a kind, 1 point. Double Kem's: you both have, 2 "
            "points. Contre Kem's: the rival whom you name has, 1 point. The first call ends the "
            "round; a wrong one gives the other side 1 point."
        ),
    ),
    (
        tr("The signs"),
        tr(
            "Everyone fidgets, and a sign looks like any other gesture. You cannot swap while "
            "you make one. Your partner may miss yours, and rivals will crack it in the end: hide "
            "it among other gestures, change it between rounds, then make the old one to bait a "
            "wrong Contre."
        ),
    ),
)
