"""A bot at the Qamoki table."""

from random import Random

from qamoki_nlp.bots.qamoki import arguing
from qamoki_nlp.bots.qamoki.knowledge import Knowledge
from qamoki_nlp.bots.qamoki.levels import Character
from qamoki_nlp.bots.qamoki.racing import Racer
from qamoki_nlp.bots.qamoki.search import Chain, Search
from qamoki_nlp.bots.qamoki.sight import Sight, luck
from qamoki_nlp.engine.rules import Plan
from qamoki_nlp.games.qamoki.actions import Action, Allow, Beside, Contest, Cover, Pass, Play, Vote
from qamoki_nlp.games.qamoki.legal import default_action, is_legal, legal_actions
from qamoki_nlp.games.qamoki.table import Claim, Phase
from qamoki_nlp.games.qamoki.view import View

# Pauses, so that people can follow.
TO_PLAY, TO_PASS, TO_CONTEST, TO_PLEAD, TO_VOTE, TO_DEAL = 1800, 1100, 1200, 700, 300, 4000


class QamokiBot:
    def __init__(self, character: Character, knowledge: Knowledge, random: Random) -> None:
        self.character = character
        self.knowledge = knowledge
        self._seed = int(random.random() * 2**48)
        self._racer = Racer(character, knowledge, self._seed)

    def plan(self, view: View, now: int) -> Plan[Action] | None:
        if view.claim:
            return self._answer(view, view.claim, now)
        if view.phase is Phase.BETWEEN:
            watched = all(player.level for player in view.players) and view.events
            return Plan(now + TO_DEAL * bool(watched), default_action(view))
        if view.options.real_time:
            return self._racer.plan(view, now)
        play = self.choose(view)
        if view.phase is Phase.RACE:
            delay = self.character.reaction * (1 + luck(self._seed, view.deal, len(view.centre)))
            return Plan(view.since + round(delay), play or Pass())
        return Plan(now + TO_PLAY, play) if play else Plan(now + TO_PASS, Pass())

    def choose(self, view: View) -> Play | None:
        """The next card to play, if any. A doubtful idea comes last, unless it leads to a win."""
        mood = self._seed + 1000 * view.deal + view.turn
        character = self.character
        if warm_up := view.options.variant.rules.bots_warm_up:
            # The first turns are left to the children; after those, a deal must not drag.
            character = character.warmed_up(min(1, view.turns_each / warm_up))
        sure = Sight(view, character, self.knowledge, mood)
        chain = self._chain(sure)
        play = chain.first or _attack(sure)
        if chain.left and sure.held_back and (not play or _may_go_out(sure)):
            bold = self._chain(Sight(view, character, self.knowledge, mood, bold=True))
            play = bold.first if not bold.left else play or bold.first
        if play:
            return arguing.with_reasons(view, play, character, self.knowledge)
        tries = legal_actions(view) if self.character.blind else ()
        return next((action for action in tries if isinstance(action, Beside)), None)

    def _chain(self, sight: Sight) -> Chain:
        view = sight.view
        patient = luck(sight.mood, 2) < sight.character.joker_patience
        holds_joker = not view.jokers_wait and any(view.cards[card].joker for card in view.hand)
        holds_back = self.character.courteous and _person_yet_to_play(view)
        if holds_joker and not holds_back and (not patient or _may_go_out(sight)):
            chain = Search(sight, jokers=True).best()
            if not (patient and chain.left):
                return chain
        return Search(sight, jokers=False).best()

    def _answer(self, view: View, claim: Claim, now: int) -> Plan[Action]:
        roll = luck(self._seed, view.turn, *claim.cards, claim.target.top, len(claim.opinions))
        if view.phase is Phase.WINDOW:
            contests = roll < arguing.chance_to_contest(view, claim, self.character, self.knowledge)
            return Plan(now + TO_CONTEST, Contest()) if contests else Plan(now, Allow())
        if view.phase is Phase.PLEA:
            return Plan(now + TO_PLEAD, arguing.plea(claim, self.character, self.knowledge))
        if view.phase in (Phase.VOTE, Phase.WORD_VOTE):
            return Plan(now + TO_VOTE, Vote(arguing.keeps(view, claim, self.character, roll)))
        # Only people overrule, even when a bot has taken over the seat of one.
        return Plan(now, default_action(view))


def _person_yet_to_play(view: View) -> bool:
    count = len(view.players)
    return any(
        not view.players[(view.seat + k) % count].level for k in range(1, count - view.turn + 1)
    )


def _may_go_out(sight: Sight) -> bool:
    """A cheap test that spares most searches: each card that links with nothing needs a joker."""
    faces = sight.faces
    words = [card for card in sight.view.hand if not faces[card].joker]
    lonely = 0
    for card in words:
        others = [other for other in faces if other != card]
        lonely += not (sight.on(card, others) or sight.ideas(card))
    return lonely <= sum(bool(face.joker) for face in faces.values())


def _attack(sight: Sight) -> Cover | None:
    """Move a centre card onto the reserve of whoever is closest to winning."""
    view = sight.view
    moves = (Cover(card.top, pile.top) for pile in view.open_reserves for card in view.centre)
    return next((m for m in moves if is_legal(view, m) and sight.on(m.card, [m.target])), None)
