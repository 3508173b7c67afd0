"""The report of `deck check`: a line for each row, and charts."""

import math
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from qamoki_cli.printing.lists.deck_summary import DeckSummary
from qamoki_cli.printing.lists.listing import OwnColumns
from qamoki_cli.printing.lists.word_listing import WordListing
from qamoki_nlp.language import Language
from qamoki_nlp.lists.balance.audit import Audit
from qamoki_nlp.lists.balance.standards import Partnership
from qamoki_nlp.lists.decks import Deck
from qamoki_nlp.lists.reports.report import Bar, Cell, Chart, Line, Report, Tone
from qamoki_nlp.phonetics.respelling import syllable_in_letters
from qamoki_nlp.wording import decks as wording
from qamoki_nlp.wording.lists import CUT, PROBLEMS, REMARKS, SOUNDS
from qamoki_nlp.wording.words import Split

SYLLABLES_CHARTED, MOST_BARS = 18, 12


def deck_report(deck: Deck, summary: DeckSummary, words: WordListing) -> Report:
    audit, language = summary.audit, summary.language
    own = OwnColumns(deck.source, language)
    headings = (CUT, SOUNDS, *wording.PARTNERS.values(), PROBLEMS, REMARKS)
    said = [*summary.figures(), summary.verdict().rstrip(" :"), *summary.of_deck]
    charts = [_partner_chart(audit, kind, language) for kind in Partnership if audit.counts(kind)]
    return Report(
        wording.TITLE.say(language, name=Path(deck.source.name).name),
        language,
        own.header + [heading.say(language) for heading in headings],
        _lines(deck, summary, words, own),
        lambda: said,
        [_syllable_chart(audit, language), *charts],
    )


def _lines(deck: Deck, summary: DeckSummary, words: WordListing, own: OwnColumns) -> Iterator[Line]:
    partners = zip(*(summary.audit.partners[kind] for kind in Partnership), strict=True)
    for word, card in deck.rows:
        problems, remarks = words.problems(word), words.remarks(word)
        cells: list[Cell] = [""] * (2 + len(Partnership))
        if card:
            written, spoken, _ = zip(*card.syllables, strict=True)
            split = Split(tuple(part.strip(" -") for part in written), spoken)
            syllable, idea, junior = next(partners)
            cells = [split.letters, split.sounds, syllable, idea, junior if card.junior else ""]
            said = summary.of_card.get(card.word, [])
            problems, remarks = (
                (problems, remarks + said) if summary.for_a_class else (problems + said, remarks)
            )
        tone = Tone.PROBLEM if problems else Tone.REMARK if remarks else Tone.FINE
        yield own.before(Line([*cells, " ".join(problems), " ".join(remarks)], tone), word.entry)


def _syllable_chart(audit: Audit, language: Language) -> Chart:
    holders = Counter(sound for card in audit.cards for sound in sorted(card.sounds))
    bars = [
        Bar(syllable_in_letters(sound), count)
        for sound, count in holders.most_common(SYLLABLES_CHARTED)
    ]
    return Chart(wording.SYLLABLE_CHART.say(language), wording.SYLLABLE_CAPTION.say(language), bars)


def _partner_chart(audit: Audit, kind: Partnership, language: Language) -> Chart:
    """The first bar is the cards that have too few."""
    counts, needed = audit.counts(kind), audit.needed[kind]
    step = max(1, math.ceil((max(counts) + 1 - needed) / MOST_BARS))
    spans = [range(low, low + step) for low in range(needed, max(counts) + 1, step)]
    bars = [
        Bar(
            f"{span[0]}–{span[-1]}" if len(span) > 1 else str(span[0]),
            sum(count in span for count in counts),
            Tone.PROBLEM if span[0] < needed else Tone.FINE,
        )
        for span in (range(needed), *spans)
        if span
    ]
    caption = wording.PARTNERS_CAPTION.say(language, needed=needed)
    return Chart(wording.PARTNERS[kind].say(language), caption, bars)
