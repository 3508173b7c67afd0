"""A puzzle small enough to follow: JUDOKA must have its idea before it is covered."""

import datetime

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.games.puzzle.setup import Idea, Setup
from qamoki_nlp.games.puzzle.solver import Step
from qamoki_nlp.language import Phrase
from qamoki_nlp.terms import Link
from tests.games.qamoki.made_up import card

JUDOKA, MELODIE, KARIBOU, KIMONO, TABOULE = range(5)
SETUP = Setup(
    datetime.date(2027, 3, 1),
    (Player("Ana"),),
    (card("ju-do-ka"), card("mé-lo-die")),
    (card("ka-ri-bou"), card("ki-mo-no"), card("ta-bou-lé")),
    (Idea((JUDOKA, KIMONO), True, Phrase("le judo", "judo")), Idea((MELODIE, KIMONO), False)),
    (
        Step(KIMONO, JUDOKA, Link.IDEA),
        Step(KARIBOU, JUDOKA, Link.SYLLABLE),
        Step(TABOULE, KARIBOU, Link.SYLLABLE),
    ),
)
