"""What every stage of the forge is handed."""

import hashlib
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar, cast

from qamoki_nlp.atomic import replacing
from qamoki_nlp.forge.sources import Source

T = TypeVar("T")


@dataclass(frozen=True)
class BuildContext:
    data: Path
    models: Path
    cache: Path
    source: Callable[[Source], Path]
    progress: Callable[[str, int, int], None]  # step, done, total

    def cached(self, step: str, inputs: object, build: Callable[[], T]) -> T:
        """The result of a slow step, built again only when the `repr` of its inputs changes."""
        key = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
        path = self.cache / "steps" / f"{step}-{key}.pickle"
        if path.exists():
            return cast(T, pickle.loads(path.read_bytes()))
        result = build()
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(pickle.dumps(result))
        return result
