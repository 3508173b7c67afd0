"""The character of each level of bot."""

from random import Random
from typing import NamedTuple


class Character(NamedTuple):
    """Times are typical ones, in milliseconds. Chances are from 0 to 1."""

    swap_time: int  # to spot a card and take it
    call_time: int  # from a gesture to the call that answers it
    overlooks: float  # chance of not seeing a card in the centre
    counts: float  # chance of remembering a card that is swapped or set aside
    sees_partner: float  # chance of noticing the partner's gesture, when not distracted
    sees_rivals: float
    misreads: float  # chance of taking another gesture of the partner's for the sign
    insight: float  # how much of a revealed round's lesson it draws
    doubt: float  # how sure it must be, on average, to call Contre Kem's
    decoys: float  # chance of hiding its sign among other gestures, and of laying bait
    sign_life: int | None  # exposures after which it changes its sign; None is never


LEVELS = {
    "easy": Character(
        swap_time=4200,
        call_time=1900,
        overlooks=0.12,
        counts=0.25,
        sees_partner=0.5,
        sees_rivals=0.3,
        misreads=0.003,
        insight=0.5,
        doubt=0.45,
        decoys=0,
        sign_life=None,
    ),
    "medium": Character(
        swap_time=3000,
        call_time=1400,
        overlooks=0.04,
        counts=0.45,
        sees_partner=0.7,
        sees_rivals=0.55,
        misreads=0.001,
        insight=0.75,
        doubt=0.6,
        decoys=0.35,
        sign_life=4,
    ),
    "hard": Character(
        swap_time=2200,
        call_time=1100,
        overlooks=0.01,
        counts=0.6,
        sees_partner=0.8,
        sees_rivals=0.8,
        misreads=0.0006,
        insight=1,
        doubt=0.76,
        decoys=0.8,
        sign_life=2,
    ),
}


def about(time: int, random: Random) -> int:
    """A human delay: never under 60% of the typical time, and now and then twice as long."""
    return int(time * (0.6 + 1.6 * random.random() * random.random()))
