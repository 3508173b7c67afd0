"""The text of the web page, of its API's refusals and of `serve`."""

from qamoki_nlp.language import Phrase

# One for each `$name` of web/page.html.
LABELS = {
    "title": Phrase(fr="Qamoki : l'arbitre", en="Qamoki: the referee"),
    "tagline": Phrase(fr="l'arbitre", en="the referee"),
    "other_language": Phrase(fr="en", en="fr"),
    "switch_language": Phrase(fr="EN: switch to English", en="FR : passer en français"),
    "dark_theme": Phrase(fr="Thème sombre", en="Dark theme"),
    "no_script": Phrase(fr="Cette page a besoin de JavaScript.", en="This page needs JavaScript."),
    "move": Phrase(fr="Coup à arbitrer", en="Move to rule on"),
    "no_joker": Phrase(fr="Sans joker", en="No joker"),
    "table_card": Phrase(fr="Carte sur la table", en="Card on the table"),
    "announced": Phrase(fr="Mot annoncé avec le joker", en="Word announced with the joker"),
    "played_card": Phrase(fr="Carte jouée", en="Card played"),
    "decide": Phrase(fr="Arbitrer", en="Ask the referee"),
    "answer": Phrase(fr="Décision de l'arbitre", en="The referee's ruling"),
    "welcome": Phrase(
        fr="Même syllabe ? Même idée ? Tapez les deux mots, avec ou sans accents.",
        en="Same syllable? Same idea? Type the two French words, with or without accents.",
    ),
    "offline": Phrase(
        fr="L'arbitre ne répond pas. Vérifiez que « qamoki serve » tourne encore, puis réessayez.",
        en="The referee is not answering. Check that “qamoki serve” still runs, then try again.",
    ),
    "standards": Phrase(fr="Les règles de votre table", en="Your table's standards"),
    "tolerance": Phrase(fr="Pour les idées, l'arbitre est…", en="On ideas, the referee is…"),
    "strict": Phrase(fr="Sévère", en="Strict"),
    "normal": Phrase(fr="Normal", en="Normal"),
    "lenient": Phrase(fr="Indulgent", en="Lenient"),
    "strict_sounds": Phrase(fr="Distinguer é et è, o et ô…", en="Tell é from è, o from ô…"),
    "recent": Phrase(fr="Les litiges de la soirée", en="This evening's disputes"),
    "forget": Phrase(fr="Effacer la liste", en="Clear the list"),
}

FIELDS = {
    "a": Phrase(fr="la carte sur la table", en="the card on the table"),
    "b": Phrase(fr="la carte jouée", en="the card played"),
    "via": Phrase(fr="le mot annoncé", en="the announced word"),
    "prefix": Phrase(fr="le début du mot", en="the start of the word"),
}
MISSING = Phrase(fr="Il manque {field} ({name}).", en="Please give {field} ({name}).")
OVERSIZED = Phrase(
    fr="Plus de {limit} caractères pour {field} ({name}) : c'est trop long.",
    en="More than {limit} characters for {field} ({name}): that is too long.",
)
NOT_A_CHOICE = Phrase(
    fr="Le paramètre {name} doit valoir : {choices}.",
    en="The parameter {name} must be one of: {choices}.",
)
NO_KEY = Phrase(
    fr="Il manque la clé, ou elle a changé. Scannez le code QR affiché par « qamoki serve --lan ».",
    en="The key is missing or has changed. Scan the QR code shown by “qamoki serve --lan”.",
)

READY = Phrase(fr="L'arbitre vous attend : {address}", en="The referee is waiting at {address}")
ONLY_HERE = Phrase(
    fr="Seul cet ordinateur y a accès. Pour un téléphone, relancez avec --lan.",
    en="Only this computer can reach it. For a phone, start again with --lan.",
)
SCAN = Phrase(
    fr="Sur un téléphone connecté au même réseau, scannez ce code ou ouvrez {address}",
    en="On a phone on the same network, scan this code or open {address}",
)
OTHER_ADDRESS = Phrase(fr="Autre adresse possible : {address}", en="Or else: {address}")
NO_NETWORK = Phrase(
    fr="Cet ordinateur n'est sur aucun réseau : connectez-le au Wi-Fi, puis relancez.",
    en="This computer is on no network: connect it to the Wi-Fi, then start again.",
)
HOW_TO_STOP = Phrase(fr="Ctrl+C pour arrêter.", en="Press Ctrl+C to stop.")
