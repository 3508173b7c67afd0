"""Calibration: from a weighted sum of signals to the share of chance pairs below it."""

import json
from pathlib import Path

import numpy as np

from qamoki_nlp.ideas.relations import CERTAIN, closest_senses
from qamoki_nlp.ideas.signals import Signals
from qamoki_nlp.ideas.tables import Array, Concepts, Scale, Senses, Usage

WEIGHTS_FILE = "idea-weights.json"
CHANCE_PAIRS = 300_000
FAMILIAR = 2.8
SHARES = np.r_[np.linspace(0, 0.9, 181)[:-1], 1 - np.geomspace(0.1, 1e-4, 200)]


def read_weights(data: Path) -> Array:
    weights = json.loads((data / WEIGHTS_FILE).read_text(encoding="utf-8"))
    return np.array([weights[signal] for signal in Signals._fields])


def calibrate(concepts: Concepts, senses: Senses, weights: Array) -> Scale:
    """A chance pair is two familiar nouns, adjectives or names, drawn evenly."""
    words = np.flatnonzero((concepts.usage == Usage.PLAYABLE) & (concepts.familiarity >= FAMILIAR))
    a, b = np.random.default_rng(0).choice(words, (2, CHANCE_PAIRS))
    counts = np.diff(concepts.first_sense).astype(np.intp)
    chance = closest_senses(senses, counts, concepts.ties, weights, a[a != b], b[a != b]).strength
    strengths = np.quantile(chance, SHARES)
    # Pairs beyond every chance pair still rank among themselves.
    beyond = [strengths[-1] + 2 * np.ptp(strengths), CERTAIN]
    return Scale(weights, np.r_[strengths, beyond], np.r_[SHARES, 0.999999, 1])
