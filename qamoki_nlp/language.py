"""Text in the product's two languages."""

import re
from enum import StrEnum
from typing import NamedTuple

_ELIDABLE = re.compile(r"\b([Dd]|(?:[Jj]us|[Ll]ors|[Pp]uis)?[Qq]u)e (\{\w+\})")
# Spelling does not tell a mute h from an aspirated one, so no h elides. Yves does, but not Yann.
_VOWELS = "aeiouàâäáéèêëîïíôöóùûüúœæ"
_ELIDES = re.compile(
    rf"(?!onz[ei]|ou(?:i|istitis?)\b|uhlan)(?:[{_VOWELS}]|y[^\W{_VOWELS}]|yeux\b)", re.IGNORECASE
)


class Language(StrEnum):
    FR = "fr"
    EN = "en"


class Phrase(NamedTuple):
    """One message in both languages, with `str.format` fields."""

    fr: str
    en: str

    def say(self, language: Language, /, *values: object, **fields: object) -> str:
        """In French, "de" and "que" elide before a field that starts with a vowel."""
        if language != Language.FR:
            return self.en.format(*values, **fields)

        def elided(found: re.Match[str]) -> str:
            word, field = found.groups()
            return f"{word}'{field}" if _ELIDES.match(field.format(*values, **fields)) else found[0]

        return _ELIDABLE.sub(elided, self.fr).format(*values, **fields)
