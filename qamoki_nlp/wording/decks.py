"""What the `deck` commands say."""

from qamoki_nlp.language import Catalogue
from qamoki_nlp.lists.balance.standards import Partnership

tr = Catalogue("decks")


SYLLABLE, IDEA, JUNIOR = Partnership

TITLE = tr("Deck check: {name}")
SIZE = tr("Cards: {words}, {juniors} junior")
RATES = {
    SYLLABLE: tr("Pairs that share a syllable: {rate:g}% (best from {low:g} to {high:g}%)"),
    IDEA: tr("Pairs that share an idea: {rate:g}% (best from {low:g} to {high:g}%)"),
}
PARTNERS = {
    SYLLABLE: tr("Syllable partners"),
    IDEA: tr("Idea partners"),
    JUNIOR: tr("Syllable partners among juniors"),
}
FEWEST = tr("{partners}, fewest for a card: {fewest} ({needed} needed)")
LENGTH = tr("Median length of {games} games between four bots: {turns:g} turns ({needed} needed)")
NO_KID_GAME = tr("QAMOKID would need {needed} junior cards.")
ALL_WELL = tr("✓ No problem: the deck is balanced.")
PROBLEMS = tr.plural("{count} problem:", "{count} problems:")
MORE = tr("… and {count} more: `qamoki deck check FILE --out report.html` gives them all.")

IN_ROW = tr("Row {row}: {problem}")
TOO_SMALL = tr("Four players need at least {needed} words: `qamoki deck new` tops up a list.")
TOO_FEW = {
    SYLLABLE: tr("Too few pairs share a syllable ({rate:g}%): players will often pass."),
    IDEA: tr("Too few pairs share an idea ({rate:g}%): games will drag."),
}
TOO_MANY = {
    SYLLABLE: tr("Too many pairs share a syllable ({rate:g}%): vary the sounds."),
    IDEA: tr("Too many pairs share an idea ({rate:g}%): add words on other themes."),
}
TOO_QUICK = tr("Games are too short ({turns:g} turns): the cards link too easily.")
LACKS = {
    SYLLABLE: tr("{word} lacks syllable partners ({partners} of {needed})."),
    IDEA: tr("{word} lacks idea partners ({partners} of {needed})."),
    JUNIOR: tr("{word} lacks syllable partners among juniors ({partners} of {needed})."),
}
MEND = tr("You could add: {words}.")
NO_MEND = tr("It can still be played with a joker.")
PLAYABLE = tr("✓ The deck can be played.")
CLASS_WORDS = tr("Your words: {kept}, all kept. Junior words added to give them partners: {added}.")
CLASS_LENGTH = tr(
    "Median length of {games} games between four easy bots: {turns:g} turns ({needed} needed)"
)
ALONE = tr("{word} has no partner.")
CLASS_TOO_QUICK = tr(
    "Games are short ({turns:g} turns): a larger --size in `qamoki deck new` lengthens them."
)
PARTNERED = tr("Cards with a syllable partner: {syllable}. With an idea partner: {idea}.")
PAIRS_COMPARED = tr("{percent}% of the pairs…")

SYLLABLE_CHART = tr("Commonest syllables")
SYLLABLE_CAPTION = tr("How many cards hold each syllable.")
PARTNERS_CAPTION = tr("How many cards have each number of partners. The least is {needed}.")

LEFT_OUT = tr("Row {row} is left out: {problem}")
MORE_LEFT_OUT = tr("… and {count} more: `qamoki check words` lists them.")
TRIMMED = tr.plural(
    "{count} card shows only the word of its cell: {read} for {typed}.",
    "{count} cards show only the word of their cell, such as {read} for {typed}.",
)
TO_KEEP_LENGTHS = tr("To keep words of any length: --any-length, or --class for a class's deck.")
TO_KEEP_UNLISTED = tr("To keep an unknown word, teach it to the referee: qamoki teach.")
OWN_WORDS = tr("Your usable words: {given}, with {kept} in the deck")
ON_THEME = tr("Cards on the theme: {count} (any more, and ideas would link too easily)")
SEED = tr("For this deck again: --seed {seed}")
UNBALANCED = tr(
    "No balanced deck of this size was found with these words: this is the best one. "
    "Add the suggested words, or raise --size to leave more choice."
)
PRINTED = tr("Word cards: {words}. Jokers: {jokers}. A4 sheets: {pages}.")
