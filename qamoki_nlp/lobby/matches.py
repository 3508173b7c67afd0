"""Making the matches of a lobby. Tables with the same cards share what their bots know."""

import datetime
import secrets
from collections import deque
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.bots.qamoki.seating import referee_for
from qamoki_nlp.engine.rules import Player
from qamoki_nlp.engine.saves import Save
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.setup import USUAL_ROUNDS, Options
from qamoki_nlp.host import tables
from qamoki_nlp.host.game import Game, HouseStore
from qamoki_nlp.host.qamoki.game import QamokiGame
from qamoki_nlp.language import Language
from qamoki_nlp.lists.decks import load_deck
from qamoki_nlp.lobby.menus import BUILT_IN, KemsTableMenu, QamokiTableMenu, TableMenu
from qamoki_nlp.lobby.requests import Value
from qamoki_nlp.referee.house import House, Ruling, TaughtWord
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Strictness

SEED_BITS = 63  # too many to find the other hands by trying each seed against one's own
DECKS_KEPT = 4


class Rulebook(NamedTuple):
    """How the tables of Qamoki are refereed, and the decks that they may choose by name."""

    strictness: Strictness = Strictness.NORMAL
    strict_sounds: bool = False
    final_e: bool = False
    decks: Mapping[str, Sequence[Card]] = {}


class Matches:
    def __init__(self, rulebook: Rulebook, house: HouseStore) -> None:
        self._house, self._decks = house, rulebook.decks
        self._options = Options(
            strictness=rulebook.strictness,
            strict_sounds=rulebook.strict_sounds,
            final_e=rulebook.final_e,
            rounds=USUAL_ROUNDS,
        )
        self._referee = lru_cache(DECKS_KEPT)(_referee)
        self._built_in = lru_cache(DECKS_KEPT)(lambda referee: load_deck(None, referee))
        self._knowledge = lru_cache(DECKS_KEPT)(self._new_knowledge)
        self._puzzle = lru_cache(1)(tables.new_puzzle)
        self._unstudied: deque[tuple[DeckKnowledge, str]] = deque()

    def menu(
        self, game: str, people: int, chosen: Mapping[str, Value], language: Language
    ) -> TableMenu:
        menu: TableMenu = (
            KemsTableMenu(people, language)
            if game == "kems"
            else QamokiTableMenu(self._options, list(self._decks), people, language)
        )
        for name, value in chosen.items():
            menu.choose(name, value)
        return menu

    def new(self, menu: TableMenu, players: Sequence[Player]) -> Game[Any]:
        seed = secrets.randbits(SEED_BITS)
        if isinstance(menu, KemsTableMenu):
            return tables.new_kems(seed, players, menu.options())
        options, deck = menu.options(), menu.values()["deck"]
        referee = self._referee_for(options)
        cards = self._built_in(referee) if deck == BUILT_IN else self._decks[deck]
        return self._shared(tables.new_qamoki(seed, players, options, cards, referee, self._house))

    def puzzle(self) -> Game[Any]:
        return self._puzzle(datetime.date.today()).again(0)

    def resumed(self, save: Save) -> Game[Any]:
        game = tables.open_save(save, self._house)
        return self._shared(game) if isinstance(game, QamokiGame) else game

    def study(self) -> bool:
        """Work out one card's ideas, so that no bot has to in mid-match. False if none is left."""
        if not self._unstudied:
            return False
        knowledge, word = self._unstudied.popleft()
        knowledge.partners(word)
        return True

    def _shared(self, game: QamokiGame) -> QamokiGame:
        game.referee = self._referee_for(game.setup.options)
        game.knowledge = self._knowledge(game.referee, game.setup.words)
        return game

    def _new_knowledge(self, referee: Referee, words: tuple[Card, ...]) -> DeckKnowledge:
        knowledge = DeckKnowledge(referee, words)
        self._unstudied = deque((knowledge, card.word) for card in words)
        return knowledge

    def _referee_for(self, options: Options) -> Referee:
        house = self._house.load()
        judging = Options(
            strictness=options.strictness,
            strict_sounds=options.strict_sounds,
            final_e=options.final_e,
        )
        return self._referee(judging, house.words, house.rulings)


def _referee(
    options: Options, words: tuple[TaughtWord, ...], rulings: tuple[Ruling, ...]
) -> Referee:
    return referee_for(options, House(words, rulings))
