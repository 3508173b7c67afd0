"""Fitting the signals' weights on labelled pairs. The weights are kept, so a rebuild needs none."""

import csv
import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from qamoki_nlp.forge.ideas.scale import WEIGHTS_FILE
from qamoki_nlp.forge.knowledge import read_knowledge
from qamoki_nlp.ideas.ideas import Ideas, Relations
from qamoki_nlp.ideas.signals import Signals, measure
from qamoki_nlp.ideas.tables import Array, Tables
from qamoki_nlp.lexicon.lexicon import Lexicon

# Chance pairs are the easy negatives, and outnumber the hard ones sixty to one.
NEAR_MISS_WORTH = 4.0
MOST_OF_A_KIND = 4
ROUNDS = 2  # which senses are closest depends on the weights


class Example(NamedTuple):
    a: str
    b: str
    linked: bool
    worth: float = 1.0


def training_examples(associations: Path, data: Path) -> list[Example]:
    return [
        *read_associations(associations, "fit"),
        *read_near_misses(data, held_out=False),
        *_two_of_a_kind(data),
    ]


def read_associations(path: Path, split: str) -> list[Example]:
    """Columns: word_a, word_b, linked (1 or 0) and split."""
    rows = (row for row in _rows(path) if row["split"] == split)
    return [Example(row["word_a"], row["word_b"], row["linked"] == "1") for row in rows]


def read_near_misses(data: Path, *, held_out: bool) -> list[Example]:
    """Every other row is held out of the fit, to be tested on."""
    return [
        Example(row["word"], row[column], column == "linked", NEAR_MISS_WORTH)
        for row in _rows(data / "near-misses.tsv")[held_out::2]
        for column in ("linked", "near_miss")
    ]


def relate_examples(tables: Tables, lexicon: Lexicon, examples: Sequence[Example]) -> Relations:
    ideas = Ideas(tables, {})
    lookups = lexicon.look_up_all([word for example in examples for word in example[:2]])
    a, b = np.arange(len(lookups)).reshape(-1, 2).T
    return ideas.relate([ideas.meanings(lookup) for lookup in lookups], a, b)


def fit_weights(
    tables: Tables, lexicon: Lexicon, examples: Sequence[Example], without: Sequence[str] = ()
) -> Array:
    """A logistic regression. The signals named in `without` get no weight."""
    used = np.array([signal not in without for signal in Signals._fields])
    weights: Array = tables.scale.weights * used
    _, _, linked, worth = map(np.array, zip(*examples, strict=True))
    for _ in range(ROUNDS):
        weighted = tables._replace(scale=tables.scale._replace(weights=weights))
        _, closest, senses, _ = relate_examples(weighted, lexicon, examples)
        known = ~np.isnan(closest.strength)
        signals = measure(senses, tables.concepts.ties, closest.a[known], closest.b[known])
        model = LogisticRegression(C=10, solver="newton-cholesky")
        model.fit(np.column_stack(signals) * used, linked[known], worth[known])
        weights = model.coef_[0].round(3)
    return weights


def write_weights(data: Path, weights: Array) -> None:
    named = dict(zip(Signals._fields, weights.tolist(), strict=True))
    (data / WEIGHTS_FILE).write_text(json.dumps(named, indent=2) + "\n", encoding="utf-8")


def _two_of_a_kind(data: Path) -> list[Example]:
    """The rules accept these, and players' associations hold too few to teach it."""
    members = defaultdict(list)
    for entry in read_knowledge(data):
        members[entry.kind].append(entry.headword)
    return [
        Example(a, b, linked=True)
        for kind, words in members.items()
        if kind
        for a, b in pairwise(words[:MOST_OF_A_KIND])
    ]


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
