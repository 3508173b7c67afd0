"""The work of `deck check` and `deck new`. Each returns its exit code."""

from pathlib import Path

from qamoki_cli.printing.lists.deck_findings import Findings
from qamoki_cli.printing.lists.deck_report import deck_report
from qamoki_cli.printing.lists.listing import tell_what_was_skipped
from qamoki_cli.printing.lists.word_listing import WordListing
from qamoki_cli.printing.output import print_records, say
from qamoki_nlp.language import Language
from qamoki_nlp.lists.balance.audit import audit_deck
from qamoki_nlp.lists.balance.building import Request, build_deck
from qamoki_nlp.lists.decks import Deck
from qamoki_nlp.lists.reports.report import Line, Report
from qamoki_nlp.lists.reports.writing import write_report
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.wording import decks as wording
from qamoki_nlp.wording.lists import WORD, WRITTEN, yes_or_no


def check_deck(
    deck: Deck, words: WordListing, referee: Referee, out: Path | None, as_json: bool
) -> int:
    language = words.language
    tell_what_was_skipped(deck.source, language)
    of_rows = [
        wording.IN_ROW.say(language, row=word.entry.row, problem=problem)
        for word, _ in deck.rows
        for problem in words.problems(word)
    ]
    findings = Findings(audit_deck(deck.cards, referee), referee, language, of_rows)
    if out:
        write_report(deck_report(deck, findings, words), out)
    if as_json:
        print_records([findings.record()])
    else:
        findings.show()
        if out:
            say(WRITTEN.say(language, path=out))
    return 1 if findings.problems else 0


def new_deck(
    request: Request, referee: Referee, out: Path, as_json: bool, language: Language
) -> int:
    audit, own, on_theme = build_deck(request, referee)
    lines = [Line((card.word, yes_or_no(card.junior, language))) for card in audit.cards]
    write_report(Report(out.stem, language, (WORD.say(language).lower(), "junior"), lines), out)
    findings = Findings(audit, referee, language, [])
    if as_json:
        print_records(
            [findings.record() | {"own": own, "on_theme": on_theme, "seed": request.seed}]
        )
    else:
        if request.own:
            say(wording.OWN_WORDS.say(language, kept=own, given=len(request.own)))
        if request.themes:
            say(wording.ON_THEME.say(language, count=on_theme))
        findings.show()
        if findings.problems:
            say(wording.UNBALANCED.say(language))
        say(wording.SEED.say(language, seed=request.seed))
        say(WRITTEN.say(language, path=out))
    return 1 if findings.problems else 0
