"""Messages: English in the code, other languages in the gettext catalogues of `locales/`."""

import gettext
import io
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from qamoki_nlp import french

LOCALES = Path(__file__).with_name("locales")


class Language(StrEnum):
    FR = "fr"
    EN = "en"


def first_spoken(tags: Iterable[str]) -> Language | None:
    """Of names such as fr_CA.UTF-8 or en-GB, the first whose language the product speaks."""
    codes = (re.split(r"[\W_]", tag.strip().lower())[0] for tag in tags)
    return next((Language(code) for code in codes if code in tuple(Language)), None)


@dataclass(frozen=True, slots=True)
class Message:
    """English text with `str.format` fields, which can be said in any language."""

    catalogue: str
    text: str
    plural: str | None = None  # chosen by the field `count`
    code: str | None = None
    fields: Mapping[str, object] = field(default_factory=dict, hash=False)

    def with_fields(self, **fields: object) -> "Message":
        return replace(self, fields={**self.fields, **fields})

    def say(self, language: Language, /, *values: object, **fields: object) -> str:
        """A field that is itself a message is said in the same language."""
        fields = {
            name: value.say(language) if isinstance(value, Message | Phrase) else value
            for name, value in {**self.fields, **fields}.items()
        }
        template = self.template(language, fields.get("count"))
        if language == Language.FR:
            return french.fill(template, values, fields)
        return template.format(*values, **fields)

    def template(self, language: Language, count: object = None) -> str:
        """The translation, with its fields still in braces."""
        found = _translations(self.catalogue, language)
        if self.plural is None:
            return found.pgettext(self.code, self.text) if self.code else found.gettext(self.text)
        if not isinstance(count, int):
            raise TypeError(f"{self.text!r} needs a whole number as `count`")
        if self.code:
            return found.npgettext(self.code, self.text, self.plural, count)
        return found.ngettext(self.text, self.plural, count)


class Phrase(NamedTuple):
    """Finished text in each language, as a save keeps it."""

    fr: str
    en: str

    @classmethod
    def of(cls, message: Message, /, **fields: object) -> "Phrase":
        return cls(**{language.value: message.say(language, **fields) for language in Language})

    def say(self, language: Language, /) -> str:
        return str(getattr(self, language) or self.en)


class Catalogue(NamedTuple):
    """Makes the messages of one area. A module names it `tr`, which the extractor looks for."""

    name: str

    def __call__(self, text: str, /) -> Message:
        return Message(self.name, text)

    def plural(self, one: str, many: str, /) -> Message:
        return Message(self.name, one, many)

    def coded(self, code: str, text: str, plural: str | None = None, /) -> Message:
        """The code names an error, or tells apart two messages that are alike in English."""
        return Message(self.name, text, plural, code)


@cache
def _translations(catalogue: str, language: Language) -> gettext.NullTranslations:
    if language == Language.EN:
        return gettext.NullTranslations()
    import polib

    # Compiled in memory, so that no built file can fall behind its source.
    source = polib.pofile(str(LOCALES / language / f"{catalogue}.po"), encoding="utf-8")
    return gettext.GNUTranslations(io.BytesIO(source.to_binary()))
