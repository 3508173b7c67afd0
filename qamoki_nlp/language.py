"""Text in the product's two languages."""

from enum import StrEnum
from typing import NamedTuple


class Language(StrEnum):
    FR = "fr"
    EN = "en"


class Phrase(NamedTuple):
    """One message in both languages, with `str.format` fields."""

    fr: str
    en: str

    def say(self, language: Language, /, *values: object, **fields: object) -> str:
        return (self.fr if language == Language.FR else self.en).format(*values, **fields)
