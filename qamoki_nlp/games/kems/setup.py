"""Everything that is agreed before the first deal."""

from msgspec import Struct

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.kems.cards import FULL_PACK, SHORT_PACK
from qamoki_nlp.language import Catalogue

tr = Catalogue("rules")


TABLE_SIZES = (4, 6, 8)
USUAL_TARGET = 5
HIGHEST_TARGET = 21


class Options(Struct, frozen=True):
    target: int = USUAL_TARGET
    cards: int = FULL_PACK
    beginner: bool = False  # front ends point out the partner's sign; the rules are the same

    def check(self, players: int) -> None:
        if players not in TABLE_SIZES:
            raise QamokiError(
                tr.coded(
                    "bad_player_count",
                    "Kem's is for 4, 6 or 8 players in teams of two, not {players}.",
                ),
                players=players,
            )
        if self.cards not in (FULL_PACK, SHORT_PACK):
            raise QamokiError(
                tr.coded("bad_pack", "Kem's is played with 52 or 32 cards, not {cards}."),
                cards=self.cards,
            )
        if self.cards == SHORT_PACK and players > TABLE_SIZES[0]:
            raise QamokiError(
                tr.coded(
                    "pack_too_small", "32 cards are enough for 4 players only, not for {players}."
                ),
                players=players,
            )
        if not 1 <= self.target <= HIGHEST_TARGET:
            raise QamokiError(
                tr.coded("bad_target", "The target is 1 to {highest} points, not {target}."),
                highest=HIGHEST_TARGET,
                target=self.target,
            )


class Setup(Struct, frozen=True):
    seed: int
    players: tuple[Player, ...]  # clockwise, so partners are half the table apart
    options: Options = Options()
