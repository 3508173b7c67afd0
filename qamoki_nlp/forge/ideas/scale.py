"""Calibration: from a weighted sum of signals to the share of chance pairs below it."""

import json
from pathlib import Path

import numpy as np

from qamoki_nlp.ideas.grading import LEVELS, allowed_levels, hold
from qamoki_nlp.ideas.pleas import PleaSignals
from qamoki_nlp.ideas.profiles import Profiles, compare
from qamoki_nlp.ideas.relations import CERTAIN
from qamoki_nlp.ideas.signals import Signals, measure
from qamoki_nlp.ideas.tables import Numbers, Scale, Tables, Usage

WEIGHTS_FILE = "idea-weights.json"
CHANCE_WORDS, CHANCE_PAIRS = 8_000, 300_000
SHARES = np.r_[np.linspace(0, 0.9, 181)[:-1], 1 - np.geomspace(0.1, 1e-4, 200)]


def read_weights(data: Path) -> Scale:
    """A scale that is still to be calibrated."""
    weights = json.loads((data / WEIGHTS_FILE).read_text(encoding="utf-8"))
    pairs = np.array([weights["pairs"][signal] for signal in Signals._fields])
    pleas = np.array([weights["pleas"][signal] for signal in PleaSignals._fields])
    return Scale(pairs, pleas, *np.empty((3, 0)))


def write_weights(data: Path, scale: Scale) -> None:
    named = {
        "pairs": dict(zip(Signals._fields, scale.weights.tolist(), strict=True)),
        "pleas": dict(zip(PleaSignals._fields, scale.plea_weights.tolist(), strict=True)),
    }
    (data / WEIGHTS_FILE).write_text(json.dumps(named, indent=2) + "\n", encoding="utf-8")


def chance_words(tables: Tables) -> Numbers:
    """The familiar nouns, adjectives and names: those with the most ties."""
    return np.flatnonzero(tables.concepts.usage == Usage.PLAYABLE)[:CHANCE_WORDS]


def calibrate(tables: Tables) -> Tables:
    """A chance pair is two of the chance words, drawn evenly."""
    words = chance_words(tables)
    a, b = np.random.default_rng(0).integers(len(words), size=(2, CHANCE_PAIRS))
    profiles = Profiles.of(tables, words)
    signals = measure(tables, profiles, compare(tables, profiles, a[a != b], b[a != b]))
    strength = signals.strength(tables.scale.weights)
    lowest, highest = allowed_levels(signals)

    def start_of(level: int, share: float) -> float:
        """The strength from which a level has its share, with the pairs held on either side."""
        least, most = strength.min(), strength.max()
        placed = np.where(lowest >= level, most, np.where(highest < level, least, strength))
        return float(np.quantile(placed, share))

    starts = np.array([start_of(level, share) for level, share in enumerate(LEVELS, start=1)])
    steps = np.arange(len(LEVELS)) / 2  # the room that each level keeps
    levels = np.maximum.accumulate(starts - steps) + steps
    strengths = np.quantile(hold(strength, lowest, highest, levels), SHARES)
    # Each level starts exactly at its score, whatever the sample.
    agreeing = np.digitize(strengths, levels) == np.digitize(SHARES, LEVELS)
    strengths, shares = (
        np.sort(np.r_[strengths[agreeing], levels]),
        np.sort(np.r_[SHARES[agreeing], LEVELS]),
    )
    # Pairs beyond every chance pair still rank among themselves.
    beyond = [strengths[-1] + 2 * np.ptp(strengths), CERTAIN]
    scale = tables.scale._replace(
        levels=levels, strengths=np.r_[strengths, beyond], shares=np.r_[shares, 0.999999, 1]
    )
    return tables._replace(scale=scale)
