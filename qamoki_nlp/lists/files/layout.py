"""Which columns hold the words. The dictionary decides; where it cannot, the user is asked."""

from collections.abc import Sequence
from typing import NamedTuple

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import bare, problem_with
from qamoki_nlp.lists.files.cells import words_in
from qamoki_nlp.lists.files.frenchness import frenchness
from qamoki_nlp.lists.files.headings import (
    BESIDE_WORDS,
    FLAGS,
    ROLES_OF_ENTRIES,
    Role,
    heading_key,
    is_answer,
    is_grammar,
)
from qamoki_nlp.lists.files.survey import Column

tr = Catalogue("lists")

# A column's frenchness, as a share of the best column's. In between, the user is asked.
SURELY_FRENCH, SURELY_NOT = 0.82, 0.68
FEWEST_TO_JUDGE = 3  # cells
COLUMNS_NAMED = 10
_OVER_ANSWERS = ("", "resultat", "reponse", "result", "answer", "valide", "accepte", "accepted")
_IF_ANSWERS = {Role.SYLLABLES: Role.EXPECTED_SYLLABLE, Role.IDEA: Role.EXPECTED_IDEA}


class Choices(NamedTuple):
    """What the user says of a file, where it cannot be told from the file."""

    columns: Sequence[str] = ()  # headings, letters or numbers
    sheet: str | None = None
    header: bool | None = None


class Table(NamedTuple):
    """Columns that go together. A sheet may hold several side by side."""

    words: tuple[int, ...]  # one column, or two for pairs
    roles: dict[Role, int]


def find_tables(
    columns: Sequence[Column], count: int, asked: Sequence[str], lexicon: Lexicon
) -> list[Table]:
    if asked:
        words = [_column_named(name, columns) for name in asked]
    else:
        words = _word_columns(columns, lexicon) if count == 1 else _pair_columns(columns, lexicon)
    places = [column.place for column in words]
    tables = [Table(tuple(places[at : at + count]), {}) for at in range(0, len(places), count)]
    others = [column for column in columns if column.place not in places]
    for column in others:
        if (role := _role(column, others, count)) in ROLES_OF_ENTRIES[count]:
            on_its_left = [table for table in tables if min(table.words) < column.place]
            table = on_its_left[-1] if on_its_left else tables[0]
            if table.roles.setdefault(role, column.place) != column.place and count == 2:
                raise QamokiError(
                    tr.coded(
                        "several_expectations",
                        "several columns could hold the same answers: {columns}. "
                        "Head them “expected syllable” and “expected idea”, or keep one.",
                    ),
                    columns=described([columns[table.roles[role]], column]),
                )
    return tables


def described(columns: Sequence[Column]) -> str:
    """With no quotation marks, so that it fits a message in any language."""
    firsts = [(it.letter, it.heading or it.sample[0]) for it in columns if it.heading or it.sample]
    named = [f"{letter} ({first[:30]})" for letter, first in firsts]
    return ", ".join(named[:COLUMNS_NAMED]) + "…" * (len(named) > COLUMNS_NAMED)


def _word_columns(columns: Sequence[Column], lexicon: Lexicon) -> list[Column]:
    candidates = _candidates(columns, 1)
    named = [it for it in candidates if it.role in (Role.WORD, Role.FIRST, Role.SECOND)]
    if len(candidates) == 1:
        return candidates
    shares = _shares(candidates, lexicon)
    if in_french := [it for it in candidates if it.role is Role.FRENCH]:
        named = in_french
        candidates = [it for it in candidates if it in named or it.role in (None, Role.GROUP)]
    elif any(it.role is Role.TRANSLATION for it in candidates):
        # A word and its translation are in two languages: the more French side is the list.
        sides = [it for it in candidates if it.role not in (None, Role.GROUP)]
        best = max(sides, key=lambda it: shares[it.place] + 0.1 * (it in named))
        translated = best.role is Role.TRANSLATION
        candidates = [it for it in candidates if (it.role is Role.TRANSLATION) == translated]
        named = [best]
    return _french(candidates, named, shares, 1)


def _pair_columns(columns: Sequence[Column], lexicon: Lexicon) -> list[Column]:
    candidates = _candidates(columns, 2)
    firsts, seconds, plain = (
        [it for it in candidates if it.role is role]
        for role in (Role.FIRST, Role.SECOND, Role.WORD)
    )
    if firsts and len(firsts) == len(seconds):
        named = [column for pair in zip(firsts, seconds, strict=True) for column in pair]
    else:
        named = sorted(firsts + seconds + plain, key=lambda it: it.place)
    gaps = [it.place for it in columns if not it.filled and it.place > candidates[0].place]
    if len(named) > 1:
        # Beside named pairs, other headings are notes, unless an empty column sets them apart.
        apart = min(gaps, default=len(columns))
        others = [
            it for it in candidates if it not in named and (not it.heading or it.place > apart)
        ]
        candidates = named + (others if len(others) > 1 else [])
    if len(candidates) > 2:
        candidates = _french(candidates, named, _shares(candidates, lexicon), 2)
    if len(candidates) < 2:
        raise QamokiError(
            tr.coded(
                "no_pair_columns",
                "each row needs two words, in two columns or parted by a tab, a semicolon or "
                "a comma. If they are there, name their columns with --column.",
            )
        )
    between = zip(candidates[1::2], candidates[2::2], strict=False)
    touching = any(right.place == left.place + 1 and right not in named for left, right in between)
    if len(candidates) % 2 or touching:
        raise _question(candidates, 2)
    return candidates


