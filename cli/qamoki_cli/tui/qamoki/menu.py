"""The start menu."""

from typing import Any

from msgspec.structs import replace

from qamoki_cli.fronts.qamoki_table import TableChoice
from qamoki_cli.tui.menu import LANGUAGES, SWITCH, WIDTH, Setting, StartMenu
from qamoki_cli.tui.qamoki.cards import Group, Look, Size, Slot, Spread
from qamoki_cli.tui.qamoki.dialogs import help_page
from qamoki_cli.tui.shared import Page
from qamoki_cli.tui.widgets import Row
from qamoki_nlp.games.qamoki.cards import Card, Syllable
from qamoki_nlp.games.qamoki.setup import FEWEST_PLAYERS, MOST_PLAYERS, Jokers, Variant
from qamoki_nlp.language import Message
from qamoki_nlp.wording.qamoki import screen as wording
from qamoki_nlp.wording.qamoki import story
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.voice import LEVELS

TURN_TIMES = (0, 20, 30, 60, 120)
LOGO = ("ca-lu-met", "qa-mo-ki", "ki-mo-no")


class Menu(StartMenu):
    TAGLINE = wording.TAGLINE

    def __init__(self, given: TableChoice) -> None:
        self.given = given
        options = given.options
        wanted = {
            "variant": options.variant,
            "people": len(given.people),
            "bots": len(given.levels),
            "level": given.levels[0],
            "jokers": options.jokers,
            "contests": options.contests,
            "contest_penalty": options.contest_penalty,
            "turn_time": options.turn_time,
            "language": given.language,
        }
        super().__init__(wanted)

    def settings(self) -> dict[str, Setting]:
        """What may be chosen, given the variant and the number of people."""
        variant = self.wanted["variant"]
        racing = variant is Variant.PROKO
        people = 1 if racing else self.wanted["people"]
        levels = ("easy", "medium", "hard")
        jokers = [Jokers.EASY] if racing or variant is Variant.KID else list(Jokers)
        times = [0] if racing else sorted({*TURN_TIMES, self.given.options.turn_time})
        return {
            "variant": Setting(
                wording.VARIANT, {**story.VARIANTS, Variant.CLASSIC: wording.CLASSIC}
            ),
            "people": Setting(wording.PEOPLE, _numbers(1, 1 if racing else MOST_PLAYERS)),
            "bots": Setting(
                wording.BOTS, _numbers(max(0, FEWEST_PLAYERS - people), MOST_PLAYERS - people)
            ),
            "level": Setting(wording.LEVEL, {level: LEVELS[level] for level in levels}),
            "jokers": Setting(
                wording.JOKERS, {j: "—" if racing else wording.JOKER_KINDS[j] for j in jokers}
            ),
            "contests": Setting(wording.CONTESTS, {**wording.CONTEST_KINDS}),
            "contest_penalty": Setting(wording.PENALTY, SWITCH),
            "turn_time": Setting(
                wording.TURN_TIME, {t: f"{t} s" if t else wording.NO_LIMIT for t in times}
            ),
            "language": LANGUAGES,
        }

    def choice(self) -> TableChoice:
        values = self.values()
        people, levels = ("",) * values.pop("people"), (values.pop("level"),) * values.pop("bots")
        language = values.pop("language")
        options = replace(self.given.options, **values)
        return TableChoice(options, people, levels, language, self.given.speed)

    def choose(self, value: object) -> None:
        super().choose(value)
        if value is Variant.KID:
            self.wanted["level"] = "easy"

    def about(self) -> Message:
        label = self.settings()[self.current].label
        return wording.ABOUT.get(label) or wording.ABOUT_VARIANT[self.wanted["variant"]]

    def rules_page(self) -> Page:
        return help_page(self.choice().options, Narrator((), self.wanted["language"], you=None))

    def logo(self) -> list[Row]:
        faces = [Card(word, tuple(Syllable(s, s, s) for s in word.split("-"))) for word in LOGO]
        looks = Look.PLAIN, Look.TITLE, Look.PLAIN
        slots = [Slot(-1, face, look) for face, look in zip(faces, looks, strict=True)]
        return Spread([Group(slots)], WIDTH).draw(Size.FULL)


def _numbers(first: int, last: int) -> dict[Any, Message | str]:
    return {number: str(number) for number in range(first, last + 1)}
