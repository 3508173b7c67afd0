"""What each signal adds: idea_signals.py ASSOCIATIONS.tsv

Each line leaves some signals out and fits the weights again. It gives `found` on the file's `test`
rows, and the AUC of valid or split pairs against far-fetched ones on the held-out labelled pairs.
Both are of the weighted sum, before a pair is held to what its reason allows.
"""

import sys
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from qamoki_nlp.forge.ideas.fitting import (
    fit_weights,
    measure_examples,
    read_associations,
    read_labelled,
)
from qamoki_nlp.ideas.signals import Signals
from qamoki_nlp.ideas.tables import Tables
from qamoki_nlp.lexicon.lexicon import Lexicon
from qamoki_nlp.paths import shipped

CHANCE_SHARE = 0.03
DATA = shipped("data")


def main(associations: Path) -> None:
    lexicon, tables = Lexicon(), Tables.load(shipped("models"))
    training = [*read_associations(associations, "fit"), *read_labelled(DATA, held_out=False)]
    tests = read_associations(associations, "test"), read_labelled(DATA, held_out=True)[::2]
    (players, rows), (labelled, labels) = (measure_examples(tables, lexicon, t) for t in tests)
    linked = np.array([row.linked for row in rows])
    for without in ((), *((signal,) for signal in Signals._fields)):
        weights = fit_weights(tables, lexicon, training, without)
        strength = players.strength(weights)
        found = np.mean(strength[linked] > np.quantile(strength[~linked], 1 - CHANCE_SHARE))
        auc = roc_auc_score([label.linked for label in labels], labelled.strength(weights))
        label = f"without {without[0]}" if without else "everything"
        print(f"{label}: found {100 * found:.1f}, AUC {100 * auc:.1f}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
