"""The scores that each verdict needs, and the range of scores that a pair's best reason allows."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from qamoki_nlp.ideas.signals import Signals
from qamoki_nlp.ideas.tables import Array
from qamoki_nlp.terms import Strictness


class Bars(NamedTuple):
    """The least score for each verdict."""

    debatable: float
    accepted: float


BARS = {
    Strictness.STRICT: Bars(debatable=0.975, accepted=0.992),
    Strictness.NORMAL: Bars(debatable=0.935, accepted=0.984),
    Strictness.LENIENT: Bars(debatable=0.89, accepted=0.96),
}


class Level(IntEnum):
    NONE = 0  # refused by every referee
    FAINT = 1  # debatable for a lenient one
    ARGUABLE = 2  # debatable for the normal one
    CLEAR = 3  # accepted by the normal one


# The scores at which the levels after NONE start.
LEVELS = (BARS[Strictness.LENIENT].debatable, *BARS[Strictness.NORMAL])
# The thesaurus also lists synonyms of synonyms (règle, piolet), which the vectors do not bear out.
SYNONYM_CLOSENESS = 8
DEFINITION_CLOSENESS = 3
# A lone shared word is no accident if it is this strong, and the pair has one of these besides.
LONE_LINK, OTHER_OVERLAP, OTHER_CLOSENESS = 0.1, 0.025, 5.5
TELLING_SENSE = 0.4
# Pairs that are held within a level keep their order, over this much strength.
HELD_RANGE = 0.2


def allowed_levels(signals: Signals) -> tuple[Array, Array]:
    """The lowest and the highest level of each pair."""
    clear = (signals.core_kind > 0) | (signals.opposite > 0)
    written = signals.tied | signals.grouped | (signals.expression > 0) | clear
    synonyms = (signals.synonym > 0) & (signals.closeness >= SYNONYM_CLOSENESS)
    evoked = (signals.evoked**2).round()
    defined = (signals.definition > 0) & (signals.closeness >= DEFINITION_CLOSENESS)
    same_sense = signals.same_sense >= TELLING_SENSE
    lone = same_sense | ((evoked > 0) & (signals.best_link >= LONE_LINK))
    besides = (signals.overlap >= OTHER_OVERLAP) | (signals.closeness >= OTHER_CLOSENESS)
    loose = (signals.groups, signals.definition, signals.phrase, signals.guess, signals.synonym)
    loosely_tied = np.any(loose, axis=0)
    own_tie = signals.tied | (signals.expression > 0) | synonyms | defined
    may_be_clear = clear | own_tie | (signals.core_scene > 0) | (evoked > 1)
    may_be_argued = may_be_clear | loosely_tied | (lone & (besides | signals.unwritten))
    may_be_faint = may_be_argued | same_sense | (evoked > 0)
    lowest = Level.ARGUABLE * written + clear
    return lowest, may_be_faint.astype(np.intp) + may_be_argued + may_be_clear


def hold(strength: Array, lowest: Array, highest: Array, levels: Array) -> Array:
    """Each strength, brought within its allowed levels."""
    edges = np.r_[-np.inf, levels, np.inf]
    floor, ceiling = edges[lowest], edges[highest + 1]
    held = strength.copy()
    low, high = strength < floor + HELD_RANGE, strength > ceiling - HELD_RANGE
    held[low] = floor[low] + HELD_RANGE / (1 + floor[low] + HELD_RANGE - strength[low])
    held[high] = ceiling[high] - HELD_RANGE / (1 + strength[high] - ceiling[high] + HELD_RANGE)
    return held
