"""What a lobby allows. Times are in milliseconds. docs/play.md states each of these."""

from qamoki_nlp.engine.rules import SECOND

MINUTE = 60 * SECOND

TABLES = 40
PEOPLE = 8  # at a table
ONLOOKERS = 16  # at a table
CONNECTIONS = 256
LONGEST_REQUEST = 2000  # characters
LONGEST_ANSWER = 5000  # bytes
REQUESTS_A_SECOND = 15
REQUESTS_IN_A_BURST = 45

SILENT_CONNECTION = MINUTE
IDLE_TABLE = 30 * MINUTE  # with nobody connected
IDLE_MATCH = 24 * 60 * MINUTE  # the same, with a match to finish
IDLE_WHEN_FULL = 5 * MINUTE  # after which a table gives way to a new one

PATIENCE = MINUTE  # for each move or answer, among several people
CONTEST_WINDOW = 10 * SECOND
ABSENCE = 15 * SECOND  # for which a match waits on someone who is not connected
