"""The cards of a list. A bad row is told, and never stops the others."""

from collections.abc import Collection
from pathlib import Path

from qamoki_cli.printing.lists.listing import tell_what_was_skipped
from qamoki_cli.printing.lists.word_listing import WordListing
from qamoki_cli.printing.output import warn
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Language
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lists.decks import Deck, read_deck
from qamoki_nlp.lists.files.cells import words_in
from qamoki_nlp.lists.files.layout import Choices
from qamoki_nlp.lists.files.reading import NO_CHOICES
from qamoki_nlp.lists.word_checks import CheckedWord, Flaw
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.wording import decks as wording
from qamoki_nlp.wording.words import quoted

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
    rows = [
        (word, card if set(barred).isdisjoint(word.flaws) else None) for word, card in deck.rows
    ]
    trimmed = [word for word, card in rows if card and _is_trimmed(word)]
    if trimmed:
        typed = quoted(trimmed[0].entry.typed[0], language)
        read = quoted(trimmed[0].lookup.words[0].spelling, language)
        warn(wording.TRIMMED.say(language, count=len(trimmed), typed=typed, read=read))
    flawed = [(word, card) for word, card in rows if word.flaws]
    for word, card in flawed[:ROWS_TOLD]:
        phrase = wording.IN_ROW if card else wording.LEFT_OUT
        warn(phrase.say(language, row=word.entry.row, problem=" ".join(words.problems(word))))
    if len(flawed) > ROWS_TOLD:
        warn(wording.MORE_LEFT_OUT.say(language, count=len(flawed) - ROWS_TOLD))
    for flaw, advice in ADVICE.items():
        if flaw in barred and any(flaw in word.flaws for word, _ in flawed):
            warn(advice.say(language))
    return tuple(card for _, card in rows if card)


def _is_trimmed(word: CheckedWord) -> bool:
    """Whether the card leaves out a part of its cell, other than another word."""
    (typed,) = word.entry.typed
    return bare(typed) != bare(word.lookup.words[0].spelling) and len(words_in(typed)) == 1
