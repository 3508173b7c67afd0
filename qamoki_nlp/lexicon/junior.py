"""Words that a child of seven knows."""

from functools import cache

from qamoki_nlp.paths import shipped


@cache
def junior_words() -> tuple[str, ...]:
    """The junior candidates of the built-in deck, then the wider vocabulary."""
    folder = shipped("data") / "deck"
    rows = (folder / "candidates.tsv").read_text(encoding="utf-8").splitlines()
    lines = (folder / "junior-words.txt").read_text(encoding="utf-8").splitlines()
    cards = [row.removesuffix("\tyes") for row in rows if row.endswith("\tyes")]
    others = [word for line in lines if not line.startswith("#") for word in line.split(", ")]
    return tuple(dict.fromkeys(filter(None, cards + others)))
