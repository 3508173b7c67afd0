"""A word that a table teaches the referee."""

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import PROBLEMS, accented, problem_with, tidy
from qamoki_nlp.lexicon.tables import Row
from qamoki_nlp.lexicon.typed_sounds import sounds_typed
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.phonetics.alignment import align
from qamoki_nlp.phonetics.phonemes import from_ipa

tr = Catalogue("words")


FAMILIAR = 3.0  # the table knows its own words


def taught_word(spelling: str, pronunciation: str | None, lexicon: Lexicon) -> Row:
    """The word, said as given in IPA or ordinary letters, else as the lexicon would say it."""
    spelling = tidy(spelling)
    words = lexicon.words_as_written(spelling)
    if not words:
        raise QamokiError(
            tr.coded("unteachable_word", "This word cannot be taught: {problem}."),
            problem=PROBLEMS[problem_with(spelling)],
        )
    known = next((word for word in words if accented(word.spelling) == accented(spelling)), None)
    base = known or words[0]
    if pronunciation is None:
        sounds = from_ipa("".join(base.readings[0].spoken))
        # Bare capitals of a listed word are that word, accents and all.
        spelling, known = (base.spelling, base) if base.listed else (spelling, None)
    else:
        sounds = sounds_typed(pronunciation)
    if sounds is None:
        raise QamokiError(
            tr.coded(
                "unreadable_pronunciation",
                "This pronunciation cannot be read. Write it in ordinary letters (ka-mo-ki) "
                "or in French IPA between slashes (/ka.mo.ki/).",
            )
        )
    kind = Kind.NOUN if spelling.islower() else Kind.NAME
    lemma, kind = (known.lemma, known.kind) if known and known.listed else (spelling, kind)
    guessed = pronunciation is None
    return Row(spelling, lemma, kind, FAMILIAR, FAMILIAR, guessed, align(spelling, sounds))