def _candidates(columns: Sequence[Column], count: int) -> list[Column]:
    """The columns that could hold words at all, whatever their language."""
    found = [it for it in columns if it.role not in BESIDE_WORDS and (it.filled or it.role)]
    if not any(it.filled for it in found):
        raise QamokiError(
            tr.coded("no_word_column", "no column seems to hold words. Name one with --column.")
        )
    # Each test narrows the columns down, as long as it leaves enough of them.
    for test in (
        lambda it: it.texts,
        lambda it: not it.holds_answers,
        lambda it: not _holds_labels(it, columns),
    ):
        narrowed = [it for it in found if it.role in (Role.FIRST, Role.SECOND) or test(it)]
        found = narrowed if len(narrowed) >= count else found
    return found


def _holds_labels(column: Column, columns: Sequence[Column]) -> bool:
    """Themes or parts of speech: what is said of the words in another column."""
    if column.role in (Role.WORD, Role.FRENCH) or not column.texts:
        return False
    repeats = 2 * column.distinct <= min(
        column.filled, max(it.distinct for it in columns if it.texts)
    )
    # As in "Fruits : pomme, poire".
    heads_words = all(text[0].isupper() and len(words_in(text)) == 1 for text in column.texts)
    before_several = any(
        it.place == column.place + 1
        and it.texts
        and all(len(words_in(text)) > 1 for text in it.texts)
        for it in columns
    )
    # Such as oui, non and "en cours".
    answers = 2 * sum(map(is_answer, column.texts)) > max(len(column.texts), 2)
    grammar = all(map(is_grammar, column.texts))
    return repeats or answers or grammar or (heads_words and before_several)


def _shares(columns: Sequence[Column], lexicon: Lexicon) -> dict[int, float]:
    return {column.place: frenchness(column.texts, lexicon) for column in columns}


def _french(
    columns: Sequence[Column], named: Sequence[Column], shares: dict[int, float], count: int
) -> list[Column]:
    best = max(shares[it.place] for it in columns)
    height = max(it.filled for it in columns)

    def is_read(column: Column) -> bool:
        # The end of an uneven line is too short to judge, and is no column of translations.
        stray = column.filled < min(FEWEST_TO_JUDGE, height) or height == 1
        if stray and count == 1 and not column.heading:
            return any(not problem_with(word) for it in column.texts for word in words_in(it))
        return column in named or (best > 0 and shares[column.place] >= SURELY_FRENCH * best)

    read = list(filter(is_read, columns))
    unsure = [it for it in columns if it not in read and shares[it.place] > SURELY_NOT * best]
    if unsure or len(read) < count:
        raise _question(read + unsure if len(read) >= count else columns, count)
    return read


def _role(column: Column, others: Sequence[Column], count: int) -> Role | None:
    role = column.role
    if count == 1:
        if role is Role.SYLLABLES and any("-" in text for text in column.texts):
            return Role.CUTS
        flags = [it for it in others if it.holds_answers and not it.heading]
        return Role.JUNIOR if flags == [column] else role
    if role in ROLES_OF_ENTRIES[count]:
        return role
    verdicts = [text for text in column.texts if is_answer(text) and bare(text) not in FLAGS]
    if column.holds_answers and role in _IF_ANSWERS:
        return _IF_ANSWERS[role]
    if any(it.role is Role.EXPECTED for it in others) and column.heading:
        return None
    plain = column.holds_answers and heading_key(column.heading) in _OVER_ANSWERS
    return Role.EXPECTED if plain or 2 * len(verdicts) > len(column.texts) else None


def _column_named(name: str, columns: Sequence[Column]) -> Column:
    known = {key: it for it in columns for key in (str(it.place + 1), it.letter.lower())}
    known |= {key: it for it in reversed(columns) if (key := heading_key(it.heading))}
    if heading_key(name) not in known:
        raise QamokiError(
            tr.coded("no_such_column", "it has no column “{name}”. Its columns are {columns}."),
            name=name,
            columns=described(columns),
        )
    return known[heading_key(name)]


def _question(columns: Sequence[Column], count: int) -> QamokiError:
    """The likeliest columns come first."""
    return QamokiError(
        tr.coded(
            "several_columns",
            "several columns could hold the words: {columns}. "
            "Choose with {example}, and repeat --column to read more of them.",
        ),
        columns=described(sorted(columns, key=lambda it: it.place)),
        example=" ".join(f"--column {it.letter}" for it in columns[:count]),
    )
