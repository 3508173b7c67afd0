"""The placing model's layers and training."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import nn

from qamoki_nlp.forge.ideas.algebra import Sparse
from qamoki_nlp.ideas.tables import Array

HIDDEN = 768
EPOCHS, BATCH, LEARNING_RATE = 8, 256, 3e-3
DROPOUT = 0.25
# Rare words lack one view or another, so training hides each this often.
VIEW_DROPOUT = 0.15
SHARPNESS = 16.0


class Placer(nn.Module):  # type: ignore[misc]
    def __init__(self, inputs: int, targets: Array) -> None:
        super().__init__()
        size = targets.shape[1]
        self.targets = torch.from_numpy(targets.astype(np.float32))
        self.prior = nn.Parameter(torch.zeros(len(targets)))
        self.direct = nn.Linear(inputs, size)
        self.deep = nn.Sequential(
            nn.Linear(inputs, HIDDEN), nn.GELU(), nn.Dropout(DROPOUT), nn.Linear(HIDDEN, size)
        )

    def forward(self, views: Sequence[Any]) -> tuple[Any, Any]:
        """The words' vectors, and how well each fits each target, the prior apart."""
        if self.training:
            views = [view * (torch.rand(len(view), 1) > VIEW_DROPOUT) for view in views]
        inputs = torch.cat(list(views), dim=1)
        vectors = self.direct(inputs) + self.deep(8 * inputs) / 8
        return vectors, SHARPNESS * vectors @ self.targets.T


def train(views: Sequence[Array], wanted: Sparse, targets: Array) -> Placer:
    """`wanted` weighs, for each word, the targets that it brings to mind."""
    torch.manual_seed(0)
    inputs = _tensors(views)
    model = Placer(sum(view.shape[1] for view in views), targets)
    optimiser = torch.optim.AdamW(model.parameters(), LEARNING_RATE, weight_decay=0.05)
    batches = [b for _ in range(EPOCHS) for b in torch.randperm(wanted.shape[0]).split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, len(batches))
    for batch in batches:
        shares = torch.from_numpy(wanted[batch.numpy()].toarray())
        _, fit = model([view[batch] for view in inputs])
        loss = nn.functional.cross_entropy(fit + model.prior, shares / shares.sum(1, keepdim=True))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
    model.eval()
    return model


def predict(
    model: Placer, views: Sequence[Array], count: int, prior_damping: float
) -> tuple[Array, Array]:
    """Each word's vector, and its `count` likeliest targets."""
    vectors, guesses = [], []
    with torch.no_grad():
        for batch in zip(*(view.split(BATCH) for view in _tensors(views)), strict=True):
            placed, fit = model(batch)
            vectors.append(placed)
            guesses.append((fit + (1 - prior_damping) * model.prior).topk(count).indices)
    return torch.cat(vectors).numpy(), torch.cat(guesses).numpy()


def _tensors(views: Sequence[Array]) -> list[Any]:
    return [torch.from_numpy(view.astype(np.float32)) for view in views]
