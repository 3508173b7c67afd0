"""What the lobby says."""

from dataclasses import replace

from qamoki_nlp.causes import VERBATIM
from qamoki_nlp.language import Catalogue, Message

tr = Catalogue("lobby")

GAMES = {
    "qamoki": tr("Qamoki"),
    "kems": tr("Kem's"),
    "puzzle": tr("Daily puzzle"),
}
PAGES = {
    "rules": tr("Rules"),
    "story": tr("Story"),
    "review": tr("Review"),
    "record": tr("Record"),
}
ABOUT_PUZZLE = tr("One hand to lay down, the same for everyone.")
PLAY = tr("Play")
PLAY_ALONE = tr("Play against bots")
OPEN = tr("Open a table")
SET_UP = tr("Choose the settings")
JOIN = tr("Join")
WATCH = tr("Watch")
TABLE_OF = tr("{name}'s table · {game}")
GATHERING = tr("{names} · waiting")
UNDER_WAY = tr("{names} · playing")

WAITING_FOR_PLAYERS = tr("Start when everyone is here. Bots take the other seats.")
WAITING_FOR_LEADER = tr("{name} will start the match.")
TEAM = tr("Team {number}")
ABSENT = tr("offline")
DECK = tr("Deck")
ABOUT_DECK = tr("The words on the cards.")
BUILT_IN_DECK = tr("built-in")
ABOUT_PLAYERS = tr("In teams of two. Bots take the empty seats.")
START = tr("Start")
LEAVE = tr("Leave")

AGAIN = tr("Play again")
REOPEN = tr("Change the settings")
STOP = tr("Stop the match")
STEP_AWAY = tr("Let a bot play for me")
TAKE_BACK = tr("Take my seat back")
KEPT_WARM = tr("A bot is playing for you.")
SEATED_NEXT = tr("You will have a seat at the next match.")
CONFIRM_STOP = tr("Stop this match for good, and go back to the settings?")
CONFIRM_LEAVE = tr("Leave the table? A bot will finish the match for you.")
CONFIRM_GIVE_UP = tr("Leave? This match will be lost.")
LATEST_FIRST = tr("The latest first")
MORE = tr("More")

MALFORMED = tr.coded("malformed", "This message cannot be read: {cause}")
TOO_LONG = tr.coded("too_long", "A message has at most {most:,} characters.")
TOO_FAST = tr.coded("too_fast", "Not so fast! Try again in a moment.")
REPEATED = tr.coded("repeated", "This message has already been received.")
HELLO_FIRST = tr.coded("hello_first", "A connection begins with “hello”.")
TOO_MANY_CONNECTIONS = tr.coded(
    "too_many_connections", "The server is full: it takes {most} connections."
)
TOO_MANY_TABLES = tr.coded(
    "too_many_tables", "All {most} tables are in use. Join one, or try again later."
)
TOO_MANY_ONLOOKERS = tr.coded("too_many_onlookers", "This table already has {most} onlookers.")
TABLE_FULL = tr.coded("table_full", "This table already seats {most} people.")
NO_SUCH_TABLE = tr.coded("no_such_table", "This table is not open.")
NO_TABLE = tr.coded("no_table", "You are not at a table.")
ALREADY_SEATED = tr.coded("already_seated", "You are already at a table.")
BAD_NAME = tr.coded(
    "bad_name", "A name has at most {most} ordinary characters, and is not a number."
)
NAME_TAKEN = tr.coded("name_taken", "Someone at this table is already called {name}.")
NOT_LEADER = tr.coded("not_leader", "That is for {name} to do.")
NO_SUCH_SETTING = tr.coded("no_such_setting", "This table has no such setting.")
NO_SUCH_SEAT = tr.coded("no_such_seat", "That seat cannot be chosen.")
NOT_STARTED = tr.coded("not_started", "The match has not begun.")
NOT_NOW = tr.coded("not_now", "That cannot be done now.")
REMOVED = tr.coded("removed", "You have been taken off this table.")
TABLE_CLOSED = tr.coded("table_closed", "The table has closed.")
SEAT_GONE = tr.coded("seat_gone", "Your last table has closed, or gone on without you.")
NOT_SAVED = tr.coded("not_saved", "You can play on, but the server could not save: {cause}")
DAMAGED = tr.coded("damaged_table", "{path} is damaged, and was left as it is: {fault}")
WRONG_PEOPLE = tr("it seats nobody, or too many")
OTHER_ORIGIN = tr.coded("other_origin", "This request comes from another site.")

PLAY_AT = tr("To play: {address}")
RESUMED = tr.plural(
    "{count} table resumes where it stopped.", "{count} tables resume where they stopped."
)
NOT_RESUMED = tr("A table could not be resumed. {cause}")
KEY_NOT_KEPT = tr("Phones will need a new scan if the server restarts. {cause}")


def as_said(code: str | None) -> Message:
    """A refusal whose field `text` is already in the right language."""
    return replace(VERBATIM, code=code)
