"""What the placing model adds for words that nobody wrote about: withheld_words.py [CACHE]

Every written mention of 1,000 headwords is withheld, and the tables are built with and without
the model. It needs the extra `nlp` and a forge cache, and takes about ten minutes.
"""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.ideas.build import with_placing
from qamoki_nlp.forge.ideas.corpus import Corpus, read_corpus
from qamoki_nlp.forge.ideas.encoders import PretrainedEncoders
from qamoki_nlp.forge.ideas.graph import build_graph
from qamoki_nlp.forge.ideas.packing import pack
from qamoki_nlp.forge.ideas.placing import Placing, place_unwritten
from qamoki_nlp.forge.ideas.scale import calibrate, read_weights
from qamoki_nlp.forge.ideas.vectors import build_vectors
from qamoki_nlp.forge.ideas.written import Written
from qamoki_nlp.forge.knowledge import read_knowledge
from qamoki_nlp.forge.sources import fetch
from qamoki_nlp.ideas.grading import BARS
from qamoki_nlp.ideas.ideas import Ideas
from qamoki_nlp.ideas.tables import TIE_MAX, Tables, Tie
from qamoki_nlp.paths import shipped
from qamoki_nlp.terms import Strictness

WITHHELD, CHANCE_SHARE, REPAIRINGS = 1000, 0.03, 3


def withhold(corpus: Corpus) -> tuple[Corpus, np.ndarray]:
    """The corpus less all that is written of some headwords, and their associations."""
    headwords = [number for number, concept in enumerate(corpus.concepts) if concept.entries]
    hidden = set(np.random.default_rng(0).choice(headwords, WITHHELD, replace=False).tolist())
    old = corpus.written
    written = Written(
        associations=[each for each in old.associations if hidden.isdisjoint(each[:2])],
        lists=[[n for n in own if n not in hidden] for own in old.lists if own[0] not in hidden],
        groups=[
            group._replace(members={n: m for n, m in group.members.items() if n not in hidden})
            for group in old.groups
        ],
        expressions={
            pair: saying
            for pair, saying in old.expressions.items()
            if saying.grade < TIE_MAX or hidden.isdisjoint(pair)
        },
        opposites=[pair for pair in old.opposites if hidden.isdisjoint(pair)],
    )
    pairs = [
        each[:2]
        for each in old.associations
        if each.tie == Tie.ENTRY and each.source in hidden and each.target not in hidden
    ]
    return replace(corpus, written=written), np.array(pairs)


def report(label: str, tables: Tables, corpus: Corpus, pairs: np.ndarray) -> None:
    ideas = Ideas(tables, {})
    numbers, (a, b) = np.unique(pairs.T, return_inverse=True)
    words = [ideas.meanings_of_phrase(corpus.concepts[number].spelling) for number in numbers]
    shuffle = np.random.default_rng(0).permutation
    others = np.concatenate([b, *(shuffle(b) for _ in range(REPAIRINGS))])
    scores = np.nan_to_num(ideas.relate(words, np.tile(a, REPAIRINGS + 1), others).scores)
    linked, chance = scores[: len(a)], scores[len(a) :]
    found = np.mean(linked > np.quantile(chance, 1 - CHANCE_SHARE))
    refused = np.mean(linked < BARS[Strictness.NORMAL].debatable)
    print(f"{label}: found {100 * found:.1f}, refused {100 * refused:.1f}, of {len(a)}", flush=True)


def main(cache: Path) -> None:
    data = shipped("data")
    context = BuildContext(
        data, shipped("models"), cache, partial(fetch, cache=cache), lambda *_: None
    )
    corpus, pairs = withhold(
        read_corpus(context, PretrainedEncoders(context), read_knowledge(data))
    )
    graph = build_graph(corpus)
    vectors = build_vectors(corpus, graph)
    unembedded = replace(corpus, definition_vectors=0 * corpus.definition_vectors)
    nobody = np.zeros(0, dtype=np.intp)
    placings = {
        "without the model": lambda: Placing(nobody, vectors[nobody], nobody.reshape(0, 1)),
        "with the model": lambda: place_unwritten(corpus, graph, vectors),
        "with it, less the sentence embeddings": lambda: place_unwritten(
            unembedded, graph, vectors
        ),
    }
    for label, place in placings.items():
        placing = place()
        tables = pack(corpus, graph, with_placing(vectors, placing), placing, read_weights(data))
        report(label, calibrate(tables), corpus, pairs)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else user_cache_path("qamoki", appauthor=False))
