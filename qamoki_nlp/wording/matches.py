"""What both games say about saves, simulations, keys and menus."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("matches")


SAVED = tr("Match saved. To continue it: qamoki resume {path}")
TO_REPLAY = tr("To watch the match again: qamoki replay {path}")
TALLY = tr("Games: {games}, of which {finished} ended by the rules. Median turns: {turns:g}.")
WINS = tr("  {side}. {level}: {wins} won, {share:.0f}%")
CLOSE = tr("↑ ↓ scroll · Esc close")

STOCK = tr("stock {count}")
TOO_SMALL = tr("Enlarge the window to at least {width}×{height}. The match is waiting.")
ENTER = tr("Enter")
ESCAPE = tr("Esc")
SPACE = tr("Space")
HOME = tr("Home")
END = tr("End")
PAUSE = tr("Pause")
GO_ON = tr("Go on")
FASTER = tr("Faster")
SLOWER = tr("Slower")
HELP = tr("Help")
QUIT = tr("Quit")
AGAIN = tr("New match")
AUTOPLAY = tr("Play")
START = tr.coded("start", "Play")
MENU_KEYS = tr("↑ ↓ choose   ← → change")
WITH = tr("on")
WITHOUT = tr("off")
LANGUAGE = tr("Language")
PAGE_DOWN = tr("PgDn")
