"""From tidy texts to words: listed, else inflected, else put together from parts, else guessed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import filterfalse
from pathlib import Path

from qamoki_nlp.lexicon.choice import likely
from qamoki_nlp.lexicon.compounds import joined, parts_of
from qamoki_nlp.lexicon.guessing import Guessing
from qamoki_nlp.lexicon.inflections import inflected, possible_lemmas
from qamoki_nlp.lexicon.readings import readings_of
from qamoki_nlp.lexicon.spelling import accented, is_word_key
from qamoki_nlp.lexicon.tables import Row, Tables
from qamoki_nlp.lexicon.words import Kind, Word
from qamoki_nlp.phonetics.alignment import interleave
from qamoki_nlp.phonetics.letters import plain, spelled_out
from qamoki_nlp.phonetics.phonemes import has_vowel

UNLISTED = 0.0  # the familiarity of a word that no dictionary holds
# NAS and ADEME can be said as words; ENS and ASBL are spelled out.
_SAID_AS_A_WORD = re.compile("[^aeiouy][aeiouy][^aeiouy]?|(?=....)([^aeiouy]{0,2}[aeiouy])+.{0,2}")


class Finding:
    def __init__(self, tables: Tables, models: Path) -> None:
        self._tables = tables
        self._guessing = Guessing(models)

    def words(self, texts: Sequence[str]) -> list[tuple[Word, ...]]:
        """The likely words of each text; none if it is no word."""
        found = self._rows(texts)
        compounds = list({row for rows in found for row in rows if not row.alignments})
        if compounds:
            parts = list({part for row in compounds for part in parts_of(row.spelling)})
            rows_of = dict(zip(parts, self._rows(parts, compounds=False), strict=True))
            spoken = {row: _compound(row, rows_of) for row in compounds}
            found = [[spoken.get(row, row) for row in rows] for rows in found]
        return [tuple(map(_word, rows)) for rows in found]

    def _rows(self, texts: Sequence[str], compounds: bool = True) -> list[Sequence[Row]]:
        """The likely rows of each text. Only compounds are still without alignments."""
        typed = list(map(accented, texts))
        keys = list(map(plain, typed))
        listed = self._tables.rows(keys)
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
        guesses = self._guessing.guess(filter(str.isalpha, unlisted.values()))
        for at, text in unlisted.items():
            spelling, alignments = guesses.get(text) or (text, "")
            found[at] = (Row(spelling, spelling, Kind.OTHER, UNLISTED, 0, True, alignments),)
        return found

    def _inflections(
        self, missing: Sequence[int], typed: Sequence[str], keys: Sequence[str]
    ) -> Iterator[tuple[int, Sequence[Row]]]:
        candidates = [(at, *pair) for at in missing for pair in possible_lemmas(keys[at])]
        lemmas = self._tables.rows([lemma for _, lemma, _ in candidates], obscure_names=False)
        forms: dict[int, list[Row]] = {}
        for at, lemma, rule in candidates:
            for row in lemmas.get(lemma, ()):
                if form := inflected(row, rule):
                    forms.setdefault(at, []).append(form)
        for at, rows in forms.items():
            yield at, likely(typed[at], sorted(rows, key=lambda row: -row.weight))

    def _with_sounds(self, found: list[Sequence[Row]]) -> list[Sequence[Row]]:
        """The forge leaves acronyms and words with foreign letters unpronounced."""
        silent = {
            row for rows in found for row in rows if not row.alignments and row.spelling.isalpha()
        }
        if not silent:
            return found
        guesses = self._guessing.guess(row.spelling.lower() for row in silent)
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
    lemma = row.lemma if listed else chosen[0].lemma if len(chosen) == 1 else spelling
    guessed = not chosen or any(found.guessed for found in chosen)
    return row._replace(spelling=spelling, lemma=lemma, guessed=guessed, alignments=alignments)


def _word(row: Row) -> Word:
    spelling, lemma, kind, familiarity, _, guessed, alignments = row
    readings = readings_of(spelling, alignments)
    listed = familiarity > UNLISTED
    return Word(spelling, lemma, kind, familiarity, readings, listed, guessed)
