"""Setting up a table: what may be chosen, given the other choices."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.language import Catalogue, Language, Message
from qamoki_nlp.wording.voice import LEVELS, Section

tr = Catalogue("matches")

Values = dict[Any, Message | str]

SWITCH: Values = {False: tr("off"), True: tr("on")}
USUAL_LEVELS: Values = {level: LEVELS[level] for level in ("easy", "medium", "hard")}
LANGUAGE = tr("Language")
LANGUAGES: Values = {Language.FR: "français", Language.EN: "English"}


class Setting(NamedTuple):
    label: Message
    about: Message
    values: Values


class Menu(ABC):
    BOARD: ClassVar[str]
    TAGLINE: ClassVar[Message]

    def __init__(self, wanted: dict[str, Any]) -> None:
        """One of the settings is "language"."""
        self.wanted = wanted

    @abstractmethod
    def settings(self) -> dict[str, Setting]: ...

    @abstractmethod
    def seats(self) -> tuple[Player, ...]:
        """Still unnamed."""

    @abstractmethod
    def rules(self) -> list[Section]: ...

    @property
    def language(self) -> Language:
        return Language(self.wanted["language"])

    def choose(self, name: str, value: object) -> None:
        self.wanted[name] = value

    def values(self) -> dict[str, Any]:
        """What is wanted, or else the nearest that is allowed."""
        values = {}
        for name, (_, _, allowed) in self.settings().items():
            wanted = self.wanted[name]
            values[name] = wanted if wanted in allowed else max(allowed) if wanted else min(allowed)
        return values


def numbers(values: Iterable[float], form: str = "{:g}") -> Values:
    return {value: form.format(value) for value in sorted(set(values))}
