"""What each source and each signal adds to `found`: idea_signals.py ASSOCIATIONS.tsv

Each line leaves one thing out, fits the weights again on the file's `fit` rows, and scores its
`test` rows. It needs the extra `nlp` and a forge cache, and takes about fifteen minutes.
"""

import random
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from qamoki_nlp.forge.context import BuildContext
from qamoki_nlp.forge.ideas.build import compile_tables
from qamoki_nlp.forge.ideas.corpus import Corpus, read_corpus
from qamoki_nlp.forge.ideas.encoders import PretrainedEncoders
from qamoki_nlp.forge.ideas.fitting import (
    fit_weights,
    read_associations,
    read_near_misses,
    relate_examples,
    training_examples,
)
from qamoki_nlp.forge.ideas.scale import calibrate
from qamoki_nlp.forge.knowledge import read_knowledge
from qamoki_nlp.forge.sources import fetch
from qamoki_nlp.ideas.signals import Signals
from qamoki_nlp.ideas.tables import Tables
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.lexicon.spelling import accented
from qamoki_nlp.paths import shipped

CHANCE_SHARE = 0.03
DATA = shipped("data")


def main(associations: Path) -> None:
    lexicon, entries = Lexicon(), read_knowledge(DATA)
    training = training_examples(associations, DATA)
    test, near = read_associations(associations, "test"), read_near_misses(DATA, held_out=True)
    linked = np.array([example.linked for example in test])
    headwords = {accented(name) for entry in entries for name in (entry.headword, *entry.aliases)}
    unwritten = np.array([headwords.isdisjoint(map(accented, example[:2])) for example in test])
    print(
        f"{np.sum(linked & unwritten)} of {linked.sum()} associations have no entry on either side"
    )

    def report(label: str, tables: Tables, without: tuple[str, ...] = ()) -> None:
        weights = fit_weights(tables, lexicon, training, without)
        tables = tables._replace(scale=calibrate(tables.concepts, tables.senses, weights))
        scores = np.nan_to_num(relate_examples(tables, lexicon, test).scores)
        bar = np.quantile(scores[~linked], 1 - CHANCE_SHARE)
        found = 100 * (scores > bar)
        fooled = 100 * (relate_examples(tables, lexicon, near).scores[1::2] > bar)
        print(
            f"{label}: found {found[linked].mean():.1f}, with no entry "
            f"{found[linked & unwritten].mean():.1f}; near misses let through {fooled.mean():.1f}",
            flush=True,
        )

    tables = Tables.load(shipped("models"))
    report("everything", tables)
    for signal in Signals._fields:
        report(f"without the signal {signal}", tables, (signal,))

    cache = user_cache_path("qamoki", appauthor=False)
    context = BuildContext(
        DATA, shipped("models"), cache, partial(fetch, cache=cache), lambda *_: None
    )
    read = partial(read_corpus, context, PretrainedEncoders(context))

    def compare(label: str, corpus: Corpus) -> None:
        report(label, compile_tables(corpus, tables.scale.weights))

    compare(
        "without spaCy's lemmas and parts of speech",
        read_corpus(context, Unparsed(context), entries),
    )
    compare("1000 entries", read(random.Random(0).sample(entries, 1000)))
    for some in (entries, random.Random(0).sample(entries, 10)):
        corpus = read(some)
        compare(f"{len(some)} entries", corpus)
        compare("  without spaCy's vectors", replace(corpus, word_vectors=0 * corpus.word_vectors))
        compare(
            "  without sentence-transformers",
            replace(
                corpus,
                definition_vectors=0 * corpus.definition_vectors,
                entry_vectors=0 * corpus.entry_vectors,
            ),
        )


class Unparsed(PretrainedEncoders):
    """Takes every word of a definition for a noun that is its own lemma."""

    def parse(self, texts):
        return [
            [token._replace(lemma=token.text, part_of_speech="NOUN") for token in tokens]
            for tokens in super().parse(texts)
        ]


if __name__ == "__main__":
    main(Path(sys.argv[1]))
