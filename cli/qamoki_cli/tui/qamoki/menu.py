"""The start menu."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from qamoki_cli.fronts.qamoki_table import TableChoice
from qamoki_cli.tui.qamoki import widgets
from qamoki_cli.tui.qamoki.cards import Group, Look, Size, Slot, Spread
from qamoki_cli.tui.qamoki.dialogs import help_page
from qamoki_cli.tui.qamoki.scene import button
from qamoki_cli.tui.qamoki.widgets import Clicked, Piece, Row, Rows
from qamoki_cli.wording.qamoki import screen as wording
from qamoki_cli.wording.qamoki import story
from qamoki_cli.wording.qamoki.narrator import Line, Narrator, Tone
from qamoki_nlp.games.qamoki.cards import Card, Syllable
from qamoki_nlp.games.qamoki.setup import FEWEST_PLAYERS, MOST_PLAYERS, Jokers, Variant
from qamoki_nlp.language import Language, Phrase

WIDTH = 60
TURN_TIMES = (0, 20, 30, 60, 120)
LOGO = ("ca-lu-met", "qa-mo-ki", "ki-mo-no")


class Setting(NamedTuple):
    label: Phrase
    values: dict[Any, Phrase | str]


class Menu(Screen[None]):
    def __init__(self, given: TableChoice) -> None:
        super().__init__()
        self.given = given
        options = given.options
        self.wanted: dict[str, Any] = {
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
        self.current = "variant"
        self.rows = Rows("menu")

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
            "level": Setting(wording.LEVEL, {level: story.LEVELS[level] for level in levels}),
            "jokers": Setting(
                wording.JOKERS, {j: "—" if racing else wording.JOKER_KINDS[j] for j in jokers}
            ),
            "contests": Setting(wording.CONTESTS, {**wording.CONTEST_KINDS}),
            "contest_penalty": Setting(
                wording.PENALTY, {False: wording.WITHOUT, True: wording.WITH}
            ),
            "turn_time": Setting(
                wording.TURN_TIME, {t: f"{t} s" if t else wording.NO_LIMIT for t in times}
            ),
            "language": Setting(
                wording.LANGUAGE, {Language.FR: "français", Language.EN: "English"}
            ),
        }

    def values(self) -> dict[str, Any]:
        """What is wanted, or else the nearest that is allowed."""
        values = {}
        for name, setting in self.settings().items():
            wanted, allowed = self.wanted[name], setting.values
            values[name] = wanted if wanted in allowed else max(allowed) if wanted else min(allowed)
        return values

    def choice(self) -> TableChoice:
        values = self.values()
        people, levels = ("",) * values.pop("people"), (values.pop("level"),) * values.pop("bots")
        language = values.pop("language")
        options = replace(self.given.options, **values)
        return TableChoice(options, people, levels, language, self.given.speed)

    def compose(self) -> ComposeResult:
        yield self.rows

    def on_mount(self) -> None:
        self._draw()

    def on_key(self, event: events.Key) -> None:
        self._press(widgets.key_name(event))

    def on_clicked(self, message: Clicked) -> None:
        name, _, key = str(message.value).rpartition(" ")
        self.current = name or self.current
        self._press(key)

    def _press(self, key: str) -> None:
        if key in ("up", "down", "tab"):
            self.current = _next_to(self.current, list(self.wanted), -1 if key == "up" else 1)
        elif key in ("left", "right", "space"):
            allowed = list(self.settings()[self.current].values)
            value = _next_to(self.values()[self.current], allowed, -1 if key == "left" else 1)
            self.wanted[self.current] = value
            if value is Variant.KID:
                self.wanted["level"] = "easy"
        elif key == "enter":
            self.app.exit(self.choice())
        elif key in ("question_mark", "f1"):
            self.app.push_screen(help_page(self.choice().options, self._narrator()))
        elif key in ("q", "escape"):
            self.app.exit()
        self._draw()

    def _narrator(self) -> Narrator:
        return Narrator((), self.wanted["language"], you=None)

    def _draw(self) -> None:
        narrator, settings, values = self._narrator(), self.settings(), self.values()
        about = (
            wording.ABOUT.get(settings[self.current].label)
            or wording.ABOUT_VARIANT[values["variant"]]
        )
        described = widgets.wrapped(Line(narrator.say(about), Tone.TURN), WIDTH)
        keys = {"enter": wording.START, "question_mark": wording.HELP, "q": wording.QUIT}
        rows = [
            [Piece(narrator.say(wording.TAGLINE), widgets.MUTED)],
            [],
            *(self._row(name, setting, values[name]) for name, setting in settings.items()),
            [],
            *[*described, []][:2],
            [],
            [Piece(narrator.say(wording.MENU_KEYS), widgets.MUTED)],
            widgets.buttons(button(key, label, narrator) for key, label in keys.items()),
        ]
        self.rows.show([*_logo(), *(widgets.centred(row, WIDTH) for row in rows)])

    def _row(self, name: str, setting: Setting, value: object) -> Row:
        narrator, current = self._narrator(), name == self.current
        shown = setting.values[value]
        text = shown if isinstance(shown, str) else narrator.say(shown)
        fixed = len(setting.values) == 1
        style = widgets.MUTED if fixed else widgets.BRIGHT
        label = f"{'▸' if current else ' '} {narrator.say(setting.label):<16}"
        return [
            Piece(label, widgets.ACCENT if current else style, f"{name} "),
            Piece("   " if fixed else " ◂ ", widgets.HEADING, f"{name} left"),
            Piece(f"{text:^16}", widgets.KEY if current else style, f"{name} right"),
            Piece("   " if fixed else " ▸ ", widgets.HEADING, f"{name} right"),
        ]


def _numbers(first: int, last: int) -> dict[Any, Phrase | str]:
    return {number: str(number) for number in range(first, last + 1)}


def _next_to(value: Any, values: Sequence[Any], step: int) -> Any:
    return values[(values.index(value) + step) % len(values)]


def _logo() -> list[Row]:
    faces = [Card(word, tuple(Syllable(s, s, s) for s in word.split("-"))) for word in LOGO]
    looks = Look.PLAIN, Look.TITLE, Look.PLAIN
    slots = [Slot(-1, face, look) for face, look in zip(faces, looks, strict=True)]
    return Spread([Group(slots)], WIDTH).draw(Size.FULL)
