"""The idea tables, stage by stage."""

from pathlib import Path

import numpy as np

from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.ideas.algebra import unit_rows
from qamoki_nlp.forge.ideas.corpus import read_corpus
from qamoki_nlp.forge.ideas.encoders import Encoders
from qamoki_nlp.forge.ideas.fitting import fit
from qamoki_nlp.forge.ideas.graph import build_graph
from qamoki_nlp.forge.ideas.grouping import proposed_members
from qamoki_nlp.forge.ideas.packing import pack
from qamoki_nlp.forge.ideas.placing import Placing, place_unwritten
from qamoki_nlp.forge.ideas.scale import calibrate, read_weights, write_weights
from qamoki_nlp.forge.ideas.vectors import build_vectors
from qamoki_nlp.forge.knowledge import read_knowledge
from qamoki_nlp.ideas.tables import Array
from qamoki_nlp.lexicon.lexicon import Lexicon

PROPOSALS = "proposed-members.tsv"  # in the cache
PLACING_WORTH = 1.5  # in a placed word's vector, its place in the graph being 1
STAGES = 4


def build(context: BuildContext, encoders: Encoders, associations: Path | None = None) -> None:
    context.progress("ideas", 0, STAGES)
    corpus = read_corpus(context, encoders, read_knowledge(context.data))
    context.progress("ideas", 1, STAGES)
    graph = build_graph(corpus)
    vectors = build_vectors(corpus, graph)
    context.progress("ideas", 2, STAGES)
    placing = place_unwritten(corpus, graph, vectors)
    vectors = with_placing(vectors, placing)
    context.progress("ideas", 3, STAGES)
    tables = calibrate(pack(corpus, graph, vectors, placing, read_weights(context.data)))
    if associations:
        tables = fit(tables, Lexicon(models=context.models), associations, context.data)
        write_weights(context.data, tables.scale)
    tables.save(context.models)
    context.cache.mkdir(parents=True, exist_ok=True)
    proposals = "".join(proposed_members(corpus, graph, vectors))
    (context.cache / PROPOSALS).write_text(proposals, encoding="utf-8")
    context.progress("ideas", STAGES, STAGES)


def with_placing(vectors: Array, placing: Placing) -> Array:
    moved = vectors.copy()
    moved[placing.concepts] += PLACING_WORTH * placing.vectors
    return np.asarray(unit_rows(moved))
