"""A deck's figures and problems, put into words."""

from collections import defaultdict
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
from qamoki_nlp.wording.decks import number
from qamoki_nlp.wording.words import quoted

PROBLEMS_SHOWN = 30


class Findings:
    def __init__(
        self, audit: Audit, referee: Referee, language: Language, of_rows: list[str]
    ) -> None:
        self.audit = audit
        self.language = language
        # In a handful of words, every card is lonely: the size is the one thing to mend.
        self._mends = mends(audit, referee) if audit.games else {}
        self.of_deck = self._deck_problems()
        self.of_card: dict[str, list[str]] = defaultdict(list)
        for lack in self._mends:
            self.of_card[lack.card.word].append(self._say(lack))
        of_cards = [problem for problems in self.of_card.values() for problem in problems]
        self.problems = self.of_deck + of_rows + of_cards

    def figures(self) -> list[str]:
        audit, language = self.audit, self.language
        lines = [wording.SIZE.say(language, words=len(audit.cards), juniors=audit.juniors)]
        for kind, bounds in RATES.items():
            rate, low, high = (number(value, language) for value in (audit.rate(kind), *bounds))
            lines.append(wording.RATES[kind].say(language, rate=rate, low=low, high=high))
        for kind, needed in audit.needed.items():
            if needed and audit.cards:
                name, fewest = wording.PARTNERS[kind].say(language), min(audit.counts(kind))
                lines.append(
                    wording.FEWEST.say(language, partners=name, fewest=fewest, needed=needed)
                )
        if games := audit.games:
            turns = number(games.median_turns, language)
            lines.append(
                wording.LENGTH.say(language, games=games.games, turns=turns, needed=FEWEST_TURNS)
            )
        if 0 < audit.juniors < FEWEST_JUNIORS:
            lines.append(wording.NO_KID_GAME.say(language, needed=FEWEST_JUNIORS))
        return lines

    def verdict(self) -> str:
        if self.problems:
            return wording.PROBLEMS.say(self.language, count=len(self.problems))
        return wording.ALL_WELL.say(self.language)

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

    def _deck_problems(self) -> list[str]:
        audit, language = self.audit, self.language
        if not audit.games:
            return [wording.TOO_SMALL.say(language, needed=SMALLEST_DECK)]
        problems = []
        for kind in audit.rates_missed:
            phrases = wording.TOO_FEW if audit.rate(kind) < RATES[kind].low else wording.TOO_MANY
            problems.append(phrases[kind].say(language, rate=number(audit.rate(kind), language)))
        if audit.too_quick:
            turns = number(audit.games.median_turns, language)
            problems.append(wording.TOO_QUICK.say(language, turns=turns))
        return problems

    def _say(self, lack: Lack) -> str:
        language, words = self.language, self._mends[lack]
        card, kind, partners, needed = lack
        word = quoted(card.word, language)
        said = wording.LACKS[kind].say(language, word=word, partners=partners, needed=needed)
        advice = wording.MEND if len(words) >= needed - partners else wording.NO_MEND
        return f"{said} {advice.say(language, words=', '.join(words))}"
