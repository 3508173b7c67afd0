"""Which of the words under a key the typed text may mean."""

from collections.abc import Sequence

from qamoki_nlp.lexicon.spelling import accented, bare, solid
from qamoki_nlp.lexicon.tables import UNLISTED, Row
from qamoki_nlp.lexicon.words import CARD_KINDS, KNOWN, Kind
from qamoki_nlp.phonetics.alignment import align, sounds_in
from qamoki_nlp.phonetics.letters import plain

# On the Zipf scale: a word ten times rarer than the likeliest is out of the running.
MUCH_COMMONER = 1.0
# Text without accents may well be a word without accents, typed in full.
AS_TYPED = 0.5
FAMOUS = 3.0
# A word this common stands beside a far commoner one of the same spelling: est, fier, fils.
ORDINARY_HOMOGRAPH, ORDINARY_VERB_FORM = 3.5, 4.0


def fits(typed: str, spelling: str) -> bool:
    """Whether a spelling of the same key has every accent of the `accented` text."""
    pairs = zip(solid(typed), solid(accented(spelling)), strict=False)
    return all(given in (letter, plain(letter)) for given, letter in pairs)


def spaced_as(key: str, rows: Sequence[Row]) -> Sequence[Row]:
    """Of the rows under a solid key, those that the bare `key` spells.

    Typed solid, a hyphenated word or a well-known name is found too, but "parceque" is a slip.
    """
    if " " in key:
        return [row for row in rows if bare(row.spelling) == key]
    if len(rows) == 1 and rows[0].spelling.isalpha():
        return rows
    single = [row for row in rows if row.spelling.isalpha() or bare(row.spelling) == key]
    if len(single) == len(rows):
        return rows
    # "portefeuille" is not also porte-feuille, but EMAIL is émail or e-mail.
    spelled = {accented(row.spelling) for row in single}
    return [
        row
        for row in rows
        if row in single
        or (
            solid(accented(row.spelling)) not in spelled
            and not (" " in row.spelling and row.spelling.islower())
            and (row.familiarity >= KNOWN or (row.spelling.islower() and not single))
        )
    ]


def _twins(row: Row, likelier: Row) -> bool:
    """However common "mars" is, MARS may be the planet; and CLEMENTINE is a fruit too."""
    if row.spelling.lower() != likelier.spelling.lower():
        return False
    if row.kind == Kind.NAME:
        return row.familiarity >= FAMOUS
    return likelier.kind == Kind.NAME and row.alignments == likelier.alignments


def likely(typed: str, rows: Sequence[Row]) -> Sequence[Row]:
    """The rows that the `accented` text may mean, likeliest first. A typed accent is binding."""
    if len(rows) == 1 and (typed.isascii() or typed == rows[0].spelling):
        return rows
    exact = [row for row in rows if accented(row.spelling) == typed]
    if not typed.isascii():
        rows = exact or [row for row in rows if fits(typed, row.spelling)]
    if len(rows) < 2:
        return rows
    claims = {row: row.weight + AS_TYPED * (row in exact) for row in rows}
    bar = max(claims.values()) - MUCH_COMMONER
    kept = [row for row in rows if claims[row] > bar]
    kept += [row for row in rows if row not in kept and any(_twins(row, other) for other in kept)]
    cards = {row.spelling for row in kept if row.kind in CARD_KINDS and row.spelling[-1] != "s"}
    # FERMENT is not "ils ferment"; and however common "il ajoute" is, a card holds "ajouté".
    kept = [row for row in kept if not (is_conjugated(row) and row.spelling in cards)]
    kept.sort(key=lambda row: (bool(cards) and is_conjugated(row), -claims[row]))
    spellings = {row.spelling for row in kept}
    return kept + [
        row
        for row in rows
        if row not in kept and row.spelling in spellings
        if row.familiarity >= (ORDINARY_VERB_FORM if is_conjugated(row) else ORDINARY_HOMOGRAPH)
    ]


def with_taught(typed: str, rows: Sequence[Row], taught: Sequence[Row]) -> Sequence[Row]:
    """Teaching adds a word, or a pronunciation. It takes away only what was doubtful or obscure."""
    in_full = not typed.isascii() and any(
        accented(row.spelling) == typed and _is_established(row) for row in rows
    )
    for word in taught:
        key = accented(word.spelling)
        if key != typed and (in_full or not fits(typed, word.spelling)):
            continue
        same = [row for row in rows if accented(row.spelling) == key and _is_established(row)]
        if not same:
            others = [row for row in rows if _is_established(row)]
            rows = [word, *others] if key == typed else [*others, word]
        elif not word.guessed:
            sounds = sounds_in(word.alignments)
            rows = [
                row._replace(alignments=align(row.spelling, sounds), guessed=False)
                if row in same
                else row
                for row in rows
            ]
    return rows


def _is_established(row: Row) -> bool:
    return (
        not (row.doubtful or (row.guessed and row.familiarity < KNOWN))
        and row.familiarity > UNLISTED
    )


def is_conjugated(row: Row) -> bool:
    return row.kind == Kind.VERB and row.spelling != row.lemma
