"""From tidy texts to words: listed, else inflected, else put together from parts, else guessed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import filterfalse, islice
from pathlib import Path

from qamoki_nlp.lexicon.choice import likely, spaced_as
from qamoki_nlp.lexicon.compounds import joined, parts_of
from qamoki_nlp.lexicon.guessing import WordGuesser
from qamoki_nlp.lexicon.inflections import inflected, possible_lemmas
from qamoki_nlp.lexicon.phrases import is_phrase, is_reflexive_verb
from qamoki_nlp.lexicon.spelling import accented, is_word_key, solid
from qamoki_nlp.lexicon.suggestions import with_doubts
from qamoki_nlp.lexicon.tables import UNLISTED, Row, Tables
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.phonetics.alignment import interleave
from qamoki_nlp.phonetics.letters import plain, spelled_out
from qamoki_nlp.phonetics.phonemes import has_vowel

# NAS and ADEME can be said as words; ENS and ASBL are spelled out.
_SAID_AS_A_WORD = re.compile("[^aeiouy][aeiouy][^aeiouy]?|(?=....)([^aeiouy]{0,2}[aeiouy])+.{0,2}")


class WordSearch:
    def __init__(self, tables: Tables, models: Path) -> None:
        self._tables = tables
        self._guesser = WordGuesser(models)

    def rows(self, texts: Sequence[str]) -> list[Sequence[Row]]:
        """The likely words of each text, with their alignments; none if it is no word."""
        found = self._rows(texts)
        compounds = list({row for rows in found for row in rows if not row.alignments})
        if not compounds:
            return found
        parts = list({part for row in compounds for part in parts_of(row.spelling)})
        rows_of = dict(zip(parts, self._rows(parts, compounds=False), strict=True))
        spoken = {row: _compound(row, rows_of) for row in compounds}
        return [[spoken.get(row, row) for row in rows] for rows in found]

    def _rows(self, texts: Sequence[str], compounds: bool = True) -> list[Sequence[Row]]:
        """The likely rows of each text. Only compounds are still without alignments."""
        typed = list(map(accented, texts))
        keys = list(map(plain, typed))
        listed = self._listed(keys)
        if not compounds:
            listed = {key: list(filterfalse(_is_silent_compound, listed[key])) for key in listed}
        found = [
            likely(text, listed[key]) if key in listed else ()
            for text, key in zip(typed, keys, strict=True)
        ]
        found = self._with_sounds(found)
        missing = [at for at, rows in enumerate(found) if not rows and is_word_key(keys[at])]
        for at, rows in self._inflections(missing, typed, keys):
            found[at] = rows
        unlisted = {at: texts[at].lower() for at in missing if not found[at]}
        guesses = self._guesser.guess(filter(str.isalpha, unlisted.values()))
        for at, text in unlisted.items():
            spelling, alignments = guesses.get(text) or (text, "")
            found[at] = (Row(spelling, spelling, Kind.OTHER, UNLISTED, 0, True, alignments, True),)
        return found

    def _listed(self, keys: Sequence[str], obscure_names: bool = True) -> dict[str, Sequence[Row]]:
        solids = list(map(solid, keys))
        found = zip(keys, map(self._tables.rows(solids, obscure_names).get, solids), strict=True)
        return {key: spaced_as(key, rows) for key, rows in found if rows}

    def _inflections(
        self, missing: Sequence[int], typed: Sequence[str], keys: Sequence[str]
    ) -> Iterator[tuple[int, Sequence[Row]]]:
        candidates = [(at, *pair) for at in missing for pair in possible_lemmas(keys[at])]
        lemmas = self._listed([lemma for _, lemma, _ in candidates], obscure_names=False)
        forms: dict[int, list[Row]] = {}
        for at, lemma, rule in candidates:
            for row in lemmas.get(lemma, ()):
                if form := inflected(row, rule):
                    forms.setdefault(at, []).append(form)
        checked = with_doubts([row for rows in forms.values() for row in rows], self._tables)
        for at, rows in forms.items():
            likeliest = sorted(islice(checked, len(rows)), key=lambda row: -row.weight)
            yield at, likely(typed[at], likeliest)

    def _with_sounds(self, found: list[Sequence[Row]]) -> list[Sequence[Row]]:
        """The forge leaves acronyms and words with foreign letters unpronounced."""
        silent = {
            row for rows in found for row in rows if not row.alignments and row.spelling.isalpha()
        }
        if not silent:
            return found
        guesses = self._guesser.guess(row.spelling.lower() for row in silent)
        spoken = {
            row: row._replace(alignments=_acronym(row.spelling) or guesses[row.spelling.lower()][1])
            for row in silent
        }
        return [[spoken.get(row, row) for row in rows] for rows in found]


def _is_silent_compound(row: Row) -> bool:
    return not row.alignments and not row.spelling.isalpha()


def _acronym(spelling: str) -> str:
    spelled = spelling.isupper() and not _SAID_AS_A_WORD.fullmatch(plain(spelling.lower()))
    return interleave(spelling, spelled_out(spelling)) if spelled else ""


def _compound(row: Row, rows_of: Mapping[str, Sequence[Row]]) -> Row:
    listed = row.familiarity > UNLISTED
    parts = parts_of(row.spelling)
    # Where a likely word is spelled just as the part is, it is the one meant.
    chosen = [
        next((found for found in rows_of[part] if found.spelling == part), rows_of[part][0])
        for part in parts
    ]
    spelling, alignments = joined(
        row.spelling,
        [
            (part if listed else found.spelling, found.alignments)
            for part, found in zip(parts, chosen, strict=True)
        ],
    )
    if not has_vowel(alignments):
        alignments = interleave(spelling, spelled_out(spelling))
    guessed = not chosen or any(found.guessed for found in chosen)
    row = row._replace(spelling=spelling, guessed=guessed, alignments=alignments)
    if listed:
        return row
    if chosen and is_reflexive_verb(spelling, chosen):
        lemma, familiarity = chosen[-1].lemma, chosen[-1].familiarity
        return row._replace(lemma=lemma, kind=Kind.VERB, familiarity=familiarity, doubtful=False)
    if is_phrase(spelling, chosen):
        return row._replace(lemma=spelling, doubtful=False)
    return row._replace(lemma=chosen[0].lemma if len(chosen) == 1 else spelling)
