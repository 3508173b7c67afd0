"""Seeded chance that gives the same results under every version of Python."""

import secrets
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")
LARGEST_SEED = 2**63 - 1


def new_seed() -> int:
    return secrets.randbelow(10**9)


def source(seed: int, *purpose: object) -> Random:
    """A stream of its own for each purpose, so that no state has to carry a generator."""
    return Random("/".join(map(str, (seed, *purpose))))


# Python promises a stable sequence for `random()` alone, not for `choice` or `shuffle`.
def pick(items: Sequence[T], random: Random) -> T:
    return items[int(random.random() * len(items))]


def shuffled(items: Iterable[T], random: Random) -> tuple[T, ...]:
    return tuple(sorted(items, key=lambda _: random.random()))
