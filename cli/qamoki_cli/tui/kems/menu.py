"""The start menu."""

from typing import Any

from qamoki_cli.fronts.kems_table import SPEEDS, TableChoice, with_able_partner
from qamoki_cli.tui import widgets
from qamoki_cli.tui.kems import cards
from qamoki_cli.tui.kems.board import help_page
from qamoki_cli.tui.menu import LANGUAGES, SWITCH, WIDTH, Setting, StartMenu
from qamoki_cli.tui.shared import Page
from qamoki_cli.tui.widgets import Row
from qamoki_nlp.bots.kems.levels import LEVELS
from qamoki_nlp.games.kems.cards import FULL_PACK, SHORT_PACK
from qamoki_nlp.games.kems.setup import HIGHEST_TARGET, TABLE_SIZES, Options
from qamoki_nlp.language import Message
from qamoki_nlp.wording import voice
from qamoki_nlp.wording.kems import screen as wording


class Menu(StartMenu):
    TAGLINE = wording.TAGLINE

    def __init__(self, given: TableChoice) -> None:
        self.speeds = sorted({*SPEEDS, given.speed})
        super().__init__(
            {
                "level": given.levels[-1],
                "players": 2 * len(given.levels),
                "target": given.options.target,
                "cards": given.options.cards,
                "speed": given.speed,
                "beginner": given.options.beginner,
                "guide": given.guide,
                "language": given.language,
            }
        )

    def settings(self) -> dict[str, Setting]:
        packs = [FULL_PACK, SHORT_PACK] if self.wanted["players"] == TABLE_SIZES[0] else [FULL_PACK]
        values: dict[str, dict[Any, Message | str]] = {
            "level": {level: voice.LEVELS[level] for level in LEVELS},
            "players": {size: str(size) for size in TABLE_SIZES},
            "target": {points: str(points) for points in range(1, HIGHEST_TARGET + 1)},
            "cards": {size: str(size) for size in packs},
            "speed": {speed: f"×{speed:g}" for speed in self.speeds},
            "beginner": SWITCH,
            "guide": SWITCH,
            "language": LANGUAGES.values,
        }
        return {name: Setting(wording.SETTINGS[name][0], values[name]) for name in values}

    def choose(self, value: object) -> None:
        super().choose(value)
        if self.current == "level":
            self.wanted["beginner"] = value == "easy"

    def choice(self) -> TableChoice:
        values = self.values()
        options = Options(values["target"], values["cards"], values["beginner"])
        levels = with_able_partner((values["level"],) * (values["players"] // 2))
        return TableChoice(options, levels, values["language"], values["speed"], values["guide"])

    def about(self) -> Message:
        return wording.SETTINGS[self.current][1]

    def logo(self) -> list[Row]:
        faces = [cards.face(letter, suit, cards.GOLD) for suit, letter in enumerate("KEMS")]
        return [widgets.centred(row, WIDTH) for row in cards.side_by_side(faces)]

    def rules_page(self) -> Page:
        return help_page(self.voice)
