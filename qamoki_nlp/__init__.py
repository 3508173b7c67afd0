"""A French word-game referee.

>>> from qamoki_nlp import Referee
>>> Referee().judge("CALUMET", "BARAKA").syllable.shared
('ka',)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Language
from qamoki_nlp.terms import Joker, Link, Strictness, Verdict

if TYPE_CHECKING:
    from qamoki_nlp.referee.house import House
    from qamoki_nlp.referee.judgement import Judgement
    from qamoki_nlp.referee.referee import Referee

__all__ = [
    "House",
    "Joker",
    "Judgement",
    "Language",
    "Link",
    "QamokiError",
    "Referee",
    "Strictness",
    "Verdict",
]


def __getattr__(name: str) -> object:
    # These bring NumPy with them, which `--help` and a game of Kem's have no use for.
    if name in ("House", "Judgement", "Referee"):
        return getattr(import_module(f"qamoki_nlp.referee.{name.lower()}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
