"""The optional libraries that building tables needs."""

from importlib.util import find_spec

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Message

tr = Catalogue("forge")


def require_extra(purpose: Message, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise QamokiError(
            tr.coded(
                "missing_extra",
                "{purpose} needs the optional NLP libraries. Install them from the project "
                'folder with: pip install ".[nlp]"',
            ),
            purpose=purpose,
        )
