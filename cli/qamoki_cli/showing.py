"""Printing words and verdicts. Colour only repeats what the text already says."""

import os
from collections.abc import Iterable, Sequence

import typer

from qamoki_cli.output import inert, say
from qamoki_cli.wording.verdicts import Explanation, closeness
from qamoki_cli.wording.words import (
    ALSO_SAID,
    Split,
    guess_notes,
    spelled,
    split_of,
    word_notes,
)
from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Language
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.words import Lookup
from qamoki_nlp.terms import Verdict

SIGNS = {
    Verdict.ACCEPTED: ("✓", "green"),
    Verdict.DEBATABLE: ("≈", "yellow"),
    Verdict.REFUSED: ("✗", "red"),
    Verdict.UNKNOWN: ("?", "cyan"),
}


def show_explanation(explanation: Explanation, indent: str = "") -> None:
    sign, colour = SIGNS[explanation.verdict]
    heading = inert(f"{indent}{sign} {explanation.heading}")
    typer.secho(heading, fg=colour, bold=True, color=False if os.environ.get("NO_COLOR") else None)
    indent += "    "
    for line in (*split_lines(explanation.splits), explanation.reason, *explanation.notes):
        say(indent + line)
    if explanation.score is not None:
        say(indent + closeness(explanation.score, explanation.language))
    for link in explanation.links:
        show_explanation(link, indent)


def show_syllables(lookup: Lookup, lexicon: Lexicon, language: Language) -> None:
    say(spelled(lookup))
    readings = [
        (rank, reading) for word in lookup.words for rank, reading in enumerate(word.readings)
    ]
    lines = split_lines([split_of(reading) for _, reading in readings])
    for (rank, _), line in zip(readings, lines, strict=True):
        say(f"    {line}   ({ALSO_SAID.say(language)})" if rank else f"    {line}")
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


def require_readable(lookups: Iterable[Lookup], language: Language) -> None:
    unreadable = [lookup for lookup in dict.fromkeys(lookups) if lookup.problem]
    if unreadable:
        raise QamokiError(" ".join(word_notes(each, (), language)[0] for each in unreadable))


def split_lines(splits: Sequence[Split]) -> list[str]:
    return columns([(split.letters, split.sounds) for split in splits])


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
