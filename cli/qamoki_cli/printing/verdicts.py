"""Printing words and verdicts. Colour only repeats what the text already says."""

import os
from collections.abc import Iterable, Sequence

import typer

from qamoki_cli.printing.output import say
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.terms import Verdict
from qamoki_nlp.wording.controls import strip_controls
from qamoki_nlp.wording.verdicts import Explanation
from qamoki_nlp.wording.words import (
    ALSO_SAID,
    OR_PERHAPS,
    guess_notes,
    spelled,
    split_of,
    word_notes,
)

tr = Catalogue("commands")


SIGNS = {
    Verdict.ACCEPTED: ("✓", "green"),
    Verdict.DEBATABLE: ("≈", "yellow"),
    Verdict.REFUSED: ("✗", "red"),
    Verdict.UNKNOWN: ("?", "cyan"),
}


def show_explanation(explanation: Explanation, indent: str = "") -> None:
    sign, colour = SIGNS[explanation.verdict]
    heading = strip_controls(f"{indent}{sign} {explanation.heading}")
    typer.secho(heading, fg=colour, bold=True, color=False if os.environ.get("NO_COLOR") else None)
    indent += "    "
    splits = columns([(split.letters, split.sounds) for split in explanation.splits])
    for line in (*splits, explanation.reason, *explanation.notes):
        say(indent + line)
    for link in explanation.links:
        show_explanation(link, indent)


def show_syllables(lookup: Lookup, lexicon: Lexicon, language: Language) -> None:
    say(spelled(lookup))
    rows: dict[tuple[str, ...], tuple[str, str, str]] = {}
    for word in lookup.words:
        for rank, reading in enumerate(word.readings):
            remark = (OR_PERHAPS if reading.guess else ALSO_SAID).say(language) if rank else ""
            split = split_of(reading)
            rows.setdefault(
                (split.letters.lower(), split.sounds), (split.letters, split.sounds, remark)
            )
    for line in columns(list(rows.values())):
        say(f"    {line}")
    for note in doubts([lookup], lexicon, language) + guess_notes(lookup, language):
        say(f"    {note}")


def show_doubts(lookups: Iterable[Lookup], lexicon: Lexicon, language: Language) -> None:
    for note in doubts(lookups, lexicon, language):
        say(f"! {note}")


def doubts(lookups: Iterable[Lookup], lexicon: Lexicon, language: Language) -> list[str]:
    return [
        note
        for lookup in dict.fromkeys(lookups)
        for note in word_notes(lookup, lexicon.suggestions(lookup.typed), language)
    ]


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
