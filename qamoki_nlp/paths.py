"""Where the shipped files and the user's own files live."""

import os
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


def shipped(folder: Literal["data", "models"]) -> Path:
    """A top-level folder of the checkout, which a wheel packs inside the package."""
    packed = _PACKAGE / f"_{folder}"
    return packed if packed.is_dir() else _PACKAGE.parent / folder


def home() -> Path:
    """The per-user folder for saves, taught words and rulings. It may not exist yet."""
    if chosen := os.environ.get("QAMOKI_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("qamoki", appauthor=False)
