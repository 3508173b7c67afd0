"""What `rulings` says."""

from typing import TYPE_CHECKING

from qamoki_nlp.language import Catalogue, Language

if TYPE_CHECKING:
    from qamoki_nlp.referee.house import Ruling

tr = Catalogue("commands")


RULING = tr("{a} · {b} — {link}: {verdict}")
RULING_ADDED = tr("Ruling added: {ruling}")
RULING_REMOVED = tr("Ruling removed: {ruling}")
NO_RULINGS = tr("No rulings. To add one: qamoki rulings add A B --by idea --verdict accepted")


def described(ruling: "Ruling", language: Language) -> str:
    from qamoki_nlp.wording.verdicts import LINK_VERDICTS, LINKS

    link, verdict = LINKS[ruling.link].say(language).lower(), LINK_VERDICTS[ruling.verdict]
    return RULING.say(language, a=ruling.a, b=ruling.b, link=link, verdict=verdict)
