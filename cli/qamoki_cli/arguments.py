"""Words given on the command line."""

from typing import Annotated

import typer

ExactOption = Annotated[
    bool, typer.Option("--exact", help="Take words as spelled: marche is not also marché.")
]


def word(text: str) -> str:
    """A parser. Bytes that are not UTF-8 arrive as lone surrogates, which JSON cannot hold."""
    return text.encode(errors="surrogateescape").decode(errors="replace")
