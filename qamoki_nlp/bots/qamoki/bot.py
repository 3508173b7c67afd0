"""A bot at the Qamoki table."""

from random import Random

from msgspec.structs import replace

from qamoki_nlp.bots.qamoki.knowledge import Grade, Knowledge
from qamoki_nlp.bots.qamoki.levels import Character
from qamoki_nlp.bots.qamoki.search import Search
from qamoki_nlp.bots.qamoki.sight import Sight, luck
from qamoki_nlp.engine.rules import Plan
from qamoki_nlp.games.qamoki.actions import (
    Action,
    Allow,
    Announce,
    Beside,
    Contest,
    Cover,
    Pass,
    Play,
    SetAside,
    Vote,
)
from qamoki_nlp.games.qamoki.cards import PASMOKI
from qamoki_nlp.games.qamoki.setup import HAND, Variant
from qamoki_nlp.games.qamoki.stock import CROWDED
from qamoki_nlp.games.qamoki.table import Claim, Phase
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Verdict

tr = Catalogue("rules")


# Pauses, so that people can follow.
TO_PLAY, TO_PASS, TO_CONTEST, TO_VOTE = 1800, 1100, 1200, 300
NEARLY_OUT = 1  # cards
LONELY_CARD = 4  # idea partners; in PROKO a card with fewer is worth trading for two
AGAINST_BY_VERDICT = {
    Verdict.REFUSED: 0.92,
    Verdict.UNKNOWN: 0.35,
    Verdict.DEBATABLE: 0.45,
    Verdict.ACCEPTED: 0.02,
}
NO_EVIDENCE = tr("to me they go together")


class QamokiBot:
    def __init__(self, character: Character, knowledge: Knowledge, random: Random) -> None:
        self.character = character
        self.knowledge = knowledge
        self._temper = int(random.random() * 2**48)
        self._spotted: dict[Beside, int] = {}

    def plan(self, view: View, now: int) -> Plan[Action] | None:
        if view.claim and view.phase is Phase.WINDOW:
            contests = self._contests(view, view.claim)
            return Plan(now + TO_CONTEST, Contest()) if contests else Plan(now, Allow())
        if view.claim:
            return Plan(now + TO_VOTE, Vote(keep=not self._opposes(view, view.claim)))
        if view.options.real_time:
            return self._race(view, now)
        play = self.choose(view)
        return Plan(now + TO_PLAY, play) if play else Plan(now + TO_PASS, Pass())

    def choose(self, view: View) -> Play | None:
        """The next card to play, if any."""
        if view.options.real_time:
            return next((self._with_reasons(view, idea) for idea in self._ideas(view)), None)
        mood = self._temper + view.turn
        sight = Sight(view, self.character, self.knowledge, mood)
        patient = luck(mood, 2) < self.character.joker_patience
        holds_joker = any(view.cards[card].joker for card in view.hand)
        may_use_it = holds_joker and not (self.character.courteous and _person_yet_to_play(view))
        chain = Search(sight, jokers=True).best() if may_use_it else None
        if chain is None or (patient and chain.left):
            chain = Search(sight, jokers=False).best()
        play = chain.first or _attack(sight)
        return play and self._with_reasons(view, play)

    def _with_reasons(self, view: View, play: Play) -> Play:
        if isinstance(play, Cover) or not (words := _idea_path(view, play)):
            return play
        findings = map(self.knowledge.finding, words, words[1:])
        return replace(play, reasons=tuple(found.reason or NO_EVIDENCE for found in findings))

    def _ideas(self, view: View) -> list[Beside]:
        """Each change of the table is a new chance to notice one; none is forgotten."""
        sight = Sight(view, self.character, self.knowledge, self._temper + view.since)
        tops = [pile.top for pile in view.centre]
        noticed = [Beside(card, top) for card in view.hand for top in sight.beside(card, tops)]
        return noticed + [
            idea
            for idea in self._spotted
            if idea.card in view.hand
            and idea.target in tops
            and sight.allows(idea.card, idea.target)
        ]

    def _race(self, view: View, now: int) -> Plan[Action] | None:
        """In PROKO, each idea takes its own time to spot, on a clock that contests stop."""
        reaction, clock = self.character.reaction, now - view.stopped

        def spotted(idea: Beside) -> int:
            delay = round(reaction * (0.4 + 1.2 * luck(self._temper, 3, idea.card, idea.target)))
            return self._spotted.setdefault(idea, clock + delay)

        if ideas := self._ideas(view):
            idea = min(ideas, key=spotted)
            at = max(spotted(idea), view.since + reaction // 5)
            return Plan(at + view.stopped, self._with_reasons(view, idea))
        if view.me in view.passed:
            return None
        at = (
            view.since
            + view.stopped
            + round(reaction * (0.4 + 0.3 * luck(self._temper, view.since)))
        )
        may_trade = len(view.centre) >= CROWDED and view.stock_size >= 2 and len(view.hand) <= HAND
        for card in view.hand if may_trade else ():
            grades = self.knowledge.partners(view.cards[card].word).values()
            if sum(grade >= Grade.ACCEPTED for grade in grades) < LONELY_CARD:
                return Plan(max(at, now + reaction // 5), SetAside(card))
        return Plan(at, Pass())

    def _contests(self, view: View, claim: Claim) -> bool:
        grade = min(self.knowledge.grade(a.word, b.word) for a, b in claim.links)
        chance = self.character.contests[grade]
        if view.cards_left(claim.seat) <= NEARLY_OUT and grade < Grade.OBVIOUS:
            chance = max(chance, self.character.bad_faith)
        if grade > Grade.FAR and view.options.contest_penalty:
            chance /= 3
        return self._roll(view, claim) < chance

    def _opposes(self, view: View, claim: Claim) -> bool:
        if claim.contester == view.me:
            return True
        # With no finding, the vote is on a word that the referee does not know.
        chance = max((AGAINST_BY_VERDICT[found.verdict] for found in claim.findings), default=0.1)
        if view.cards_left(claim.seat) <= NEARLY_OUT:
            chance += (1 - chance) * self.character.bad_faith
        return self._roll(view, claim, 1) < chance

    def _roll(self, view: View, claim: Claim, *salt: int) -> float:
        return luck(self._temper, view.turn, *claim.cards, claim.target.top, *salt)


def _person_yet_to_play(view: View) -> bool:
    count = len(view.players)
    return any(
        not view.players[(view.seat + k) % count].level for k in range(1, count - view.turn + 1)
    )


def _attack(sight: Sight) -> Cover | None:
    """In VIV', move a centre card onto the reserve of whoever is closest to winning."""
    view = sight.view
    if view.options.variant is not Variant.VIV or view.centre_card_moved or view.opening:
        return None
    free = [p.top for p in view.centre if p.top not in view.moved and not view.cards[p.top].joker]
    for pile in view.open_reserves:
        for card in free:
            if sight.on(card, [pile.top]):
                return Cover(card, pile.top)
    return None


def _idea_path(view: View, play: Beside | Announce) -> list[str]:
    """The words that a move links by idea, from the table outwards."""
    target = view.tops[play.target].face.word
    card = view.cards[play.card]
    if isinstance(play, Beside):
        return [] if card.joker else [target, card.word]
    if play.cover is None:
        return [target, play.word] if card == PASMOKI else []
    return [target, play.word, view.cards[play.cover].word]
