"""Everything that the sources say about each concept, as numbers."""

import math
from dataclasses import dataclass

import numpy as np
from wordfreq import get_frequency_dict

from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.ideas.encoders import Encoders, Vectors
from qamoki_nlp.forge.ideas.glosses import is_coarse, read_glosses
from qamoki_nlp.forge.ideas.mentions import named_in, read_synonyms
from qamoki_nlp.forge.ideas.vocabulary import Concept, Vocabulary
from qamoki_nlp.forge.ideas.written import Written, number_knowledge
from qamoki_nlp.forge.knowledge import Knowledge
from qamoki_nlp.forge.sounds.lexique import read_lexique
from qamoki_nlp.forge.sources import GLOSSES, LEXIQUE, THESAURUS
from qamoki_nlp.lexicon.offensive import is_offensive
from qamoki_nlp.lexicon.spelling import accented
from qamoki_nlp.lexicon.words import Kind

# Embedding is the slow step. A rarer word is placed by the words that define it.
RAREST_EMBEDDED = 2.0


@dataclass(frozen=True)
class Corpus:
    """Lists and rows follow `concepts`."""

    concepts: list[Concept]
    number_of_key: dict[str, int]
    playable: list[bool]
    written: Written
    defined: list[list[list[int]]]  # for each definition, the concepts that it names
    synonyms: dict[int, list[int]]
    other_definitions: list[list[int]]  # of phrases, and of words too rare to be concepts
    word_vectors: Vectors
    definition_vectors: Vectors


def read_corpus(context: BuildContext, encoders: Encoders, knowledge: Knowledge) -> Corpus:
    glosses = read_glosses(context.source(GLOSSES))
    lemma_of_form, unplayable = _read_lemmas(context)
    vocabulary = Vocabulary(glosses, lemma_of_form, knowledge, _zipf)
    concepts = vocabulary.concepts

    own = dict.fromkeys(gloss for concept in concepts for gloss in concept.glosses)
    others = [
        (headword, gloss)
        for headword, senses in glosses.items()
        for gloss in senses
        if gloss not in own and (headword.islower() or " " in headword)
    ]
    texts = [*own, *(gloss for _, gloss in others)]
    named = {
        text: named_in(tokens, vocabulary)
        for text, tokens in zip(texts, encoders.parse(texts), strict=True)
    }
    phrases = [
        headword
        for headword, (first, *_) in glosses.items()
        if " " in headword and headword.islower() and not (is_coarse(first) or is_offensive(first))
        # Names for kinds of people are where the insults are.
        if not first.startswith(("Femme", "Fille", "Jeune f", "Homme", "Garçon", "Personne"))
    ]
    return Corpus(
        concepts=concepts,
        number_of_key=vocabulary.number_of_key,
        playable=[bool(c.entries) or accented(c.spelling) not in unplayable for c in concepts],
        written=number_knowledge(knowledge, phrases, vocabulary),
        defined=[[named[gloss] for gloss in concept.glosses] for concept in concepts],
        synonyms=read_synonyms(context.source(THESAURUS), vocabulary),
        other_definitions=[
            vocabulary.find_all(word for word in headword.split() if len(word) > 3) + named[gloss]
            for headword, gloss in others
        ],
        word_vectors=encoders.word_vectors([concept.spelling for concept in concepts]),
        definition_vectors=_embed_definitions(concepts, encoders),
    )


def _read_lemmas(context: BuildContext) -> tuple[dict[str, str], set[str]]:
    """Each form's commonest lemma, and the lemmas that are neither nouns nor adjectives."""
    forms = sorted(read_lexique(context.source(LEXIQUE)), key=lambda form: form.frequency)
    lemma_of_form = {accented(form.spelling): accented(form.lemma) for form in forms}
    playable = {accented(form.lemma) for form in forms if form.kind in (Kind.NOUN, Kind.ADJECTIVE)}
    lemma_of_form |= {lemma: lemma for lemma in playable}
    return lemma_of_form, set(lemma_of_form.values()) - playable


def _embed_definitions(concepts: list[Concept], encoders: Encoders) -> Vectors:
    texts = {
        number: " : ".join(filter(None, (concept.spelling, " ".join(concept.glosses[:2]))))
        for number, concept in enumerate(concepts)
        if concept.entries or concept.frequency >= RAREST_EMBEDDED
    }
    embedded = encoders.embed(list(texts.values()))
    vectors = np.zeros((len(concepts), embedded.shape[1]), dtype=np.float32)
    vectors[list(texts)] = embedded
    return vectors


def _zipf(word: str) -> float:
    """0 for a phrase: wordfreq would rate it by its parts, as if "chat perché" were common."""
    return math.log10(get_frequency_dict("fr").get(word.lower(), 1e-9)) + 9
