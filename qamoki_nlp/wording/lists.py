"""What `check words` and `check pairs` say."""

from qamoki_nlp.language import Catalogue, Language

tr = Catalogue("lists")


PROGRESS = tr("{percent}% of the rows…")
WRITTEN = tr("Written: {path}")

WORDS_TITLE = tr("Word check: {name}")
PAIRS_TITLE = tr("Pair check: {name}")
ROW = tr("Row")
COLUMN = tr("Column {letter}")
WORD = tr("Word")
READ_AS = tr("Read as")
CUT = tr("Split")
SOUNDS = tr("Pronunciation")
SYLLABLES = tr("Syllables")
PROBLEMS = tr("Problems")
REMARKS = tr("Remarks")
REASON = tr("Reason ({link})")
SCORE = tr("Closeness (%)")
AS_EXPECTED = tr("Matches")
YES, NO = tr("yes"), tr("no")

DUPLICATE = tr("{word} is already in row {row}.")
WRONG_COUNT = tr("{word} has {count}, not {wanted}.")
SYLLABLE_COUNT = tr.plural("{count} syllable", "{count} syllables")
JUNIOR_MARK = tr("For {word}, the junior column says neither yes nor no.")
NOT_FOR_CHILDREN = tr("{word} may offend on a junior card.")
BAD_CUTS = tr(
    "The cuts {cuts} do not fit {word}: give its own letters, with a vowel in each piece."
)
FORMULA = tr(
    "{text} is a formula with no stored result. Open the file in a spreadsheet, and save it."
)
TYPED_AS = tr("typed {text}")
UNEXPECTED = tr("{link}: {found}, but the list expects “{expected}”.")
EITHER_LINK = tr("Pair")
UNCLEAR_EXPECTATION = tr(
    "Cannot understand the expectation {text}. Write yes, no, debatable, syllable or idea."
)

WORDS_READ = tr.plural("{count} word read", "{count} words read")
PAIRS_READ = tr.plural("{count} pair read", "{count} pairs read")
ALL_WELL = tr("{read}: no problem.")
SOME_FLAWED = tr("{read}, {count} with a problem.")
TALLY = tr("{label}: {count}")
TALLIES = {
    "invalid": tr("Unreadable"),
    "unlisted": tr("Not in the dictionary"),
    "duplicate": tr("Duplicates"),
    "syllable_count": tr("Wrong number of syllables"),
    "ambiguous": tr("Ambiguous spellings"),
    "guessed": tr("Guessed pronunciations"),
}
DOUBTFUL_PAIRS = tr("With an unreadable or unknown word")
EXPECTED_TALLY = tr("As expected: {met} of {count}")


def yes_or_no(answer: bool, language: Language) -> str:
    return (YES if answer else NO).say(language)
