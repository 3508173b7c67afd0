"""Fitting the weights on labelled pairs and pleas. They are kept, so a rebuild needs none."""

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from qamoki_nlp.forge.ideas.scale import calibrate
from qamoki_nlp.ideas.ideas import Ideas
from qamoki_nlp.ideas.pleas import Claim, measure_claims
from qamoki_nlp.ideas.profiles import compare
from qamoki_nlp.ideas.relations import CERTAIN
from qamoki_nlp.ideas.signals import Signals, measure
from qamoki_nlp.ideas.tables import Array, Tables
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.referee.pleas import PleaReader

PAIRS_FILE, PLEAS_FILE = "labelled-pairs.tsv", "labelled-pleas.tsv"
LABELS = ("far-fetched", "split", "valid")
HELD_OUT = 5  # every so many rows of the project's own files are kept for testing
LABELLED_WORTH = 1.5  # a row of the players' associations being 1
# More of these never makes a pair less related.
MAY_LOWER = ("reach", "unwritten", "stray_name", "both_unwritten", "both_names", "tied")
SHRINKAGE = 0.1


class Example(NamedTuple):
    a: str
    b: str
    linked: bool
    question: str  # each has its own bar: an association at all, arguable, valid
    worth: float = 1.0


class PleaExample(NamedTuple):
    word: str
    plea: str
    holds: bool


def fit(tables: Tables, lexicon: Lexicon, associations: Path, data: Path) -> Tables:
    examples = [*read_associations(associations, "fit"), *read_labelled(data, held_out=False)]
    weights = fit_weights(tables, lexicon, examples)
    tables = calibrate(tables._replace(scale=tables.scale._replace(weights=weights)))
    pleas = fit_plea_weights(tables, lexicon, read_pleas(data, held_out=False))
    return tables._replace(scale=tables.scale._replace(plea_weights=pleas))


def read_associations(path: Path, split: str) -> list[Example]:
    """Columns: word_a, word_b, linked (1 or 0) and split."""
    rows = (row for row in _rows(path) if row["split"] == split)
    return [Example(row["word_a"], row["word_b"], row["linked"] == "1", "linked") for row in rows]


def read_labelled(data: Path, *, held_out: bool) -> list[Example]:
    """Each pair answers two questions: is it at least split, and is it valid?"""
    return [
        Example(
            row["word_a"],
            row["word_b"],
            LABELS.index(row["label"]) >= grade,
            label,
            LABELLED_WORTH / 2,
        )
        for row in _part(data / PAIRS_FILE, held_out)
        for grade, label in enumerate(LABELS[1:], start=1)
    ]


def read_pleas(data: Path, *, held_out: bool) -> list[PleaExample]:
    return [
        PleaExample(word, row["plea"], column == "holds")
        for row in _part(data / PLEAS_FILE, held_out)
        for column in ("holds", "fails")
        for word in filter(None, row[column].split(", "))
    ]


def measure_examples(
    tables: Tables, lexicon: Lexicon, examples: Sequence[Example]
) -> tuple[Signals, list[Example]]:
    """The signals of the examples whose words are known, and those examples."""
    ideas = Ideas(tables, {})
    place = {word: n for n, word in enumerate(dict.fromkeys(w for e in examples for w in e[:2]))}
    a, b = np.array([(place[example.a], place[example.b]) for example in examples]).T
    words = list(map(ideas.meanings, lexicon.look_up_all(list(place))))
    _, closest, profiles, _ = ideas.relate(words, a, b)
    known = np.flatnonzero(closest.strength < CERTAIN)
    common = compare(tables, profiles, closest.a[known], closest.b[known])
    return measure(tables, profiles, common), [examples[number] for number in known.tolist()]


def fit_weights(
    tables: Tables, lexicon: Lexicon, examples: Sequence[Example], without: Sequence[str] = ()
) -> Array:
    """A logistic regression. The signals named in `without` get no weight."""
    signals, known = measure_examples(tables, lexicon, examples)
    _, _, linked, question, worth = map(np.array, zip(*known, strict=True))
    questions = question[:, None] == np.unique(question)
    inputs = np.column_stack([*signals, questions]).astype(float)
    spread = inputs.std(axis=0).clip(0.1)
    shrunk = SHRINKAGE * (np.arange(inputs.shape[1]) < len(signals))

    def loss(scaled: Array) -> tuple[float, Array]:
        weights = scaled / spread
        odds = inputs @ weights
        misfit = worth @ np.logaddexp(0, np.where(linked, -odds, odds)) + shrunk @ weights**2
        slope = (worth * (expit(odds) - linked)) @ inputs + 2 * shrunk * weights
        return float(misfit), slope / spread

    bounds: list[tuple[int | None, int | None]] = [
        (0, 0) if name in without else (None if name in MAY_LOWER else 0, None)
        for name in Signals._fields
    ]
    bounds += [(None, None)] * questions.shape[1]
    found = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds)
    return np.asarray((found.x / spread)[: len(signals)].round(3))


def claims_of(
    ideas: Ideas, lexicon: Lexicon, examples: Sequence[PleaExample]
) -> tuple[list[Claim], list[bool]]:
    """The examples that the tables can weigh, and whether each holds."""
    reader = PleaReader(lexicon, ideas)
    claims, holds = [], []
    for example, word in zip(
        examples, lexicon.look_up_all([e.word for e in examples]), strict=True
    ):
        terms = tuple(term for term in reader.terms(example.plea, word) if term.concepts)
        if terms and ideas.meanings(word).concepts:
            claims.append(Claim(ideas.meanings(word), terms))
            holds.append(example.holds)
    return claims, holds


def fit_plea_weights(tables: Tables, lexicon: Lexicon, examples: Sequence[PleaExample]) -> Array:
    ideas = Ideas(tables, {})
    claims, holds = claims_of(ideas, lexicon, examples)
    model = LogisticRegression(C=3, fit_intercept=False, solver="newton-cholesky")
    model.fit(np.column_stack(measure_claims(ideas, claims)), holds)
    return np.asarray(model.coef_[0].round(3))


def _part(path: Path, held_out: bool) -> list[dict[str, str]]:
    return [row for n, row in enumerate(_rows(path)) if (n % HELD_OUT == HELD_OUT - 1) == held_out]


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
