"""Training a guesser, in NumPy: the network is small enough to need no framework."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

from qamoki_nlp.phonetics.guesser import Guesser
from qamoki_nlp.phonetics.letters import plain
from qamoki_nlp.phonetics.network import SYMBOLS, Floats, Integers, Network, Page

MOST_CHOICES = 32
BATCH = 512
# A context is settled when this many examples nearly all agree.
SETTLED_EXAMPLES = 30
# Hints are numbered from here, past the symbols and the labels.
FIRST_HINT = 1024


class Example(NamedTuple):
    shown: str  # the word in SYMBOLS
    labels: Sequence[tuple[str, str]]  # each letter with its accent, and its sounds


class Recipe(NamedTuple):
    embedding: int
    lower: int
    upper: int
    epochs: int
    settled_share: float
    dropout: float = 0.0
    networks: int = 1
    rate: float = 4e-3
    decay: float = 0.05


def train(
    examples: Sequence[Example], page: Page, recipe: Recipe, progress: Callable[[int, int], None]
) -> Guesser:
    """A guesser fitted to the examples, whose words and hints are on `page`."""
    inventory, choices = _inventory(examples)
    number = {label: at for at, label in enumerate(inventory)}
    places = np.flatnonzero(page.symbols)
    words = np.repeat(np.arange(len(examples)), page.lengths)
    labels = np.zeros_like(page.symbols)
    labels[places] = [number.get(label, 0) for example in examples for label in example.labels]

    contexts = (labels[places - 1], page.symbols[places], page.symbols[places + 1])
    settled = _settle(contexts, labels[places], len(inventory), recipe.settled_share)
    varying = (settled[contexts] == 0) & (labels[places] > 0)
    words, places = words[varying], places[varying]
    features = page.features(labels, words, places).astype(np.int16)
    offered = choices[page.symbols[places]]
    targets = (offered == labels[places, None]).argmax(axis=1)

    networks = []
    for seed in range(recipe.networks):
        trainer = _Trainer(features.shape[1], recipe, seed)
        for epoch in range(recipe.epochs):
            trainer.run_epoch(features, offered > 0, targets, epoch)
            progress(seed * recipe.epochs + epoch + 1, recipe.networks * recipe.epochs)
        networks.append(trainer.network)
    letters, sounds = map(np.array, zip(*inventory, strict=True))
    return Guesser(letters, sounds, choices, settled, tuple(networks))


def _inventory(examples: Sequence[Example]) -> tuple[list[tuple[str, str]], NDArray[np.int16]]:
    """The labels, and those that each symbol may take. Forms of a letter share their outputs."""
    counts = Counter(label for example in examples for label in example.labels)
    # Even a letter that no example holds needs a label.
    seen = {letter for letter, _ in counts}
    unseen = [(letter, "") for letter in SYMBOLS if letter.islower() and letter not in seen]
    by_letter: dict[str, list[tuple[str, str]]] = defaultdict(list)
    firsts = {label[0]: label for label, _ in reversed(counts.most_common())}
    for label in dict.fromkeys([*unseen, *firsts.values(), *dict(counts.most_common())]):
        if counts[label] > 2 or label in unseen or label == firsts[label[0]]:
            by_letter[plain(label[0])].append(label)
    inventory = [(" ", "")]
    choices = np.zeros((len(SYMBOLS), MOST_CHOICES), np.int16)
    for base, labels in sorted(by_letter.items()):
        for output, label in enumerate(labels[:MOST_CHOICES]):
            choices[[SYMBOLS.index(label[0]), SYMBOLS.index(base.upper())], output] = len(inventory)
            inventory.append(label)
    return inventory, choices


def _settle(
    contexts: tuple[Integers, Integers, Integers], labels: Integers, count: int, share: float
) -> NDArray[np.int16]:
    settled = np.zeros((count, len(SYMBOLS), len(SYMBOLS)), np.int16)
    flat = np.ravel_multi_index(contexts, settled.shape)
    pairs, agreeing = np.unique(flat * count + labels, return_counts=True)
    context, label = np.divmod(pairs, count)
    sure = (agreeing >= SETTLED_EXAMPLES) & (agreeing >= share * np.bincount(flat)[context])
    settled.flat[context[sure]] = label[sure]
    return settled


class _Trainer:
    """Cross-entropy and AdamW, with a rate that falls to zero."""

    def __init__(self, width: int, recipe: Recipe, seed: int) -> None:
        self.recipe = recipe
        self.random = np.random.default_rng(seed)
        sizes = (width * recipe.embedding, recipe.lower, recipe.upper, MOST_CHOICES)
        arrays = [self.random.normal(0, 0.5, (2 * FIRST_HINT, recipe.embedding))]
        for inputs, outputs in pairwise(sizes):
            arrays += [self.random.normal(0, inputs**-0.5, (inputs, outputs)), np.zeros(outputs)]
        self.network = Network(*(array.astype(np.float32) for array in arrays))
        self.means = [np.zeros_like(array) for array in self.network]
        self.squares = [np.zeros_like(array) for array in self.network]
        self.steps = 0

    def run_epoch(
        self, features: NDArray[np.int16], allowed: NDArray[np.bool_], targets: Integers, epoch: int
    ) -> None:
        order = self.random.permutation(len(targets))
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            seen = features[batch].astype(np.intp)
            # Blanking some features keeps the network from learning whole words by heart.
            seen[self.random.random(seen.shape) < self.recipe.dropout] = FIRST_HINT - 1
            done = (epoch + start / len(order)) / self.recipe.epochs
            rate = self.recipe.rate * min(1.0, 0.05 + 30 * done) * (1 - done)
            self._update(self._gradients(seen, allowed[batch], targets[batch]), rate)

    def _gradients(
        self, features: Integers, allowed: NDArray[np.bool_], targets: Integers
    ) -> list[Floats]:
        network = self.network
        seen, lower, upper, scores = network.layers(features)
        error = np.exp(np.clip(scores - scores.max(axis=1, keepdims=True), -30, 0)) * allowed
        error /= error.sum(axis=1, keepdims=True)
        error[np.arange(len(targets)), targets] -= 1
        upper_error = (error @ network.last.T) * (upper > 0)
        lower_error = (upper_error @ network.second.T) * (lower > 0)
        seen_error = (lower_error @ network.first.T).reshape(features.size, -1)
        uses = csc_array(
            (np.ones(features.size, np.float32), features.ravel(), np.arange(features.size + 1)),
            shape=(len(network.embedding), features.size),
        )
        gradients = [uses @ seen_error]
        for inputs, errors in ((seen, lower_error), (lower, upper_error), (upper, error)):
            gradients += [inputs.T @ errors, errors.sum(axis=0)]
        return gradients

    def _update(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        step = rate * (1 - 0.99**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for array, gradient, mean, square in zip(
            self.network, gradients, self.means, self.squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            array *= 1 - rate * self.recipe.decay
            array -= step * mean / (np.sqrt(square) + 1e-5)
