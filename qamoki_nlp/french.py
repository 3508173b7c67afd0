"""What French asks of a message once its fields are known: elision, and the look of numbers."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

_ELIDABLE = re.compile(r"\b([Dd]|(?:[Jj]us|[Ll]ors|[Pp]uis)?[Qq]u)e (\{\w+\})")
_NUMBER = re.compile(r"\{\w+:(?:,|,?\.\df)\}")
_NUMBER_MARKS = str.maketrans({",": "\N{NO-BREAK SPACE}", ".": ","})
_VOWELS = "aeiouàâäáéèêëîïíôöóùûüúœæ"
_ELIDES = re.compile(
    rf"(?!onz[ei]|ou(?:i|istitis?)\b|uhlan)(?:[{_VOWELS}]|y[^\W{_VOWELS}]|yeux\b)", re.IGNORECASE
)


def elides(word: str) -> bool:
    return bool(_ELIDES.match(word))


def fill(template: str, values: Sequence[object], fields: Mapping[str, object]) -> str:
    """`str.format`, but "de" and "que" elide before a field, and 1,234.5 is written 1 234,5."""
    if _needs_care(template):

        def number(found: re.Match[str]) -> str:
            return found[0].format(*values, **fields).translate(_NUMBER_MARKS)

        def elided(found: re.Match[str]) -> str:
            word, field = found.groups()
            return f"{word}'{field}" if elides(field.format(*values, **fields)) else found[0]

        template = _ELIDABLE.sub(elided, _NUMBER.sub(number, template))
    return template.format(*values, **fields)


@cache
def _needs_care(template: str) -> bool:
    return bool(_ELIDABLE.search(template) or _NUMBER.search(template))
