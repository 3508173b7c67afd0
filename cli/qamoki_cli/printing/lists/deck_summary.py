"""A deck's figures and problems, put into words."""

from collections import defaultdict
from itertools import chain
from typing import Any

from qamoki_cli.printing.output import say
from qamoki_nlp.language import Language
from qamoki_nlp.lists.balance.audit import Audit, Lack
from qamoki_nlp.lists.balance.mending import mends
from qamoki_nlp.lists.balance.standards import (
    FEWEST_JUNIORS,
    FEWEST_TURNS,
    RATES,
    SMALLEST_DECK,
    Partnership,
)
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.wording import decks as wording
from qamoki_nlp.wording.words import quoted

PROBLEMS_SHOWN = 30


class DeckSummary:
    """Against the standards of the box."""

    for_a_class = False
    all_well, length = wording.ALL_WELL, wording.LENGTH

    def __init__(
        self, audit: Audit, referee: Referee, language: Language, of_rows: list[str]
    ) -> None:
        self.audit = audit
        self.language = language
        # In a handful of words, every card is lonely: the size is the one thing to mend.
        self._mends = mends(audit, self._lacks(), referee, self.for_a_class) if audit.games else {}
        self.of_deck = self._deck_problems()
        self.of_card: dict[str, list[str]] = defaultdict(list)
        for lack in self._mends:
            self.of_card[lack.card.word].append(self._say(lack))
        self._of_rows = of_rows

    @property
    def problems(self) -> list[str]:
        return [*self.of_deck, *self._of_rows, *chain(*self.of_card.values())]

    def figures(self) -> list[str]:
        audit, language = self.audit, self.language
        lines = [wording.SIZE.say(language, words=len(audit.cards), juniors=audit.juniors)]
        for kind, bounds in RATES.items():
            rate, low, high = audit.rate(kind), *bounds
            lines.append(wording.RATES[kind].say(language, rate=rate, low=low, high=high))
        for kind, needed in audit.needed.items():
            if needed and audit.cards:
                name, fewest = wording.PARTNERS[kind].say(language), min(audit.counts(kind))
                lines.append(
                    wording.FEWEST.say(language, partners=name, fewest=fewest, needed=needed)
                )
        lines += self._length()
        if 0 < audit.juniors < FEWEST_JUNIORS:
            lines.append(wording.NO_KID_GAME.say(language, needed=FEWEST_JUNIORS))
        return lines

    def verdict(self) -> str:
        if self.problems:
            return wording.PROBLEMS.say(self.language, count=len(self.problems))
        return self.all_well.say(self.language)

    def show(self) -> None:
        say("\n".join([*self.figures(), "", self.verdict()]))
        for problem in self.problems[:PROBLEMS_SHOWN]:
            say(f"✗ {problem}")
        if (more := len(self.problems) - PROBLEMS_SHOWN) > 0:
            say(wording.MORE.say(self.language, count=more))

    def record(self) -> dict[str, Any]:
        audit = self.audit
        return {
            "words": len(audit.cards),
            "junior": audit.juniors,
            "syllable_rate": audit.rate(Partnership.SYLLABLE),
            "idea_rate": audit.rate(Partnership.IDEA),
            "median_turns": audit.games and audit.games.median_turns,
            "simulation": audit.games and audit.games._asdict(),
            "partners_needed": {kind.value: needed for kind, needed in audit.needed.items()},
            "problems": self.problems,
            "lonely": [
                {"word": lack.card.word, "kind": lack.kind, "partners": lack.partners, "add": words}
                for lack, words in self._mends.items()
            ],
            "cards": [card.word for card in audit.cards],
            "junior_cards": [card.word for card in audit.cards if card.junior],
        }

    def _lacks(self) -> list[Lack]:
        return self.audit.lacks

    def _deck_problems(self) -> list[str]:
        audit, language = self.audit, self.language
        if not audit.games:
            return [wording.TOO_SMALL.say(language, needed=SMALLEST_DECK)]
        problems = []
        for kind in audit.rates_missed:
            phrases = wording.TOO_FEW if audit.rate(kind) < RATES[kind].low else wording.TOO_MANY
            problems.append(phrases[kind].say(language, rate=audit.rate(kind)))
        if audit.too_quick:
            turns = audit.games.median_turns
            problems.append(wording.TOO_QUICK.say(language, turns=turns))
        return problems

    def _length(self) -> list[str]:
        if not (games := self.audit.games):
            return []
        fields = {"games": games.games, "turns": games.median_turns, "needed": FEWEST_TURNS}
        return [self.length.say(self.language, **fields)]

    def _say(self, lack: Lack) -> str:
        words = self._mends[lack]
        advice = wording.MEND if words else wording.NO_MEND
        return f"{self._missing(lack)} {advice.say(self.language, words=', '.join(words))}"

    def _missing(self, lack: Lack) -> str:
        card, kind, partners, needed = lack
        word = quoted(card.word, self.language)
        return wording.LACKS[kind].say(self.language, word=word, partners=partners, needed=needed)


class ClassSummary(DeckSummary):
    """A class's deck need only be playable: its words were not chosen for the game."""

    for_a_class = True
    all_well, length = wording.PLAYABLE, wording.CLASS_LENGTH

    @property
    def problems(self) -> list[str]:
        return self.of_deck + self._of_rows

    def figures(self) -> list[str]:
        audit, language = self.audit, self.language
        syllable, idea = (sum(map(bool, audit.partners[kind])) for kind in RATES)
        lines = [
            wording.SIZE.say(language, words=len(audit.cards), juniors=audit.juniors),
            wording.PARTNERED.say(language, syllable=syllable, idea=idea),
        ]
        return [*lines, *self._length(), *chain(*self.of_card.values())]

    def _lacks(self) -> list[Lack]:
        partners = zip(
            self.audit.cards, *(self.audit.partners[kind] for kind in RATES), strict=True
        )
        return [Lack(card, Partnership.IDEA, 0, 1) for card, *counts in partners if not any(counts)]

    def _deck_problems(self) -> list[str]:
        if not (games := self.audit.games):
            return super()._deck_problems()
        too_quick = wording.CLASS_TOO_QUICK.say(self.language, turns=games.median_turns)
        return [too_quick] if self.audit.too_quick else []

    def _missing(self, lack: Lack) -> str:
        return wording.ALONE.say(self.language, word=quoted(lack.card.word, self.language))
