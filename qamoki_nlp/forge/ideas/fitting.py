"""Fitting the signals' weights on labelled pairs. The weights are kept, so a rebuild needs none."""

import csv
import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from qamoki_nlp.forge.ideas.scale import WEIGHTS_FILE
from qamoki_nlp.ideas.ideas import Ideas, Relations
from qamoki_nlp.ideas.signals import Signals, measure
from qamoki_nlp.ideas.tables import Array, Tables, Trait
from qamoki_nlp.lexicon.lexicon import Lexicon

# Chance pairs are the easy negatives, and outnumber the hard ones sixty to one.
NEAR_MISS_WORTH = 4.0
ROUNDS = 2  # which senses are closest depends on the weights


ACCEPTED_BY_CHANCE = 0.02
# The shares to accept among untied words of one class, and among words of one narrow kind.
STRAY_SHARE, KIND_SHARE = 0.015, 0.998
CLASS_PAIRS = 20_000


class Example(NamedTuple):
    a: str
    b: str
    linked: bool
    worth: float = 1.0


def training_examples(associations: Path, data: Path) -> list[Example]:
    return [*read_associations(associations, "fit"), *read_near_misses(data, held_out=False)]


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
        weights = model.coef_[0]
    bar = np.quantile(signals.strength(weights)[~linked[known]], 1 - ACCEPTED_BY_CHANCE)
    return _level(tables, weights, float(bar), without)


def write_weights(data: Path, weights: Array) -> None:
    named = dict(zip(Signals._fields, weights.tolist(), strict=True))
    (data / WEIGHTS_FILE).write_text(json.dumps(named, indent=2) + "\n", encoding="utf-8")


def _level(tables: Tables, weights: Array, bar: float, without: Sequence[str]) -> Array:
    """Set the weights of the classes of pairs that players' associations hardly hold.

    Each is moved until the wanted share of chance pairs of its class is accepted.
    """
    concepts, senses, _ = tables
    chance = np.random.default_rng(0)
    traits = senses.traits & (Trait.WRITTEN | Trait.NAME).value

    def drawn(members: Array) -> Array:
        return chance.choice(np.flatnonzero(members), (2, CLASS_PAIRS * members.any()))

    by_kind = np.argsort(senses.kind + chance.random(len(traits)))
    classes = {
        "both_unwritten": (drawn(traits == 0), STRAY_SHARE),
        "both_names": (drawn(traits == Trait.WRITTEN | Trait.NAME), STRAY_SHARE),
        "both_unwritten_names": (drawn(traits == Trait.NAME), STRAY_SHARE),
        "same_kind": (np.array([by_kind[:-1], by_kind[1:]]), KIND_SHARE),
    }
    for name, ((a, b), share) in classes.items():
        signals = measure(senses, concepts.ties, a, b)
        strengths = signals.strength(weights)[getattr(signals, name)]
        if len(strengths) and name not in without:
            weights[Signals._fields.index(name)] += bar - np.quantile(strengths, 1 - share)
    return weights.round(3)


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
