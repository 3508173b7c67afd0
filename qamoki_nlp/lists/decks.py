"""Any list of words as a deck of cards."""

from itertools import islice
from pathlib import Path
from typing import NamedTuple

from qamoki_nlp import paths
from qamoki_nlp.bots.qamoki.printing import SYLLABLES_ON_A_CARD, printed_card
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.setup import Options, Setup, Variant
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lists.cuts import with_cuts
from qamoki_nlp.lists.files.headings import FLAGS, Role
from qamoki_nlp.lists.files.layout import Choices
from qamoki_nlp.lists.files.reading import NO_CHOICES, WordList, read_list
from qamoki_nlp.lists.word_checks import CheckedWord, Flaw, check_words
from qamoki_nlp.referee.referee import Referee

tr = Catalogue("decks")


LARGEST_DECK = 5_000


class DeckRow(NamedTuple):
    word: CheckedWord
    card: Card | None  # None for a row that is no word, or that repeats one


class Deck(NamedTuple):
    source: WordList
    rows: tuple[DeckRow, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(row.card for row in self.rows if row.card)

    @property
    def is_for_a_class(self) -> bool:
        """Junior cards only, of many lengths: no imitation of the box."""
        cards = self.cards
        odd = sum(len(card.syllables) != SYLLABLES_ON_A_CARD for card in cards)
        return all(card.junior for card in cards) and 4 * odd > len(cards)


def built_in_deck() -> Path:
    return paths.shipped("data") / "deck" / "deck.tsv"


def load_deck(path: Path | None, referee: Referee) -> tuple[Card, ...]:
    """The word cards of a list, or of the built-in deck. `read_deck` tells what was left out."""
    return read_deck(path, referee).cards


def read_deck(
    path: Path | None,
    referee: Referee,
    choices: Choices = NO_CHOICES,
    syllables: int | None = None,
    all_junior: bool = False,
) -> Deck:
    """With `syllables`, a word of another length has a flaw, but is still a card."""
    source = read_list(path or built_in_deck(), referee.lexicon, choices=choices)
    if any(islice(source.entries(), LARGEST_DECK, None)):
        raise QamokiError(
            tr.coded("deck_too_large", "Cannot use {name}: a deck has at most {most:,} rows."),
            name=source.name,
            most=LARGEST_DECK,
        )
    words = list(check_words(source, referee.lexicon, syllables))

    def printed(any_length: bool) -> Deck:
        return Deck(source, tuple(_deck_row(it, referee, all_junior, any_length) for it in words))

    # A class reads pia-no and bou-lan-ge-rie, where the box would make three syllables of them.
    deck = printed(any_length=False)
    return printed(any_length=True) if deck.is_for_a_class else deck


def of_any_length(deck: Deck) -> Deck:
    rows = (DeckRow(word._replace(flaws=_but_length(word.flaws)), card) for word, card in deck.rows)
    return deck._replace(rows=tuple(rows))


def with_jokers(words: tuple[Card, ...], junior: bool = False) -> tuple[Card, ...]:
    """The cards of a classic match, or of QAMOKID."""
    return Setup(0, (), Options(Variant.KID if junior else Variant.CLASSIC), words).cards


def _deck_row(word: CheckedWord, referee: Referee, all_junior: bool, any_length: bool) -> DeckRow:
    if Flaw.INVALID in word.flaws or Flaw.DUPLICATE in word.flaws:
        return DeckRow(word, None)
    lookup = word.lookup
    if cuts := word.entry.cell(Role.CUTS).strip():
        # The deck's author has counted the syllables.
        cut = with_cuts(lookup, cuts, referee.lexicon)
        word = word._replace(flaws=_but_length(word.flaws) if cut else (*word.flaws, Flaw.CUTS))
        lookup = cut or lookup
    junior = all_junior or FLAGS.get(bare(word.entry.cell(Role.JUNIOR)))
    card = printed_card(lookup, referee.strict_sounds, bool(junior), any_length=any_length)
    if junior is None:
        word = word._replace(flaws=(*word.flaws, Flaw.JUNIOR_MARK))
    elif junior and is_offensive(card.word):
        word = word._replace(flaws=(*word.flaws, Flaw.NOT_FOR_CHILDREN))
    return DeckRow(word, card)


def _but_length(flaws: tuple[Flaw, ...]) -> tuple[Flaw, ...]:
    return tuple(flaw for flaw in flaws if flaw is not Flaw.SYLLABLE_COUNT)
