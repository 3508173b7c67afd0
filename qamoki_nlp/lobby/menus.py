"""The settings of a table where each person has a screen."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.games.kems import setup as kems
from qamoki_nlp.games.qamoki import setup as qamoki
from qamoki_nlp.host.kems.menu import KemsMenu, with_able_partner
from qamoki_nlp.host.menu import Setting, Values, numbers
from qamoki_nlp.host.qamoki.menu import QamokiMenu
from qamoki_nlp.language import Language
from qamoki_nlp.lobby.requests import Value
from qamoki_nlp.wording import lobby as wording

BUILT_IN = ""  # the name of the built-in deck


class QamokiTableMenu(QamokiMenu):
    FIRST = ("variant", "deck", "bots", "level", "rounds")

    def __init__(
        self, options: qamoki.Options, decks: Sequence[str], people: int, language: Language
    ) -> None:
        super().__init__(options, language)
        self.decks, self.people = decks, people
        self.wanted |= {"deck": next(iter(decks), BUILT_IN), "bots": None}

    def settings(self) -> dict[str, Setting]:
        usual = super().settings()
        room = range(
            max(0, qamoki.FEWEST_PLAYERS - self.people), qamoki.MOST_PLAYERS - self.people + 1
        )
        decks: Values = {name: name for name in self.decks} | {BUILT_IN: wording.BUILT_IN_DECK}
        usual["bots"] = usual["bots"]._replace(values=numbers(room))
        usual["deck"] = Setting(wording.DECK, wording.ABOUT_DECK, decks)
        return {name: usual[name] for name in (*self.FIRST, *self.OPTIONS)}

    def choose(self, name: str, value: Any) -> None:
        bots = self.wanted["bots"]
        super().choose(name, qamoki.Variant(value) if name == "variant" else value)
        if name == "variant":
            self.wanted["bots"] = bots

    def values(self) -> dict[str, Any]:
        """Until their number is chosen, bots fill the seats of a usual table."""
        bots = self.wanted["bots"]
        if bots is None:
            bots = 1 + len(self.wanted["variant"].rules.usual_bots) - self.people
        return _allowed(self.settings(), self.wanted | {"bots": bots})

    def options(self) -> qamoki.Options:
        return replace(super().options(), opening_race=self.people >= qamoki.FEWEST_FOR_A_MAJORITY)

    def places(self) -> list[int]:
        """The seats, in the order in which people are given them."""
        return list(range(self.people + self.values()["bots"]))

    def teams(self) -> int:
        return 0

    def players(self, names: Mapping[int, str]) -> list[Player]:
        bot = Player("", self.values()["level"])
        return [Player(names[seat]) if seat in names else bot for seat in self.places()]

    def seats(self) -> tuple[Player, ...]:
        return tuple(self.players(dict.fromkeys(range(self.people), "")))


class KemsTableMenu(KemsMenu):
    FIRST = ("players", "level", "target")

    def __init__(self, people: int, language: Language) -> None:
        super().__init__(kems.Options(beginner=people == 1), language)
        self.people = people

    def settings(self) -> dict[str, Setting]:
        usual = super().settings()
        sizes = numbers(size for size in kems.TABLE_SIZES if size >= self.people)
        usual["players"] = usual["players"]._replace(about=wording.ABOUT_PLAYERS, values=sizes)
        if min(sizes) > kems.TABLE_SIZES[0]:
            usual["cards"] = usual["cards"]._replace(values=numbers([kems.Options().cards]))
        return {name: usual[name] for name in (*self.FIRST, "cards", "beginner")}

    def choose(self, name: str, value: Any) -> None:
        beginner = self.wanted["beginner"]
        super().choose(name, value)
        if name == "level" and self.people > 1:
            self.wanted["beginner"] = beginner

    def values(self) -> dict[str, Any]:
        return _allowed(self.settings(), self.wanted)

    def places(self) -> list[int]:
        """People are paired off as they come."""
        teams = self.teams()
        return [seat for team in range(teams) for seat in (team, team + teams)]

    def teams(self) -> int:
        return int(self.values()["players"]) // 2

    def players(self, names: Mapping[int, str]) -> list[Player]:
        teams, level = self.teams(), self.values()["level"]
        partnered, (able,) = {seat % teams for seat in names}, with_able_partner([level])
        return [
            Player(names[seat])
            if seat in names
            else Player("", able if seat % teams in partnered else level)
            for seat in range(2 * teams)
        ]


TableMenu = QamokiTableMenu | KemsTableMenu


def offers(menu: TableMenu, name: str, value: Value) -> bool:
    setting = menu.settings().get(name)
    # To Python, true is 1.
    alike = (v for v in setting.values if v == value) if setting else ()
    return any(isinstance(v, bool) == isinstance(value, bool) for v in alike)


def _allowed(settings: Mapping[str, Setting], wanted: Mapping[str, Any]) -> dict[str, Any]:
    """What is wanted, or else the nearest number, or else the first value."""

    def nearest(values: Values, value: Any) -> Any:
        if type(value) is int:
            return min(values, key=lambda each: abs(each - value))
        return next((each for each in values if each == value), next(iter(values)))

    return {name: nearest(setting.values, wanted[name]) for name, setting in settings.items()}
