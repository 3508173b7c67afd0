"""Two words typed on one line."""

import re

SIGN = re.compile(r"\s*(?:[/+=→↔]|<?[-=]+>)(?!>)\s*|\s[-–—&]\s")
# These may as well belong to a phrase, so they are tried last.
JOINING_WORD = re.compile(
    r"\s(?:(?:et|and|avec|with|sur|on|beside)\s|[aà] c[oô]t[eé] d(?:e\s|['’]))", re.I
)


def split_pair(text: str) -> list[str]:
    """From "chat souris", "chat et souris" or "pomme de terre / frite". Else the text alone."""
    text = " ".join(text.split())
    for parts in (SIGN.split(text), JOINING_WORD.split(text), text.split()):
        if len(parts) > 1:
            return parts if len(parts) == 2 else [text]
    return [text]
