"""What `teach` says."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("words")


TAUGHT = tr("The referee has learnt {word}.")
BRINGS_TO_MIND = tr("brings to mind: {words}")
SAID = tr("said: {pronunciation}")
FORGOTTEN = tr("The referee has forgotten {word}.")
NO_WORDS = tr("No taught words. To add one: qamoki teach add WORD")
