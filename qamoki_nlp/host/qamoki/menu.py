"""The settings of a table of Qamoki."""

from msgspec.structs import replace

from qamoki_nlp.engine.rules import Player
from qamoki_nlp.games.qamoki.setup import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Contests,
    Jokers,
    Options,
    Variant,
)
from qamoki_nlp.host.menu import (
    LANGUAGE,
    LANGUAGES,
    SWITCH,
    USUAL_LEVELS,
    Menu,
    Setting,
    Values,
    numbers,
)
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.qamoki import help
from qamoki_nlp.wording.voice import Section, sections

tr = Catalogue("qamoki")

TURN_TIMES = (0, 20, 30, 60, 120)
ROUNDS = (1, 2, 3, 4, 5, 6, 8)
USUAL = tr("automatic")
VARIANTS = {
    Variant.CLASSIC: tr("In turns: on a shared syllable, or beside a shared idea."),
    Variant.KID: tr("For children: simple words and easy jokers."),
    Variant.PROKO: tr("In real time, everyone at once, and nothing but ideas."),
    Variant.VIV: tr("Each has a reserve to empty, which the others can burden."),
}


class QamokiMenu(Menu):
    """For people who share one keyboard."""

    BOARD = "qamoki"
    TAGLINE = tr("Share a syllable or an idea, and the card is down.")
    OPTIONS = (
        "variant",
        "rounds",
        "jokers",
        "contests",
        "refusal_penalty",
        "contest_penalty",
        "turn_time",
    )

    def __init__(self, options: Options, language: Language, guide: bool = False) -> None:
        self.given, bots = options, options.variant.rules.usual_bots
        wanted = {
            "people": 1,
            "bots": len(bots),
            "level": bots[0],
            "guide": guide,
            "language": language,
        }
        super().__init__(wanted | {name: getattr(options, name) for name in self.OPTIONS})

    def settings(self) -> dict[str, Setting]:
        variant = self.wanted["variant"]
        rules = variant.rules
        people = 1 if rules.real_time else self.wanted["people"]
        titles: Values = {each: each.rules.title for each in Variant}
        jokers: Values = {Jokers.EASY: tr.coded("jokers", "easy") if rules.jokers else "—"}
        jokers |= {Jokers.EXPERT: tr("expert")} if rules.expert_jokers else {}
        times = numbers(() if rules.real_time else (*TURN_TIMES, self.given.turn_time), "{} s")
        return {
            "variant": Setting(
                tr("Variant"), VARIANTS[variant], titles | {Variant.CLASSIC: tr("classic")}
            ),
            "people": Setting(
                tr("People"),
                tr("Several people share the keyboard, with hands hidden. Only one in PROKO."),
                numbers(range(1, 2 if rules.real_time else MOST_PLAYERS + 1)),
            ),
            "bots": Setting(
                tr("Bots"),
                tr("From 2 to 8 seats in all."),
                numbers(range(max(0, FEWEST_PLAYERS - people), MOST_PLAYERS - people + 1)),
            ),
            "level": Setting(
                tr("Level"),
                tr("Easy is absent-minded, medium makes chains, hard sees everything and plans."),
                USUAL_LEVELS,
            ),
            "rounds": Setting(
                tr("Deals"),
                tr("Points add up over the deals. One deal is the game as it is sold."),
                numbers((*ROUNDS, self.given.rounds)),
            ),
            "jokers": Setting(
                tr.coded("setting", "Jokers"),
                tr(
                    "An easy joker goes anywhere; an expert one stands for a word that you "
                    "announce."
                ),
                jokers,
            ),
            "contests": Setting(
                tr("Contests"),
                tr(
                    "Who settles a contest. Automatic: the referee, or a vote among three people "
                    "or more."
                ),
                {None: USUAL, Contests.REFEREE: tr("referee"), Contests.VOTE: tr("vote")},
            ),
            "refusal_penalty": Setting(
                tr("Refusal penalty"),
                tr("A refused idea costs a card and ends the turn. Automatic: with several deals."),
                {None: USUAL, **SWITCH},
            ),
            "contest_penalty": Setting(
                tr("Contest penalty"),
                tr("A failed contest costs a card."),
                {False: tr("free"), True: tr("a card")},
            ),
            "turn_time": Setting(
                tr("Turn time"),
                tr("When it runs out the turn ends, and the cards played stay."),
                times | {0: tr("no limit")},
            ),
            "guide": Setting(
                tr("Guided turn"), tr("A minute of practice before the match."), SWITCH
            ),
            "language": Setting(LANGUAGE, tr("The cards are in French."), LANGUAGES),
        }

    def choose(self, name: str, value: object) -> None:
        super().choose(name, value)
        if isinstance(value, Variant) and value.rules.junior_only:
            self.wanted |= {"level": value.rules.usual_bots[0], "bots": len(value.rules.usual_bots)}

    def options(self) -> Options:
        values = self.values()
        return replace(self.given, **{name: values[name] for name in self.OPTIONS})

    def seats(self) -> tuple[Player, ...]:
        values = self.values()
        return *[Player("")] * values["people"], *[Player("", values["level"])] * values["bots"]

    def rules(self) -> list[Section]:
        return sections(help.parts(self.options(), self.seats()), self.language)
