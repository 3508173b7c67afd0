"""The text of the web page, of its API's refusals and of `serve`."""

from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Strictness

tr = Catalogue("page")


# What the page shows by itself. It fills in any field.
LABELS = {
    "title": tr("Qamoki: the referee"),
    "other_language": tr("fr"),
    "switch_language": tr("FR : passer en français"),
    "dark_theme": tr("Dark theme"),
    "play": tr("Play"),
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
    "undo": tr("List cleared. Undo"),
    "final_e": tr("Count the final e: to-ma-te"),
    "waiting": tr("The referee is thinking…"),
    "retry": tr("Try again"),
    "fresh": tr("New dispute"),
    "judge_again": tr("Judge by the present standards"),
    "plea": tr("What do they have in common?"),
    "plead": tr("Plead"),
    "table_decides": tr("Let the table decide"),
    "kept": tr("The referee will remember it."),
    "accept": tr("We accept"),
    "refuse": tr("We refuse"),
    "withdraw": tr("Withdraw this ruling"),
    "house": tr("Your words and rulings"),
    "no_house": tr("Nothing yet."),
    "remove": tr("Remove"),
    "new_word": tr("Word to teach the referee"),
    "said": tr("How it is said (optional)"),
    "related": tr("It brings to mind (optional)"),
    "teach": tr("Teach"),
}

# The one answer, before the verdict on each link.
ON_OR_BESIDE = tr("Yes: on it or beside it")
ON = tr("Yes: on it")
BESIDE = tr("Yes: beside it")
NEITHER = tr("No: neither on it nor beside it")
UP_TO_THE_TABLE = tr("The table must decide")
FIRST_LINK_HOLDS = tr("The first link holds")
ONE_LINK_ONLY = tr("Only that link was judged: add the card played for the whole move.")
STRICTNESS = {
    Strictness.STRICT: tr("Strict referee"),
    Strictness.NORMAL: tr("Normal referee"),
    Strictness.LENIENT: tr("Lenient referee"),
}
STRICT_SOUNDS = tr("é is not è")
FINAL_E = tr("final e counted")

FIELDS = {
    "a": tr("the card on the table"),
    "b": tr("the card played"),
    "via": tr("the announced word"),
    "prefix": tr("the start of the word"),
    "word": tr("the word"),
    "say": tr("the pronunciation"),
    "related": tr("what it brings to mind"),
}
MISSING = tr.coded("missing_parameter", "Please give {field}.")
OVERSIZED = tr.coded(
    "parameter_too_long", "More than {limit} characters for {field}: that is too long."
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
