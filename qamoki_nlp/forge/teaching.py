"""Turning a table's definition of a word into the known words that it goes with."""

import re

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.forge.extra import require_extra
from qamoki_nlp.forge.ideas.encoders import load_sentence_model
from qamoki_nlp.forge.ideas.formulas import FORMULAS
from qamoki_nlp.language import Catalogue
from qamoki_nlp.lexicon.spelling import bare
from qamoki_nlp.lexicon.words import Kind
from qamoki_nlp.referee.referee import Referee

tr = Catalogue("words")


MOST_NAMED, MOST_INFERRED = 10, 4
NEIGHBOURS = 15
# The most frequent words (de, avec, très) tell nothing of a thing.
TOO_COMMON = 6.0


def related_by_definition(spelling: str, definition: str, referee: Referee) -> list[str]:
    """The words that the definition names, then the neighbours that several of them share.

    sentence-transformers ranks both by how well they fit the whole definition. Words are stored
    rather than a vector, so the lesson outlives the tables.
    """
    require_extra(tr("Teaching by definition"), "sentence_transformers")
    lookups = referee.lexicon.look_up_all(re.findall(r"[^\W\d_][\w-]{2,}", definition))
    words = [lookup.words[0] for lookup in lookups if referee.ideas.meanings(lookup).concepts]
    named = dict.fromkeys(
        word.lemma
        for word in words
        if word.kind != Kind.OTHER and word.familiarity < TOO_COMMON
        if word.lemma not in FORMULAS and bare(word.lemma) != bare(spelling)
    )
    if not named:
        raise QamokiError(
            tr.coded(
                "unknown_definition",
                "The definition holds no word that the referee knows: write it in French.",
            )
        )
    around = [other for word in named for other in referee.related(word, NEIGHBOURS)]
    inferred = [
        word
        for word in dict.fromkeys(around)
        if around.count(word) > 1 and word not in named and bare(word) != bare(spelling)
    ]
    candidates = [*named, *inferred]
    meant, *vectors = load_sentence_model().encode(
        [definition, *candidates], normalize_embeddings=True
    )
    fit = {word: float(vector @ meant) for word, vector in zip(candidates, vectors, strict=True)}
    return [
        word
        for group, most in ((list(named), MOST_NAMED), (inferred, MOST_INFERRED))
        for word in sorted(group, key=lambda word: -fit[word])[:most]
    ]
