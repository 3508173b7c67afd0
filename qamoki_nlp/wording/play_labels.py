"""The labels of the screens of /play. The browser fills in their fields."""

from qamoki_nlp.language import Catalogue

tr = Catalogue("play_labels")

UNREACHABLE = tr(
    "The games cannot be reached. Trying again: check that “qamoki serve” runs, "
    "and turn off any VPN or proxy."
)

LABELS = {
    "title": tr("Qamoki: play"),
    "other_language": tr("fr"),
    "switch_language": tr("FR : passer en français"),
    "dark_theme": tr("Dark theme"),
    "reconnecting": tr("Connection lost. Trying again: your seat is kept."),
    "still_lost": tr(
        "Still no answer. Check that “qamoki serve” runs and that you are on its network, "
        "or scan its code again."
    ),
    "menu": tr("Menu"),
    "close": tr("Close"),
    "cancel": tr("Cancel"),
    # The lobby
    "your_name": tr("Your name"),
    "name_needed": tr("to play with others"),
    "open_tables": tr("Open tables"),
    "games": tr("Games"),
    "referee": tr("The referee"),
    "players": tr("Players"),
    "you": tr("you"),
    "leader": tr("runs the table"),
    "sit": tr("Change places with {name}"),
    "remove": tr("Remove {name} from the table"),
    "confirm_remove": tr("Remove {name} from the table?"),
    "removing": tr("Remove"),
    "invite": tr("To join from another phone, scan this code."),
    "settings": tr("Settings"),
    "more_settings": tr("More settings"),
    # A match
    "story": tr("The match so far"),
    "cards": tr("Cards:"),
    "points": tr("Points:"),
    "copy": tr("Copy the result"),
    "copied": tr("Copied."),
    # Qamoki
    "fresh": tr("just played"),
    "disputed": tr("in question"),
    "waiting": tr("not playable yet"),
    "over": tr("on top of {word}"),
    "piles": tr("piles {count}"),
    "stuck": tr("stuck"),
    "pick_card_first": tr("Pick one of your cards first."),
    "pick_pile": tr("{card}: now tap a pile."),
    "pick_link": tr("{card} and {target}: what links them?"),
    "pick_cover": tr("Pick the card that will cover your joker."),
    "blank_word": tr("Your word"),
    "blank_text": tr("What they have in common"),
    "no_plea": tr("No plea"),
    "give_up": tr("Give up this puzzle?"),
    # Kem's
    "hand": tr("Your hand"),
    "centre": tr("The centre"),
    "pass": tr("Pass"),
    "pick_rival": tr("Who has four of a kind?"),
    "card_gone": tr("Too late: that card is gone."),
    "took": tr("took {card}"),
    "gave": tr("put down {card}"),
    "spades": tr("{rank} of spades"),
    "hearts": tr("{rank} of hearts"),
    "diamonds": tr("{rank} of diamonds"),
    "clubs": tr("{rank} of clubs"),
}
