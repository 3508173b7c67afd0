"""What `check words` and `check pairs` say."""

from qamoki_nlp.language import Language, Phrase
from qamoki_nlp.lists.files.habits import Habit

LEFT_OUT_TITLE = Phrase(
    fr="La ligne {row}, {text}, est prise pour un titre.",
    en="Row {row}, {text}, is taken as a title.",
)
LEFT_OUT_HEADER = Phrase(
    fr="La ligne {row}, {text}, est prise pour un en-tête (sinon : --no-header).",
    en="Row {row}, {text}, is taken as a header (if not: --no-header).",
)
LEFT_OUT_UNITS = Phrase(
    fr="La ligne {row}, {text}, est prise pour la suite de l'en-tête.",
    en="Row {row}, {text}, is taken as part of the header.",
)
HABITS = {
    Habit.NUMBER: Phrase(
        fr="Les mots sont lus sans leur numéro.", en="Words are read without their numbers."
    ),
    Habit.NOTE: Phrase(
        fr="Les mots sont lus sans ce qui les suit entre parenthèses.",
        en="Words are read without what follows them in brackets.",
    ),
    Habit.ARTICLE: Phrase(
        fr="Les mots sont lus sans leur article (le, la, un…).",
        en="Words are read without their articles (le, la, un…).",
    ),
}
LEFT_OUT_FOOTER = Phrase(
    fr="La dernière ligne, {text}, est laissée de côté.", en="The last row, {text}, is left out."
)
SHEET_READ = Phrase(
    fr="Seule la feuille {sheet} est lue (pour une autre : --sheet).",
    en="Only the sheet {sheet} is read (for another: --sheet).",
)
PROGRESS = Phrase(fr="{percent} % des lignes…", en="{percent}% of the rows…")
WRITTEN = Phrase(fr="Fichier écrit : {path}", en="Written: {path}")

WORDS_TITLE = Phrase(fr="Vérification des mots : {name}", en="Word check: {name}")
PAIRS_TITLE = Phrase(fr="Vérification des paires : {name}", en="Pair check: {name}")
ROW = Phrase(fr="Ligne", en="Row")
COLUMN = Phrase(fr="Colonne {letter}", en="Column {letter}")
WORD = Phrase(fr="Mot", en="Word")
READ_AS = Phrase(fr="Lu comme", en="Read as")
CUT = Phrase(fr="Découpage", en="Split")
SOUNDS = Phrase(fr="Prononciation", en="Pronunciation")
SYLLABLES = Phrase(fr="Syllabes", en="Syllables")
PROBLEMS = Phrase(fr="Problèmes", en="Problems")
REMARKS = Phrase(fr="Remarques", en="Remarks")
REASON = Phrase(fr="Raison ({link})", en="Reason ({link})")
SCORE = Phrase(fr="Proximité (%)", en="Closeness (%)")
AS_EXPECTED = Phrase(fr="Conforme", en="Matches")
YES, NO = Phrase(fr="oui", en="yes"), Phrase(fr="non", en="no")

DUPLICATE = Phrase(fr="{word} est déjà à la ligne {row}.", en="{word} is already in row {row}.")
WRONG_COUNT = Phrase(
    fr="{word} compte {count} au lieu de {wanted}.", en="{word} has {count}, not {wanted}."
)
SYLLABLE_COUNT = (Phrase("{0} syllabe", "{0} syllable"), Phrase("{0} syllabes", "{0} syllables"))
JUNIOR_MARK = Phrase(
    fr="Pour {word}, la colonne junior ne dit ni oui ni non.",
    en="For {word}, the junior column says neither yes nor no.",
)
NOT_FOR_CHILDREN = Phrase(
    fr="{word} peut choquer sur une carte junior.", en="{word} may offend on a junior card."
)
UNEXPECTED = Phrase(
    fr="{link} : {found}, alors que la liste attend « {expected} ».",
    en="{link}: {found}, but the list expects “{expected}”.",
)
EITHER_LINK = Phrase(fr="Paire", en="Pair")
UNCLEAR_EXPECTATION = Phrase(
    fr="Réponse attendue illisible : {text}. Écrivez oui, non, discutable, syllabe ou idée.",
    en="Cannot understand the expectation {text}. Write yes, no, debatable, syllable or idea.",
)

WORDS_READ = (Phrase("{0} mot lu", "{0} word read"), Phrase("{0} mots lus", "{0} words read"))
PAIRS_READ = (Phrase("{0} paire lue", "{0} pair read"), Phrase("{0} paires lues", "{0} pairs read"))
ALL_WELL = Phrase(fr="{read} : aucun problème.", en="{read}: no problem.")
SOME_FLAWED = Phrase(fr="{read}, dont {count} à revoir.", en="{read}, {count} with a problem.")
TALLY = Phrase(fr="{label} : {count}", en="{label}: {count}")
TALLIES = {
    "invalid": Phrase(fr="Illisibles", en="Unreadable"),
    "unlisted": Phrase(fr="Absents du dictionnaire", en="Not in the dictionary"),
    "duplicate": Phrase(fr="Doublons", en="Duplicates"),
    "syllable_count": Phrase(fr="Mauvais nombre de syllabes", en="Wrong number of syllables"),
    "ambiguous": Phrase(fr="Orthographes ambiguës", en="Ambiguous spellings"),
    "guessed": Phrase(fr="Prononciations devinées", en="Guessed pronunciations"),
}
DOUBTFUL_PAIRS = Phrase(
    fr="Avec un mot illisible ou inconnu", en="With an unreadable or unknown word"
)
EXPECTED_TALLY = Phrase(
    fr="Conformes à la réponse attendue : {met} sur {count}", en="As expected: {met} of {count}"
)


def counted(forms: tuple[Phrase, Phrase], count: int, language: Language) -> str:
    """The singular or the plural. In French, zero is singular."""
    plural = count > 1 if language == Language.FR else count != 1
    return forms[plural].say(language, count)


def yes_or_no(answer: bool, language: Language) -> str:
    return (YES if answer else NO).say(language)
