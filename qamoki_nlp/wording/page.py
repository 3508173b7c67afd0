"""The text of the web page, of its API's refusals and of `serve`."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("page")


# One for each `$name` of web/page.html.
LABELS = {
    "title": tr("Qamoki: the referee"),
    "tagline": tr("the referee"),
    "other_language": tr("fr"),
    "switch_language": tr("FR : passer en français"),
    "dark_theme": tr("Dark theme"),
    "no_script": tr("This page needs JavaScript."),
    "move": tr("Move to rule on"),
    "no_joker": tr("No joker"),
    "table_card": tr("Card on the table"),
    "announced": tr("Word announced with the joker"),
    "played_card": tr("Card played"),
    "decide": tr("Ask the referee"),
    "answer": tr("The referee's ruling"),
    "welcome": tr("Same syllable? Same idea? Type the two French words, with or without accents."),
    "offline": tr(
        "The referee is not answering. Check that “qamoki serve” still runs, then try again."
    ),
    "standards": tr("Your table's standards"),
    "tolerance": tr("On ideas, the referee is…"),
    "strict": tr("Strict"),
    "normal": tr("Normal"),
    "lenient": tr("Lenient"),
    "strict_sounds": tr("Tell é from è, o from ô…"),
    "recent": tr("This evening's disputes"),
    "forget": tr("Clear the list"),
}

FIELDS = {
    "a": tr("the card on the table"),
    "b": tr("the card played"),
    "via": tr("the announced word"),
    "prefix": tr("the start of the word"),
}
MISSING = tr.coded("missing_parameter", "Please give {field} ({name}).")
OVERSIZED = tr.coded(
    "parameter_too_long", "More than {limit} characters for {field} ({name}): that is too long."
)
NOT_A_CHOICE = tr.coded("not_a_choice", "The parameter {name} must be one of: {choices}.")
HTTP_ERRORS = {
    404: tr.coded("not_found", "There is nothing at this address."),
    405: tr.coded("wrong_method", "This address does not take that method."),
}
NO_KEY = tr.coded(
    "no_key", "The key is missing or has changed. Scan the QR code shown by “qamoki serve --lan”."
)

READY = tr("The referee is waiting at {address}")
ONLY_HERE = tr("Only this computer can reach it. For a phone, start again with --lan.")
SCAN = tr("On a phone on the same network, scan this code or open {address}")
OTHER_ADDRESS = tr("Or else: {address}")
NO_NETWORK = tr("This computer is on no network: connect it to the Wi-Fi, then start again.")
HOW_TO_STOP = tr("Press Ctrl+C to stop.")
