"""Small tables laid out by hand, with the rulebook's words."""

from msgspec.structs import replace

from qamoki_nlp.bots.qamoki.knowledge import Grade
from qamoki_nlp.bots.qamoki.seating import seat_bots
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import REFEREE, Player
from qamoki_nlp.games.qamoki import actions
from qamoki_nlp.games.qamoki.rules import QamokiRules
from qamoki_nlp.games.qamoki.setup import Contests, Options, Setup
from qamoki_nlp.games.qamoki.state import State
from qamoki_nlp.games.qamoki.table import Phase, Pile
from tests.games.qamoki.made_up import MadeUpKnowledge, card

WORDS = """ka-lu-met ba-ra-ka ka-ri-bou ma-ka-ron ta-bou-lé bo-go-ta co-lom-bie spa-ghe-tti
par-me-san ki-mo-no ju-do-ka nor-man-die pé-ri-gord ca-mem-bert mé-lo-die cor-mo-ran kar-na-val"""
# Words that link with nothing.
FILLERS = [card(f"x{a}{b}-y{a}{b}-z{a}{b}", junior=True) for a in "abcdefghij" for b in "aeiouyéèà"]
DECK = (*map(card, WORDS.split()), *FILLERS)
IDEAS = {
    ("bogota", "colombie"): Grade.OBVIOUS,
    ("spaghetti", "parmesan"): Grade.OBVIOUS,
    ("kimono", "judoka"): Grade.OBVIOUS,
    ("normandie", "périgord"): Grade.OBVIOUS,
    ("camembert", "normandie"): Grade.OBVIOUS,
    ("camembert", "parmesan"): Grade.DEBATABLE,
    ("karnaval", "colombie"): Grade.UNKNOWN,
    ("baraka", "kalumet"): Grade.ACCEPTED,
}
KNOWLEDGE = MadeUpKnowledge(DECK, IDEAS, [card("ka-ri-bous"), card("ma-ka-rons")])
NAMES = "Ana", "Bob", "Cléo", "Dan", "Eva", "Fred", "Gus", "Hal"


class LaidOut(QamokiRules):
    def start(self):
        return self.first


class Table:
    """Cards are named by their word; `_` is any filler, and "a/b" is b on top of a."""

    def __init__(self, hands, centre, reserves=(), stock=None, levels=(), **options):
        levels = [*levels, *[None] * len(hands)]
        players = tuple(map(Player, NAMES[: len(hands)], levels))
        options.setdefault("contests", Contests.REFEREE)
        rules = LaidOut(Setup(1, players, Options(**options), DECK))
        self.cards = rules.setup.cards
        self.free = list(range(len(self.cards)))
        dealt = tuple(self._take(hand) for hand in hands)
        piles = self._piles(centre)
        kept = tuple(map(self._piles, reserves or [""] * len(hands)))
        rest = self._take("_ " * 20 if stock is None else stock)
        rules.first = State(
            rules.setup,
            rest,
            dealt,
            kept,
            piles,
            turn=len(hands) + 1,
            turns_by_seat=(1,) * len(hands),
        )
        self.match = Match(rules)
        self.runner = seat_bots(self.match, KNOWLEDGE)

    def _take(self, words):
        taken = []
        for word in words.split():
            wanted = (
                c
                for c in self.free
                if self.cards[c].word.lower().startswith(word.replace("_", "x"))
            )
            taken.append(next(wanted))
            self.free.remove(taken[-1])
        return tuple(taken)

    def _piles(self, text):
        stacks = (self._take(stack.replace("/", " ")) for stack in text.split())
        return tuple(Pile(stack, tuple(self.cards[c] for c in stack)) for stack in stacks)

    @property
    def state(self):
        return self.match.state

    def change(self, **changes):
        self.match.state = self.match.rules.first = replace(self.state, **changes)
        return self

    def id(self, word, *, on_table=False):
        piles = [pile for piles in (self.state.centre, *self.state.reserves) for pile in piles]
        places = [*self.state.hands, *(pile.cards[::-1] for pile in piles)]
        cards = (c for place in (places[::-1] if on_table else places) for c in place)
        return next(c for c in cards if self.cards[c].word.lower() == word)

    def act(self, action, seat=None):
        self.runner.act(self.state.seat if seat is None else seat, action)
        while self.match.awaited == (REFEREE,):
            self.runner.step()
        return self

    def on(self, word, target, seat=None):
        return self.act(actions.Cover(self.id(word), self.id(target, on_table=True)), seat)

    def beside(self, word, target, seat=None):
        return self.act(actions.Beside(self.id(word), self.id(target, on_table=True)), seat)

    def announce(self, joker, target, word, cover=None):
        target = self.id(target, on_table=True)
        return self.act(actions.Announce(self.id(joker), target, word, cover and self.id(cover)))

    def allow(self):
        for seat in self.match.awaited:
            self.act(actions.Allow(), seat)
        return self

    def contest(self, seat=1, plea="", concede=True):
        self.act(actions.Contest(), seat)
        if self.state.phase is Phase.PLEA:
            self.act(actions.Plead(plea), self.state.claim.seat)
        return self._concede() if concede else self

    def _concede(self):
        if self.state.phase is Phase.APPEAL:
            self.act(actions.Concede(), *self.match.awaited)
        return self

    def vote(self, *against, concede=True):
        for seat in self.match.awaited:
            self.act(actions.Vote(keep=seat not in against), seat)
        return self._concede() if concede else self

    def passes(self, seat=None):
        return self.act(actions.Pass(), seat)

    def hand(self, seat=0):
        return [self.cards[c].word.lower() for c in self.state.hands[seat]]

    @property
    def tops(self):
        return [pile.face.word.lower() for pile in self.state.centre]

    def reserve(self, seat):
        return ["/".join(face.word for face in pile.faces) for pile in self.state.reserves[seat]]
