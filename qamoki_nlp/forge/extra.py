"""The optional libraries that building tables needs."""

from importlib.util import find_spec

from qamoki_nlp.errors import QamokiError


def require_extra(purpose: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise QamokiError(
            f"{purpose} needs the optional NLP libraries. "
            'Install them from the project folder with: pip install ".[nlp]"'
        )
