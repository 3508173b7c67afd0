"""Decks for the games."""

import csv
from pathlib import Path

from qamoki_nlp import paths
from qamoki_nlp.bots.qamoki.printing import printed_card
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.referee.referee import Referee


def load_deck(path: Path | None, referee: Referee) -> tuple[Card, ...]:
    """The word cards of a deck file, or of the built-in deck. No word comes twice."""
    with (path or paths.shipped("data") / "deck" / "deck.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    lookups = referee.lexicon.look_up_all([row["word"] for row in rows])
    cards = (
        printed_card(lookup, referee.strict_sounds, junior=row["junior"] == "yes")
        for row, lookup in zip(rows, lookups, strict=True)
    )
    return tuple({card.word: card for card in cards}.values())
