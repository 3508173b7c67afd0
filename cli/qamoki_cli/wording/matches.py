"""What both games say about saves and simulations."""

from qamoki_nlp.language import Phrase

SAVED = Phrase(
    fr="Partie enregistrée. Pour la reprendre : qamoki resume {path}",
    en="Match saved. To continue it: qamoki resume {path}",
)
TO_REPLAY = Phrase(
    fr="Pour revoir la partie : qamoki replay {path}",
    en="To watch the match again: qamoki replay {path}",
)
TALLY = Phrase(
    fr="Parties : {games}, dont {finished} finies selon les règles. Tours (médiane) : {turns:g}.",
    en="Games: {games}, of which {finished} ended by the rules. Median turns: {turns:g}.",
)
WINS = Phrase(
    fr="  {side}. {level} : {wins} victoire(s), {share:.0f} %",
    en="  {side}. {level}: {wins} won, {share:.0f}%",
)
CLOSE = Phrase(fr="↑ ↓ défiler · Échap fermer", en="↑ ↓ scroll · Esc close")
