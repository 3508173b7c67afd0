"""Cards as they are printed. They carry their own sounds, so the rules need no dictionary."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from qamoki_nlp.terms import Joker


class Syllable(NamedTuple):
    written: str
    spoken: str  # IPA
    sound: str  # two syllables are the same when this is


class Card(Struct, frozen=True, dict=True, omit_defaults=True):
    """A word card, a joker, or a word announced with a joker."""

    word: str
    syllables: tuple[Syllable, ...] = ()
    forms: tuple[str, ...] = ()  # keys that the forms of one word have in common
    junior: bool = False
    joker: Joker | None = None
    other_syllables: tuple[Syllable, ...] = ()  # an announced word may be said in several ways

    @cached_property
    def sounds(self) -> frozenset[str]:
        return frozenset(syllable.sound for syllable in self.syllables + self.other_syllables)

    @property
    def label(self) -> str:
        return self.word.upper()

    @property
    def pieces(self) -> list[str]:
        """The label, cut into its syllables."""
        return [s.written.upper().strip("- ") for s in self.syllables] or [self.label]

    def shared_with(self, other: "Card") -> Syllable | None:
        return next(
            (s for s in self.syllables + self.other_syllables if s.sound in other.sounds), None
        )

    def is_form_of(self, other: "Card") -> bool:
        return not set(self.forms).isdisjoint(other.forms)


SURMOKI = Card("Surmoki", joker=Joker.SURMOKI)
PASMOKI = Card("Pasmoki", joker=Joker.PASMOKI)
