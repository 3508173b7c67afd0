"""The work of `deck check` and `deck new`. Each returns its exit code."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from qamoki_cli.printing.lists.deck_report import deck_report
from qamoki_cli.printing.lists.deck_summary import ClassSummary, DeckSummary
from qamoki_cli.printing.lists.listing import progress_in, tell_what_was_skipped
from qamoki_cli.printing.lists.word_listing import WordListing
from qamoki_cli.printing.output import print_records, say
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.language import Language
from qamoki_nlp.lists.balance.audit import audit_deck
from qamoki_nlp.lists.balance.building import Request, build_deck
from qamoki_nlp.lists.balance.classroom import class_deck
from qamoki_nlp.lists.balance.standards import ADULT_LEVEL, CHILD_LEVEL
from qamoki_nlp.lists.decks import Deck
from qamoki_nlp.lists.reports.report import Line, Report
from qamoki_nlp.lists.reports.writing import write_report
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.wording import decks as wording
from qamoki_nlp.wording.lists import CUT, WORD, WRITTEN, yes_or_no


class Destination(NamedTuple):
    path: Path
    with_cuts: bool  # where the cards are not cut as the referee would by default


def check_deck(
    deck: Deck,
    for_a_class: bool,
    words: WordListing,
    referee: Referee,
    out: Path | None,
    as_json: bool,
) -> int:
    language = words.language
    tell_what_was_skipped(deck.source, language)
    of_rows = [
        wording.IN_ROW.say(language, row=word.entry.row, problem=problem)
        for word, _ in deck.rows
        for problem in words.problems(word)
    ]
    progress = progress_in(wording.PAIRS_COMPARED, language)
    level = CHILD_LEVEL if for_a_class else ADULT_LEVEL
    audit = audit_deck(deck.cards, referee, level=level, progress=progress)
    summary = (ClassSummary if for_a_class else DeckSummary)(audit, referee, language, of_rows)
    if out:
        write_report(deck_report(deck, summary, words), out)
    if as_json:
        print_records([summary.record()])
    else:
        summary.show()
        if out:
            say(WRITTEN.say(language, path=out))
    return 1 if summary.problems else 0


def new_deck(
    request: Request, referee: Referee, out: Destination, as_json: bool, language: Language
) -> int:
    audit, own, on_theme = build_deck(request, referee)
    summary = DeckSummary(audit, referee, language, [])
    said = []
    if request.own:
        said.append(wording.OWN_WORDS.say(language, kept=own, given=len(request.own)))
    if request.themes:
        said.append(wording.ON_THEME.say(language, count=on_theme))
    record = {"own": own, "on_theme": on_theme, "seed": request.seed}
    return _hand_over(summary, said, record, out, as_json)


def new_class_deck(
    own: Sequence[Card],
    size: int | None,
    seed: int,
    referee: Referee,
    out: Destination,
    as_json: bool,
    language: Language,
) -> int:
    audit = class_deck(own, size, seed, referee)
    said = [wording.CLASS_WORDS.say(language, kept=len(own), added=len(audit.cards) - len(own))]
    record = {"own": len(own), "on_theme": 0, "seed": seed}
    return _hand_over(ClassSummary(audit, referee, language, []), said, record, out, as_json)


def _hand_over(
    summary: DeckSummary, said: list[str], record: dict[str, int], out: Destination, as_json: bool
) -> int:
    language, columns = summary.language, 2 + out.with_cuts
    header = (WORD.say(language).lower(), "junior", CUT.say(language).lower())
    lines = [
        Line((card.word, yes_or_no(card.junior, language), _cuts(card))[:columns])
        for card in summary.audit.cards
    ]
    write_report(Report(out.path.stem, language, header[:columns], lines), out.path)
    if as_json:
        print_records([summary.record() | record])
    else:
        for line in said:
            say(line)
        summary.show()
        if summary.problems and not summary.for_a_class:
            say(wording.UNBALANCED.say(language))
        say(wording.SEED.say(language, seed=record["seed"]))
        say(WRITTEN.say(language, path=out.path))
    return 1 if summary.problems else 0


def _cuts(card: Card) -> str:
    return "-".join(syllable.letters for syllable in card.syllables)
