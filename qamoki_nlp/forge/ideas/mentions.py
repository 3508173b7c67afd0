"""Which concepts a definition, an entry or the thesaurus names."""

from collections.abc import Sequence
from pathlib import Path

from qamoki_nlp.forge.ideas.encoders import Token
from qamoki_nlp.forge.ideas.formulas import FORMULAS
from qamoki_nlp.forge.ideas.vocabulary import Vocabulary
from qamoki_nlp.lexicon.spelling import accented

CONTENT = {"NOUN", "PROPN", "ADJ", "VERB"}
LONGEST_PHRASE = 3


def named_in(definition: Sequence[Token], vocabulary: Vocabulary) -> list[int]:
    """In order of appearance. A set phrase such as "pomme de terre" counts as one concept."""
    named = []
    position = 0
    while position < len(definition):
        number, length = _concept_at(definition, position, vocabulary)
        if number is not None:
            named.append(number)
        position += length
    return list(dict.fromkeys(named))


def _concept_at(
    tokens: Sequence[Token], position: int, vocabulary: Vocabulary
) -> tuple[int | None, int]:
    for length in range(min(LONGEST_PHRASE, len(tokens) - position), 1, -1):
        phrase = " ".join(token.text for token in tokens[position : position + length])
        phrase = phrase.replace(" - ", " ").replace("' ", "'").lower()
        if phrase in vocabulary.number_of_key:
            return vocabulary.number_of_key[phrase], length
    text, lemma, part_of_speech = tokens[position]
    # spaCy often takes the capitalised first word of a definition for something else.
    is_content = part_of_speech in CONTENT or (position == 0 and part_of_speech == "X")
    if not is_content or len(text) < 3 or {text.lower(), lemma.lower()} & FORMULAS:
        return None, 1
    for spelling in (text, lemma) if part_of_speech in ("NOUN", "PROPN") else (lemma, text):
        if (number := vocabulary.find(spelling)) is not None:
            return number, 1
    return None, 1


def read_synonyms(path: Path, vocabulary: Vocabulary) -> dict[int, list[int]]:
    """The thesaurus is in MyThes format: a `word|count` line, then one line per meaning."""
    synonyms: dict[int, list[int]] = {}
    numbers = vocabulary.number_of_key
    head = None
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        first, *rest = line.split("|")
        if not first.startswith("("):
            head = numbers.get(accented(first))
        elif head is not None:
            keys = map(accented, rest)
            synonyms.setdefault(head, []).extend(numbers[key] for key in keys if key in numbers)
    return synonyms
