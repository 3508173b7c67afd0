"""What a list holds that was not read as words."""

from collections.abc import Iterator

from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.lists.files.headings import Role
from qamoki_nlp.lists.files.layout import described
from qamoki_nlp.lists.files.reading import Skip, WordList
from qamoki_nlp.wording.words import quoted

tr = Catalogue("lists")

ROWS_NAMED = 30
PLAIN_ROLES = (Role.WORD, Role.FIRST, Role.SECOND)
SKIPPED = {
    Skip.TITLE: tr("Row {row}, {text}, is taken as a title."),
    Skip.HEADER: tr("Row {row}, {text}, is taken as a header (if not: --no-header)."),
    Skip.UNITS: tr("Row {row}, {text}, is taken as part of the header."),
    Skip.TOTAL: tr("The last row, {text}, is left out."),
    Skip.RULE: tr("Row {row}, {text}, is a drawn line."),
}
MORE_SKIPPED = tr.plural("… and {count} more such row.", "… and {count} more such rows.")
SHEET_READ = tr("Only the sheet {sheet} is read, not {others} (for another: --sheet).")
COLUMNS_READ = tr("Words are read from the columns {columns} (for fewer: --column).")
COLUMNS_UNREAD = tr.plural(
    "The column {columns} is left out (to read it: --column).",
    "The columns {columns} are left out (to read one: --column).",
)


def left_out(source: WordList, language: Language) -> Iterator[str]:
    if source.other_sheets:
        others = ", ".join(quoted(name, language) for name in source.other_sheets)
        yield SHEET_READ.say(language, sheet=quoted(source.sheet.name, language), others=others)
    # A header such as "mot" or "word A" needs no remark.
    plain = all(it.role in PLAIN_ROLES and it.heading.count(" ") < 2 for it in source.word_columns)
    rows = sorted(it for it in source.skipped.items() if not (plain and it[1][0] is Skip.HEADER))
    for row, (why, cells) in rows[:ROWS_NAMED]:
        yield SKIPPED[why].say(language, row=row, text=quoted(" ".join(cells), language))
    if len(rows) > ROWS_NAMED:
        yield MORE_SKIPPED.say(language, count=len(rows) - ROWS_NAMED)
    if len(source.tables) > 1:
        yield COLUMNS_READ.say(language, columns=described(source.word_columns))
    if unread := source.unread_columns:
        yield COLUMNS_UNREAD.say(language, columns=described(unread), count=len(unread))
