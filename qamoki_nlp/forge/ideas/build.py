"""The idea tables, stage by stage."""

from pathlib import Path

from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.ideas.corpus import Corpus, read_corpus
from qamoki_nlp.forge.ideas.encoders import Encoders
from qamoki_nlp.forge.ideas.fitting import fit_weights, training_examples, write_weights
from qamoki_nlp.forge.ideas.meanings import describe_senses
from qamoki_nlp.forge.ideas.network import weave
from qamoki_nlp.forge.ideas.packing import pack
from qamoki_nlp.forge.ideas.scale import calibrate, read_weights
from qamoki_nlp.forge.knowledge import read_knowledge
from qamoki_nlp.ideas.tables import Array, Tables
from qamoki_nlp.lexicon.lexicon import Lexicon


def build(context: BuildContext, encoders: Encoders, associations: Path | None = None) -> None:
    context.progress("ideas", 0, 2)
    corpus = read_corpus(context, encoders, read_knowledge(context.data))
    context.progress("ideas", 1, 2)
    tables = compile_tables(corpus, read_weights(context.data))
    if associations:
        examples = training_examples(associations, context.data)
        weights = fit_weights(tables, Lexicon(models=context.models), examples)
        write_weights(context.data, weights)
        tables = tables._replace(scale=calibrate(tables.concepts, tables.senses, weights))
    tables.save(context.models)
    context.progress("ideas", 2, 2)


def compile_tables(corpus: Corpus, weights: Array) -> Tables:
    network = weave(corpus)
    concepts, senses = pack(corpus, network, describe_senses(corpus, network))
    return Tables(concepts, senses, calibrate(concepts, senses, weights))
