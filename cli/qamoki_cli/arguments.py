"""Words given on the command line."""


def word(text: str) -> str:
    """A parser. Bytes that are not UTF-8 arrive as lone surrogates, which JSON cannot hold."""
    return text.encode(errors="surrogateescape").decode(errors="replace")
