"""The settings of a table of Kem's."""

from collections.abc import Sequence

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.games.kems.cards import FULL_PACK, SHORT_PACK
from qamoki_nlp.games.kems.setup import HIGHEST_TARGET, TABLE_SIZES, Options
from qamoki_nlp.host.menu import LANGUAGE, LANGUAGES, SWITCH, USUAL_LEVELS, Menu, Setting, numbers
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.kems import help
from qamoki_nlp.wording.voice import Section, sections

tr = Catalogue("kems")

SPEEDS = (0.25, 0.5, 0.75, 1, 1.5, 2, 3)


class KemsMenu(Menu):
    """For one person among bots."""

    BOARD = "kems"
    TAGLINE = tr("Four of a kind, a sly sign, and eyes everywhere.")

    def __init__(
        self, options: Options, language: Language, speed: float = 1, guide: bool = False
    ) -> None:
        self.speeds = (*SPEEDS, speed)
        wanted = {"level": "easy", "players": TABLE_SIZES[0], "speed": speed, "guide": guide}
        wanted |= {"target": options.target, "cards": options.cards, "beginner": options.beginner}
        super().__init__(wanted | {"language": language})

    def settings(self) -> dict[str, Setting]:
        packs = [FULL_PACK, SHORT_PACK] if self.wanted["players"] == TABLE_SIZES[0] else [FULL_PACK]
        return {
            "level": Setting(
                tr("Rivals"),
                tr(
                    "Easy rivals are slow and absent-minded, medium ones attentive, hard ones "
                    "quick, sly and good at cracking signs."
                ),
                USUAL_LEVELS,
            ),
            "players": Setting(
                tr("Players"), tr("You and bots, in teams of two."), numbers(TABLE_SIZES)
            ),
            "target": Setting(
                tr("Points"),
                tr("The score to reach. A round lasts about a minute."),
                numbers(range(1, HIGHEST_TARGET + 1)),
            ),
            "cards": Setting(
                tr("Cards"),
                tr("32 cards, for four players only, make shorter rounds."),
                numbers(packs),
            ),
            "speed": Setting(
                tr("Speed"), tr("↑ and ↓ also set it during play."), numbers(self.speeds, "×{:g}")
            ),
            "beginner": Setting(
                tr("Beginner's aid"), tr("Your partner's sign is highlighted."), SWITCH
            ),
            "guide": Setting(
                tr("Guided round"), tr("A minute of practice before the match."), SWITCH
            ),
            "language": Setting(
                LANGUAGE, tr("The gestures' letters follow the language."), LANGUAGES
            ),
        }

    def choose(self, name: str, value: object) -> None:
        super().choose(name, value)
        if name == "level":
            self.wanted["beginner"] = value == "easy"

    def options(self) -> Options:
        values = self.values()
        return Options(values["target"], values["cards"], values["beginner"])

    def seats(self) -> tuple[Player, ...]:
        values = self.values()
        return lone_person(with_able_partner((values["level"],) * (values["players"] // 2)))

    def rules(self) -> list[Section]:
        return sections(help.RULES, self.language)


def lone_person(levels: Sequence[str]) -> tuple[Player, ...]:
    """Seats for a level for each team, the person's first."""
    return Player(""), *(Player("", level) for level in [*levels, *levels][1:])


def with_able_partner(levels: Sequence[str]) -> tuple[str, ...]:
    """Asking for easy rivals is not asking for an absent-minded partner."""
    return "medium" if levels[0] == "easy" else levels[0], *levels[1:]
