"""The cards of a list. A bad row is told, and never stops the others."""

from collections.abc import Collection
from pathlib import Path

from qamoki_cli.printing.lists.listing import tell_what_was_skipped
from qamoki_cli.printing.lists.word_listing import WordListing
from qamoki_cli.printing.output import warn
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Language
from qamoki_nlp.lists.decks import Deck, read_deck
from qamoki_nlp.lists.files.layout import Choices
from qamoki_nlp.lists.files.reading import NO_CHOICES
from qamoki_nlp.lists.word_checks import Flaw
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.wording import decks as wording

ROWS_TOLD = 10
ADVICE = {Flaw.SYLLABLE_COUNT: wording.TO_KEEP_LENGTHS, Flaw.UNLISTED: wording.TO_KEEP_UNLISTED}


def playable_cards(
    path: Path | None, referee: Referee, language: Language, choices: Choices = NO_CHOICES
) -> tuple[Card, ...]:
    """Every card that the list, or else the built-in deck, can give."""
    deck = read_deck(path, referee, choices)
    return usable_cards(deck, WordListing(referee.lexicon, language)) if path else deck.cards


def usable_cards(deck: Deck, words: WordListing, barred: Collection[Flaw] = ()) -> tuple[Card, ...]:
    """The cards with no barred flaw. Each row with a problem is told on standard error."""
    language = words.language
    tell_what_was_skipped(deck.source, language)
    kept = {
        word.row: card for word, card in deck.rows if card and set(barred).isdisjoint(word.flaws)
    }
    flawed = [word for word, _ in deck.rows if word.flaws]
    for word in flawed[:ROWS_TOLD]:
        phrase = wording.IN_ROW if word.row in kept else wording.LEFT_OUT
        warn(phrase.say(language, row=word.row, problem=" ".join(words.problems(word))))
    if len(flawed) > ROWS_TOLD:
        warn(wording.MORE_LEFT_OUT.say(language, count=len(flawed) - ROWS_TOLD))
    for flaw, advice in ADVICE.items():
        if flaw in barred and any(flaw in word.flaws for word in flawed):
            warn(advice.say(language))
    return tuple(kept.values())
