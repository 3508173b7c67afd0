"""What both games say about saves, simulations, keys and menus."""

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

STOCK = Phrase(fr="pioche {count}", en="stock {count}")
TOO_SMALL = Phrase(
    fr="Agrandissez la fenêtre : {width}×{height} au moins. La partie attend.",
    en="Enlarge the window to at least {width}×{height}. The match is waiting.",
)
ENTER = Phrase(fr="Entrée", en="Enter")
ESCAPE = Phrase(fr="Échap", en="Esc")
SPACE = Phrase(fr="Espace", en="Space")
HOME = Phrase(fr="Début", en="Home")
END = Phrase(fr="Fin", en="End")
PAUSE = Phrase(fr="Pause", en="Pause")
GO_ON = Phrase(fr="Reprendre", en="Go on")
FASTER = Phrase(fr="Plus vite", en="Faster")
SLOWER = Phrase(fr="Moins vite", en="Slower")
HELP = Phrase(fr="Aide", en="Help")
QUIT = Phrase(fr="Quitter", en="Quit")
AGAIN = Phrase(fr="Nouvelle partie", en="New match")
AUTOPLAY = Phrase(fr="Lecture", en="Play")
START = Phrase(fr="Jouer", en="Play")
MENU_KEYS = Phrase(fr="↑ ↓ choisir   ← → changer", en="↑ ↓ choose   ← → change")
WITH = Phrase(fr="avec", en="on")
WITHOUT = Phrase(fr="sans", en="off")
LANGUAGE = Phrase(fr="Langue", en="Language")
PAGE_DOWN = Phrase(fr="Page ↓", en="PgDn")
