"""Reading a request's parameters."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Language
from qamoki_nlp.wording import page

LONGEST_PARAMETER = 200
MOVE_WORDS = ("a", "via", "b")

_Choice = TypeVar("_Choice", bound=StrEnum)


class BadQueryError(QamokiError):
    """A parameter, which the field `name` names, is missing or unusable."""


class _Flag(StrEnum):
    TRUE = "true"
    FALSE = "false"


class Query:
    def __init__(self, values: Mapping[str, str], language: Language) -> None:
        self._values = values
        self.language = self.choice("lang", Language, language)

    def word(self, name: str) -> str:
        if text := self.optional_word(name):
            return text
        raise BadQueryError(page.MISSING, name=name, field=page.FIELDS[name])

    def optional_word(self, name: str) -> str | None:
        text = self._values.get(name, "")
        if len(text) > LONGEST_PARAMETER:
            field = page.FIELDS[name]
            raise BadQueryError(page.OVERSIZED, name=name, field=field, limit=LONGEST_PARAMETER)
        return text if text.strip() else None

    def plea(self) -> str | None:
        """The referee itself answers one that is too long."""
        return self._values.get("because")

    def named_words(self, name: str) -> list[str]:
        """The words whose parameters are listed in this one, as in `exact=a,via`."""
        listed = self._values.get(name, "").split(",")
        if not set(listed) <= {"", *MOVE_WORDS}:
            raise BadQueryError(page.NOT_A_CHOICE, name=name, choices=", ".join(MOVE_WORDS))
        return [self.word(field) for field in MOVE_WORDS if field in listed]

    def choice(self, name: str, choices: type[_Choice], default: _Choice | None = None) -> _Choice:
        try:
            return choices(self._values.get(name, default or "").lower())
        except ValueError:
            raise BadQueryError(page.NOT_A_CHOICE, name=name, choices=", ".join(choices)) from None

    def flag(self, name: str, default: bool = False) -> bool:
        return self.choice(name, _Flag, _Flag.TRUE if default else _Flag.FALSE) is _Flag.TRUE
