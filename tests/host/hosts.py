"""Hosts for tables laid out by hand."""

from msgspec.structs import replace

from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.host.game import NO_HOUSE
from qamoki_nlp.host.host import Host
from qamoki_nlp.host.kems.game import KemsGame
from qamoki_nlp.host.qamoki.game import QamokiGame
from tests.games.kems.tables import hunting
from tests.games.qamoki.tables import KNOWLEDGE


def qamoki_game(match, knowledge=KNOWLEDGE, store=NO_HOUSE):
    game = QamokiGame(match, store)
    game.knowledge = knowledge
    return game


def hosted(table, patience=None, store=NO_HOUSE):
    return Host(qamoki_game(table.match, store=store), patience)


class Puppets(KemsGame):
    """Seat 0 is the one person. The test plays the other seats, through `hands`."""

    def __init__(self, runner):
        self.hands = runner
        super().__init__(runner.match)
        self.people, self.open_seat = (0,), 0

    def runner(self):
        return self.hands


def kems_host(*arguments, **options):
    return Host(Puppets(hunting(*arguments, **options)))


def with_people(rules):
    """A new match by the same rules, with a person in every seat."""
    players = tuple(Player(f"Joueuse {seat}") for seat in range(len(rules.setup.players)))
    return Match(type(rules)(replace(rules.setup, players=players)))
