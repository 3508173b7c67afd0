"""Cards as they are printed. They carry their own sounds, so the rules need no dictionary."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from qamoki_nlp.terms import Joker


class Syllable(NamedTuple):
    written: str
    spoken: str  # IPA
    sound: str  # two syllables are the same when this is

    @property
    def letters(self) -> str:
        return self.written.strip("- ")


class Card(Struct, frozen=True, dict=True, omit_defaults=True):
    """A word card, a joker, or a word announced with a joker."""

    word: str
    syllables: tuple[Syllable, ...] = ()
    forms: tuple[str, ...] = ()  # keys that the forms of one word have in common
    junior: bool = False
    joker: Joker | None = None
    other_syllables: tuple[Syllable, ...] = ()  # other ways to say it
    rulings: tuple[tuple[str, bool], ...] = ()  # the table's own: a word, and whether it fits

    @cached_property
    def sounds(self) -> frozenset[str]:
        return frozenset(syllable.sound for syllable in self.syllables + self.other_syllables)

    @property
    def label(self) -> str:
        return self.word.upper()

    @property
    def pieces(self) -> list[str]:
        """The label, cut into its syllables."""
        return [s.letters.upper() for s in self.syllables] or [self.label]

    def shares_syllable(self, other: "Card") -> bool:
        """Whether either may cover the other. A ruling of the table comes first."""
        ruling = self.ruling_on(other) if self.rulings or other.rulings else None
        return not self.sounds.isdisjoint(other.sounds) if ruling is None else ruling

    def ruling_on(self, other: "Card") -> bool | None:
        return dict(self.rulings).get(other.word, dict(other.rulings).get(self.word))

    def shared_letters(self, other: "Card") -> tuple[str, str] | None:
        """A shared syllable, as each of the two cards spells it."""
        for mine in self.syllables + self.other_syllables:
            for theirs in other.syllables + other.other_syllables:
                if mine.sound == theirs.sound:
                    return mine.letters.lower(), theirs.letters.lower()
        return None

    def is_form_of(self, other: "Card") -> bool:
        return not set(self.forms).isdisjoint(other.forms)


SURMOKI = Card("Surmoki", joker=Joker.SURMOKI)
PASMOKI = Card("Pasmoki", joker=Joker.PASMOKI)
JOKER_CARDS = {Joker.SURMOKI: SURMOKI, Joker.PASMOKI: PASMOKI}
