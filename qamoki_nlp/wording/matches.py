"""What both games say."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("matches")

TALLY = tr("Games: {games}, of which {finished} ended by the rules. Median turns: {turns:g}.")
WINS = tr.plural(
    "  {side}. {level}: {count} win, {share:.0f}%", "  {side}. {level}: {count} wins, {share:.0f}%"
)
STOCK = tr("stock {count}")
SCORE = tr("Score: {scores}.")
NOT_YET = tr.coded("not_in_lesson", "Not just yet.")
