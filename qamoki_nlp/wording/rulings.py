"""What `rulings` says."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("commands")


RULING = tr("{a} · {b} — {link}: {verdict}")
RULING_ADDED = tr("Ruling added: {ruling}")
RULING_REMOVED = tr("Ruling removed: {ruling}")
NO_RULINGS = tr("No rulings. To add one: qamoki rulings add A B --by idea --verdict accepted")
