"""What `teach` says."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from qamoki_nlp.language import Catalogue, Language

if TYPE_CHECKING:
    from qamoki_nlp.referee.house import TaughtWord

tr = Catalogue("words")


TAUGHT = tr("The referee has learnt {word}.")
BRINGS_TO_MIND = tr("brings to mind: {words}")
SAID = tr("said: {pronunciation}")
FORGOTTEN = tr("The referee has forgotten {word}.")
NO_WORDS = tr("No taught words. To add one: qamoki teach add WORD")


def details(taught: "TaughtWord", language: Language) -> Iterator[str]:
    if taught.pronunciation:
        yield SAID.say(language, pronunciation=taught.pronunciation)
    if taught.related:
        yield BRINGS_TO_MIND.say(language, words=", ".join(taught.related))
