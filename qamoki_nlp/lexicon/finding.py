"""From tidy texts to words: listed, else inflected, else put together from parts, else guessed."""

from collections.abc import Sequence
from pathlib import Path

from qamoki_nlp.lexicon.choice import likely
from qamoki_nlp.lexicon.compounds import joined, parts_of
from qamoki_nlp.lexicon.guessing import Guessing
from qamoki_nlp.lexicon.inflections import inflected, possible_lemmas
from qamoki_nlp.lexicon.readings import readings_of
from qamoki_nlp.lexicon.spelling import accented, problem_with
from qamoki_nlp.lexicon.tables import Row, Tables
from qamoki_nlp.lexicon.words import Kind, Word
from qamoki_nlp.phonetics.alignment import interleave
from qamoki_nlp.phonetics.letters import plain, spelled_out
from qamoki_nlp.phonetics.phonemes import has_vowel

UNLISTED = 0.0  # the familiarity of a word that no dictionary holds
LONGEST_SPELLED_ACRONYM = 3


class Finding:
    def __init__(self, tables: Tables, models: Path) -> None:
        self._tables = tables
        self._guessing = Guessing(models)

    def words(self, texts: Sequence[str]) -> list[tuple[Word, ...]]:
        """The likely words of each text; none if it is no word."""
        return [tuple(map(_word, rows)) for rows in self._rows(texts)]

    def _rows(self, texts: Sequence[str]) -> list[Sequence[Row]]:
        typed = list(map(accented, texts))
        keys = list(map(plain, typed))
        listed = self._tables.rows(keys)
        found = [
            likely(text, listed[key]) if key in listed else ()
            for text, key in zip(typed, keys, strict=True)
        ]
        missing = [at for at, rows in enumerate(found) if not rows and not problem_with(texts[at])]
        forms = self._inflections([typed[at] for at in missing], [keys[at] for at in missing])
        unknown = []
        for at, rows in zip(missing, forms, strict=True):
            if rows:
                found[at] = rows
            elif (lower := texts[at].lower()).isalpha():
                unknown.append(at)
            else:
                found[at] = [Row(lower, lower, Kind.OTHER, UNLISTED, 0, True, "")]
        guesses = self._guessing.guess([texts[at].lower() for at in unknown])
        for at, (spelling, alignments) in zip(unknown, guesses, strict=True):
            found[at] = [Row(spelling, spelling, Kind.OTHER, UNLISTED, 0, True, alignments)]
        silent = [row for rows in found for row in rows if not row.alignments]
        if not silent:
            return found
        spoken = dict(zip(silent, self._pronounce(silent), strict=True))
        return [[spoken.get(row, row) for row in rows] for rows in found]

    def _inflections(self, typed: Sequence[str], keys: Sequence[str]) -> list[Sequence[Row]]:
        candidates = list(map(possible_lemmas, keys))
        lemmas = self._tables.rows(lemma for pairs in candidates for lemma, _ in pairs)
        found: list[Sequence[Row]] = []
        for text, pairs in zip(typed, candidates, strict=True):
            forms = [
                form
                for lemma, rule in pairs
                for row in lemmas.get(lemma, ())
                if (form := inflected(row, rule))
            ]
            found.append(forms and likely(text, sorted(forms, key=lambda row: -row.weight)))
        return found

    def _pronounce(self, rows: Sequence[Row]) -> list[Row]:
        """Give sounds to compounds, and to the listed words that the forge left without."""
        single = [row.spelling for row in rows if row.spelling.isalpha()]
        guesses = self._guessing.guess([spelling.lower() for spelling in single])
        guessed = dict(zip(single, guesses, strict=True))
        needed = list(
            {
                part: None
                for row in rows
                if row.spelling not in guessed
                for part in parts_of(row.spelling)
            }
        )
        parts = dict(zip(needed, self._rows(needed), strict=True)) if needed else {}
        return [
            row._replace(alignments=_acronym(row.spelling) or guessed[row.spelling][1])
            if row.spelling in guessed
            else _compound(row, [(part, parts[part]) for part in parts_of(row.spelling)])
            for row in rows
        ]


def _acronym(spelling: str) -> str:
    short = spelling.isupper() and len(spelling) <= LONGEST_SPELLED_ACRONYM
    return interleave(spelling, spelled_out(spelling)) if short else ""


def _compound(row: Row, parts: Sequence[tuple[str, Sequence[Row]]]) -> Row:
    listed = row.familiarity > UNLISTED
    chosen = [
        # A listed compound spells its parts in full, so the very same spelling is the one meant.
        next((found for found in rows if listed and found.spelling == part), rows[0])
        for part, rows in parts
    ]
    spelling, alignments = joined(
        row.spelling,
        [
            (part if listed else found.spelling, found.alignments)
            for (part, _), found in zip(parts, chosen, strict=True)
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
    return Word(spelling, lemma, kind, familiarity, readings, familiarity > UNLISTED, guessed)
