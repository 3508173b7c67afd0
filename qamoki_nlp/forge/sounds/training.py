"""Training a guesser with torch. What comes out is plain arrays, which NumPy runs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from qamoki_nlp.phonetics.guesser import Guesser
from qamoki_nlp.phonetics.letters import plain
from qamoki_nlp.phonetics.network import SYMBOLS, Integers, Network, WordBatch

MOST_CHOICES = 32
BATCH = 512
# A context is settled when this many examples nearly all agree.
SETTLED_EXAMPLES = 30
# Hints are numbered from here, past the symbols and the labels.
FIRST_HINT = 1024
_BLANK = FIRST_HINT - 1


class Example(NamedTuple):
    shown: str  # the word in SYMBOLS
    labels: Sequence[tuple[str, str]]  # each letter with its accent, and its sounds


class Settings(NamedTuple):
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
    examples: Sequence[Example],
    batch: WordBatch,
    settings: Settings,
    progress: Callable[[int, int], None],
) -> Guesser:
    """A guesser fitted to the examples, whose words and hints are in `batch`."""
    inventory, choices = _inventory(examples)
    number = {label: at for at, label in enumerate(inventory)}
    places = np.flatnonzero(batch.symbols)
    words = np.repeat(np.arange(len(examples)), batch.lengths)
    labels = np.zeros_like(batch.symbols)
    labels[places] = [number.get(label, 0) for example in examples for label in example.labels]

    contexts = (labels[places - 1], batch.symbols[places], batch.symbols[places + 1])
    settled = _settle(contexts, labels[places], len(inventory), settings.settled_share)
    varying = (settled[contexts] == 0) & (labels[places] > 0)
    words, places = words[varying], places[varying]
    features = batch.features(labels, words, places).astype(np.int16)
    offered = choices[batch.symbols[places]]
    targets = (offered == labels[places, None]).argmax(axis=1)

    networks = []
    for seed in range(settings.networks):
        for epoch, network in enumerate(_fit(features, offered > 0, targets, settings, seed), 1):
            progress(seed * settings.epochs + epoch, settings.networks * settings.epochs)
            if epoch == settings.epochs:
                networks.append(network)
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


def _fit(
    features: NDArray[np.int16],
    allowed: NDArray[np.bool_],
    targets: Integers,
    settings: Settings,
    seed: int,
) -> Iterator[Network]:
    """The network after each epoch of AdamW, whose rate warms up and then falls to zero."""
    import torch
    from torch import nn

    torch.manual_seed(seed)
    embedding = nn.Embedding(2 * FIRST_HINT, settings.embedding)
    first = nn.Linear(features.shape[1] * settings.embedding, settings.lower)
    second, last = (
        nn.Linear(settings.lower, settings.upper),
        nn.Linear(settings.upper, MOST_CHOICES),
    )
    nn.init.normal_(embedding.weight, std=0.5)
    for layer in (first, second, last):
        nn.init.kaiming_normal_(layer.weight, nonlinearity="linear")
    model = nn.Sequential(embedding, nn.Flatten(), first, nn.ReLU(), second, nn.ReLU(), last)
    optimizer = torch.optim.AdamW(
        model.parameters(), settings.rate, (0.9, 0.99), weight_decay=settings.decay, fused=True
    )
    steps = settings.epochs * -(-len(targets) // BATCH)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min(1.0, 0.05 + 30 * step / steps) * (1 - step / steps)
    )
    inputs, barred, answers = map(torch.from_numpy, (features, ~allowed, targets))
    for _ in range(settings.epochs):
        for rows in torch.randperm(len(answers)).split(BATCH):
            seen = inputs[rows].long()
            # Blanking some features keeps the network from learning whole words by heart.
            seen[torch.rand(seen.shape) < settings.dropout] = _BLANK
            scores = model(seen).masked_fill(barred[rows], -50)
            optimizer.zero_grad()
            torch.autograd.backward(nn.functional.cross_entropy(scores, answers[rows]))
            optimizer.step()
            schedule.step()
        table, *weights = (parameter.detach().numpy() for parameter in model.parameters())
        yield Network(table.copy(), *(weight.T.copy() for weight in weights))
