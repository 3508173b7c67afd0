"""The variants. Each is one value that holds how it differs from the classic game."""

from enum import StrEnum
from typing import NamedTuple

from qamoki_nlp.terms import Joker


class VariantRules(NamedTuple):
    title: str
    junior_only: bool = False
    jokers: tuple[Joker, ...] = (Joker.SURMOKI, Joker.PASMOKI)
    words_per_joker: int = 22  # of each kind, as in the box: 440 words for 20
    jokers_each: int = 1  # in each deal of a match of several
    expert_jokers: bool = True  # whether they may be chosen
    real_time: bool = False  # no turns: everyone plays at once
    syllables: bool = True  # whether a card may cover another
    set_aside: bool = False  # a card may be traded for two
    reserve: int = 0  # face-up cards before each player, which centre cards may cover
    usual_bots: tuple[str, ...] = ("medium", "medium", "medium")  # against a lone player
    bots_warm_up: int = 0  # turns after which a bot misses no link; 0 is never


class Variant(StrEnum):
    CLASSIC = "classic"
    KID = "kid"
    PROKO = "proko"
    VIV = "viv"

    @property
    def rules(self) -> VariantRules:
        return _RULES[self]


_RULES = {
    Variant.CLASSIC: VariantRules("Qamoki"),
    Variant.KID: VariantRules(
        "QAMOKID",
        junior_only=True,
        jokers=(Joker.SURMOKI,),
        words_per_joker=8,
        jokers_each=2,
        expert_jokers=False,
        usual_bots=("easy", "easy"),
        bots_warm_up=24,
    ),
    Variant.PROKO: VariantRules(
        "QAMOKI-PROKO",
        jokers=(),
        expert_jokers=False,
        real_time=True,
        syllables=False,
        set_aside=True,
    ),
    Variant.VIV: VariantRules("QAMOKI-VIV'", reserve=3),
}
