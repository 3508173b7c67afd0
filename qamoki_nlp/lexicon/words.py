"""What the lexicon says about a typed text."""

from enum import StrEnum
from typing import NamedTuple

# The least familiarity of a word that a family may know, and of one that it uses.
KNOWN, ORDINARY = 2.0, 2.5


class Status(StrEnum):
    KNOWN = "known"
    AMBIGUOUS = "ambiguous"  # several likely words are spelled so
    GUESSED = "guessed"
    INVALID = "invalid"


class Kind(StrEnum):
    NOUN = "noun"
    ADJECTIVE = "adjective"
    NAME = "name"
    VERB = "verb"
    OTHER = "other"


CARD_KINDS = (Kind.NOUN, Kind.ADJECTIVE, Kind.NAME)


class Reading(NamedTuple):
    """One way to say a word. `spoken` and `written` have one item per syllable."""

    spoken: tuple[str, ...]  # IPA
    written: tuple[str, ...]  # rejoins to the word's spelling
    guess: int = 0  # readings of one guess are variants; a higher number is a rival guess

    @property
    def parts(self) -> tuple[str, ...]:
        """`written` for display. It holds no hyphen, so none can pass for a cut: week, end."""
        return tuple([part.replace("-", " ").strip() for part in self.written])


class Word(NamedTuple):
    spelling: str  # with its accents and its own capitals
    lemma: str
    kind: Kind
    familiarity: float  # Zipf scale: 1 is very rare, 3 is familiar, 6 is everywhere
    readings: tuple[Reading, ...]  # likeliest first, never empty
    listed: bool  # some dictionary, or the table, holds this spelling
    guessed: bool  # its pronunciation was worked out from the spelling
    # Unlisted, or obscure and a slip away from a far commoner word. A phrase of listed words,
    # such as "tarte aux myrtilles", is neither listed nor doubtful.
    doubtful: bool = False


class Lookup(NamedTuple):
    typed: str
    status: Status
    words: tuple[Word, ...]  # the likely words, likeliest first; empty when invalid
    problem: str = ""  # why it is invalid, as a key of `spelling.PROBLEMS`
    article: str = ""  # the leading article that was set aside, in lower case

    @property
    def doubtful(self) -> bool:
        """Whether the text may be a misspelling. `Lexicon.suggestions` tells of what."""
        if not self.words or not self.words[0].doubtful:
            return False
        return all(word.doubtful or word.familiarity < KNOWN for word in self.words)
