"""What the `deck` commands say."""

from qamoki_nlp.language import Language, Phrase
from qamoki_nlp.lists.balance.standards import Partnership

SYLLABLE, IDEA, JUNIOR = Partnership

TITLE = Phrase(fr="Vérification du paquet : {name}", en="Deck check: {name}")
SIZE = Phrase(fr="Cartes : {words}, dont {juniors} junior", en="Cards: {words}, {juniors} junior")
RATES = {
    SYLLABLE: Phrase(
        fr="Paires qui partagent une syllabe : {rate} % (idéal : de {low} à {high} %)",
        en="Pairs that share a syllable: {rate}% (best from {low} to {high}%)",
    ),
    IDEA: Phrase(
        fr="Paires qui partagent une idée : {rate} % (idéal : de {low} à {high} %)",
        en="Pairs that share an idea: {rate}% (best from {low} to {high}%)",
    ),
}
PARTNERS = {
    SYLLABLE: Phrase(fr="Partenaires de syllabe", en="Syllable partners"),
    IDEA: Phrase(fr="Partenaires d'idée", en="Idea partners"),
    JUNIOR: Phrase(fr="Partenaires de syllabe entre juniors", en="Syllable partners among juniors"),
}
FEWEST = Phrase(
    fr="{partners}, minimum par carte : {fewest} (il en faut {needed})",
    en="{partners}, fewest for a card: {fewest} ({needed} needed)",
)
LENGTH = Phrase(
    fr="Durée médiane de {games} parties à quatre robots : {turns} tours (il en faut {needed})",
    en="Median length of {games} games between four bots: {turns} turns ({needed} needed)",
)
NO_KID_GAME = Phrase(
    fr="Il faudrait {needed} cartes junior pour jouer à QAMOKID.",
    en="QAMOKID would need {needed} junior cards.",
)
ALL_WELL = Phrase(
    fr="✓ Aucun problème : le paquet est équilibré.", en="✓ No problem: the deck is balanced."
)
PROBLEMS = (Phrase("{0} problème :", "{0} problem:"), Phrase("{0} problèmes :", "{0} problems:"))
MORE = Phrase(
    fr="… et {count} de plus : « qamoki deck check FICHIER --out rapport.html » les donne tous.",
    en="… and {count} more: `qamoki deck check FILE --out report.html` gives them all.",
)

IN_ROW = Phrase(fr="Ligne {row} : {problem}", en="Row {row}: {problem}")
TOO_SMALL = Phrase(
    fr="Il faut au moins {needed} mots pour quatre joueurs : "
    "« qamoki deck new » complète une liste.",
    en="Four players need at least {needed} words: `qamoki deck new` tops up a list.",
)
TOO_FEW = {
    SYLLABLE: Phrase(
        fr="Trop peu de paires partagent une syllabe ({rate} %) : les joueurs passeront souvent.",
        en="Too few pairs share a syllable ({rate}%): players will often pass.",
    ),
    IDEA: Phrase(
        fr="Trop peu de paires partagent une idée ({rate} %) : les parties vont traîner.",
        en="Too few pairs share an idea ({rate}%): games will drag.",
    ),
}
TOO_MANY = {
    SYLLABLE: Phrase(
        fr="Trop de paires partagent une syllabe ({rate} %) : variez les sons.",
        en="Too many pairs share a syllable ({rate}%): vary the sounds.",
    ),
    IDEA: Phrase(
        fr="Trop de paires partagent une idée ({rate} %) : ajoutez des mots d'autres thèmes.",
        en="Too many pairs share an idea ({rate}%): add words on other themes.",
    ),
}
TOO_QUICK = Phrase(
    fr="Les parties sont trop courtes ({turns} tours) : les cartes se lient trop facilement.",
    en="Games are too short ({turns} turns): the cards link too easily.",
)
LACKS = {
    SYLLABLE: Phrase(
        fr="{word} manque de partenaires de syllabe ({partners} sur {needed}).",
        en="{word} lacks syllable partners ({partners} of {needed}).",
    ),
    IDEA: Phrase(
        fr="{word} manque de partenaires d'idée ({partners} sur {needed}).",
        en="{word} lacks idea partners ({partners} of {needed}).",
    ),
    JUNIOR: Phrase(
        fr="{word} manque de partenaires de syllabe entre juniors ({partners} sur {needed}).",
        en="{word} lacks syllable partners among juniors ({partners} of {needed}).",
    ),
}
MEND = Phrase(fr="Vous pourriez ajouter : {words}.", en="You could add: {words}.")
NO_MEND = Phrase(fr="Mieux vaut le remplacer.", en="It is best replaced.")

SYLLABLE_CHART = Phrase(fr="Syllabes les plus fréquentes", en="Commonest syllables")
SYLLABLE_CAPTION = Phrase(
    fr="Nombre de cartes qui portent chaque syllabe.", en="How many cards hold each syllable."
)
PARTNERS_CAPTION = Phrase(
    fr="Nombre de cartes selon leur nombre de partenaires. Il en faut {needed}.",
    en="How many cards have each number of partners. The least is {needed}.",
)

LEFT_OUT = Phrase(fr="Ligne {row} écartée : {problem}", en="Row {row} is left out: {problem}")
MORE_LEFT_OUT = Phrase(
    fr="… et {count} de plus : « qamoki check words » les détaille.",
    en="… and {count} more: `qamoki check words` lists them.",
)
TO_KEEP_LENGTHS = Phrase(
    fr="Pour garder les mots de toute longueur : --any-length.",
    en="To keep words of any length: --any-length.",
)
TO_KEEP_UNLISTED = Phrase(
    fr="Pour garder un mot inconnu, apprenez-le à l'arbitre : qamoki teach.",
    en="To keep an unknown word, teach it to the referee: qamoki teach.",
)
OWN_WORDS = Phrase(
    fr="Vos mots utilisables : {given}, dont {kept} dans le paquet",
    en="Your usable words: {given}, with {kept} in the deck",
)
ON_THEME = Phrase(
    fr="Cartes du thème : {count} (davantage, et les idées se lieraient trop facilement)",
    en="Cards on the theme: {count} (any more, and ideas would link too easily)",
)
SEED = Phrase(
    fr="Pour retrouver ce paquet : --seed {seed}", en="For this deck again: --seed {seed}"
)
UNBALANCED = Phrase(
    fr="Aucun paquet équilibré de cette taille n'a été trouvé avec ces mots : voici le meilleur. "
    "Retirez les mots signalés, ou changez --size pour laisser plus de choix.",
    en="No balanced deck of this size was found with these words: this is the best one. "
    "Remove the flagged words, or change --size to leave more choice.",
)
PRINTED = Phrase(
    fr="Cartes de mots : {words}. Jokers : {jokers}. Feuilles A4 : {pages}.",
    en="Word cards: {words}. Jokers: {jokers}. A4 sheets: {pages}.",
)


def number(value: float, language: Language) -> str:
    return f"{value:g}".replace(".", "," if language == Language.FR else ".")
