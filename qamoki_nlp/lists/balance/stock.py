"""Familiar, inoffensive words to top up or mend a deck."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from qamoki_nlp import paths
from qamoki_nlp.bots.qamoki.printing import SYLLABLES_ON_A_CARD, printed_card
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.lexicon.junior import junior_words
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Kind, Status, Word
from qamoki_nlp.lists.decks import read_deck
from qamoki_nlp.lists.word_checks import as_typed
from qamoki_nlp.referee.referee import Referee

FAMILIAR_WORDS = 3_000


class Stock:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    @cached_property
    def candidates(self) -> list[Card]:
        """Words fit for a family game, the most vivid first. Only these may be marked junior."""
        deck = read_deck(paths.shipped("data") / "deck" / "candidates.tsv", self._referee)
        return self._clear(deck.cards)

    @cached_property
    def everything(self) -> list[Card]:
        """The candidates, then the lexicon's best known nouns."""
        words = self._referee.lexicon.familiar(FAMILIAR_WORDS, SYLLABLES_ON_A_CARD)
        nouns = self._referee.lexicon.look_up_all(
            [word.spelling for word in words if word.kind is Kind.NOUN and word.spelling.islower()]
        )
        cards = [printed_card(as_typed(noun), self._referee.strict_sounds) for noun in nouns]
        return [*self.candidates, *new_to(self.candidates, self._clear(cards))]

    @cached_property
    def juniors(self) -> list[Card]:
        """The words that a child knows, of any length, the best known first."""
        lookups = map(as_typed, self._referee.lexicon.look_up_all(junior_words()))
        best_known = sorted(lookups, key=lambda lookup: -lookup.words[0].familiarity)
        strict = self._referee.strict_sounds
        return [printed_card(it, strict, junior=True, any_length=True) for it in best_known]

    def _clear(self, cards: Sequence[Card]) -> list[Card]:
        """The cards that everyone reads alike, even in bare capitals."""
        lookups = self._referee.lexicon.look_up_all([bare(card.word).upper() for card in cards])
        return [
            card
            for card, lookup in zip(cards, lookups, strict=True)
            if lookup.status is Status.KNOWN
            and any(_is_plain(word) for word in lookup.words if word.spelling == card.word)
            and not is_offensive(card.word)
        ]


def new_to(deck: Sequence[Card], cards: Iterable[Card]) -> Iterator[Card]:
    """The cards that are no form of a word of the deck, nor of one another."""
    taken = {bare(form) for card in deck for form in card.forms}
    for card in cards:
        if taken.isdisjoint(forms := list(map(bare, card.forms))):
            taken.update(forms)
            yield card


def _is_plain(word: Word) -> bool:
    lengths = {len(reading.spoken) for reading in word.readings}
    return not word.guessed and lengths == {SYLLABLES_ON_A_CARD}
