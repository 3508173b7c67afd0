"""A player of Kem's with one pair of eyes: it hunts, signs, and watches the others.

It thinks once for each move and draws its chances only then. So it costs little to simulate,
and showing it a saved match's past brings back exactly the mind that it had.
"""

from random import Random

from qamoki_nlp.bots.kems.counting import Count
from qamoki_nlp.bots.kems.cracking import Cracker
from qamoki_nlp.bots.kems.levels import Character, about
from qamoki_nlp.bots.kems.signing import Signer
from qamoki_nlp.engine.rules import Plan
from qamoki_nlp.games.kems.actions import (
    Action,
    Agree,
    Call,
    Contre,
    DoubleKems,
    Gesture,
    Kems,
    Ready,
    Swap,
)
from qamoki_nlp.games.kems.cards import four_of_a_kind
from qamoki_nlp.games.kems.table import (
    Dealt,
    Gestured,
    Phase,
    SetAside,
    Swapped,
    TurnedUp,
    View,
)

WHILE_SWAPPING = 0.5  # what is left of its attention
WHILE_WONDERING = 0.5  # about a rival's gesture: this is how a decoy hides a sign
WONDERS_FOR = 2600
AFTER_A_SWAP = 700  # for which its eyes stay on its cards
EAGERNESS = 12  # with four of a kind it hopes for a Double, and misreads this much more often
SECOND_THOUGHT = 1.15  # a Contre takes longer than a Kem's
MOOD = 0.3  # the spread of its doubt from one round to the next
ONCE_BITTEN = 0.05  # added to its doubt by each wrong Contre of its team's
LONG_AGO = 6  # rounds, after which that is forgotten
CROWDING = 0.3  # how much each further rival team slows its hunt
MOST_SWAPS = 6  # in one hunt, so that bots cannot pass cards around for ever


class KemsBot:
    def __init__(self, character: Character, rival_teams: list[int], random: Random) -> None:
        self.character, self.random = character, random
        self.cracker = Cracker(rival_teams, character.insight)
        self.signer = Signer(character, random)
        self.count = Count(character, random)
        self._share = len(rival_teams) ** -0.5  # of its attention, for each rival team
        self._swap_time = int(character.swap_time * (1 + CROWDING * (len(rival_teams) - 1)))
        self._moves = -1
        self._rounds_learned = 0
        self._plan: Plan[Action] | None = None
        self._hunting: Plan[Action] | None = None
        self._calling: Plan[Action] | None = None
        self._wondering_until = 0
        self._doubt = character.doubt
        self._swaps = 0
        self._has_four = False

    def plan(self, view: View, now: int) -> Plan[Action] | None:
        table = view.table
        if table.moves != self._moves:
            if table.playing and self._moves < 0 and not isinstance(table.event, Dealt):
                self._join(view, now)
            self._moves = table.moves
            self.review(view)
            if table.phase is Phase.HUDDLE:
                self._plan = Plan(now, Agree(self._sign(view)))
            else:
                self._see(view, now)
                self._plan = self._soonest(view)
        return self._plan

    def review(self, view: View) -> None:
        """Draw the lessons of the last round, once."""
        results = view.table.results
        if len(results) > self._rounds_learned:
            self._rounds_learned = len(results)
            self.cracker.learn(results[-1], view.table)
            self.signer.end_round(results[-1], view)

    def _join(self, view: View, now: int) -> None:
        """Take over a person's seat in the middle of a round."""
        self.signer.begin_round(view.sign, now)
        self._has_four = four_of_a_kind(view.hand)
        if self._has_four:
            self.signer.got_four(now)
        if view.table.centre:
            self._hunt(view, now)

    def _sign(self, view: View) -> Gesture:
        """In a person's seat, it goes along with the partner's proposal."""
        proposed = view.table.partner_of(view.me) in view.table.ready
        return view.sign if proposed and view.sign else self.signer.choose_sign()

    def _soonest(self, view: View) -> Plan[Action] | None:
        if self._calling:
            return self._calling
        plan, hunting = self.signer.plan, self._hunting
        if hunting and view.me not in view.table.ready:
            # It does not start to fidget while it reaches for a card.
            if isinstance(hunting.action, Swap):
                plan = hunting
            elif plan is None or hunting.at < plan.at:
                return hunting
        free = view.table.free_at(view.me)
        return Plan(free, plan.action) if plan and plan.at < free else plan

    def _see(self, view: View, now: int) -> None:
        event = view.table.event
        if event is None:
            return
        if isinstance(event, Gestured):
            if event.seat == view.me:
                self.signer.gestured(self._has_four, now)
            elif not self._calling:
                self._watch(event, view)
        elif isinstance(event, Swapped):
            self._see_swap(event, view)
        elif isinstance(event, TurnedUp):
            self._swaps = 0
            self.count.see_centre(event.cards)
            self._hunt(view, now)
        elif isinstance(event, SetAside):
            self._hunting = None
            self.count.see_set_aside(event.cards, view.hand)
        elif isinstance(event, Dealt):
            self._hunting, self._calling, self._has_four = None, None, False
            self._doubt = self._usual_doubt(view) + MOOD * (self.random.random() - 0.5)
            self.count = Count(self.character, self.random)
            self.signer.begin_round(view.sign, now)

    def _usual_doubt(self, view: View) -> float:
        team = view.me, view.table.partner_of(view.me)
        bitten = sum(
            isinstance(result.call, Contre) and not result.right and result.caller in team
            for result in view.table.results[-LONG_AGO:]
        )
        return self.character.doubt + ONCE_BITTEN * bitten

    def _see_swap(self, swap: Swapped, view: View) -> None:
        if swap.seat != view.me:
            self.count.see_swap(swap)
        else:
            self._swaps += 1
            self._has_four = four_of_a_kind(view.hand)
            if self._has_four:
                self.signer.got_four(swap.at)
        self._hunt(view, swap.at)

    def _hunt(self, view: View, now: int) -> None:
        intended = self._hunting.action if self._hunting else None
        if isinstance(intended, Swap) and intended.take in view.table.centre:
            return
        content = self._has_four or self._swaps >= MOST_SWAPS
        swap = None if content else self.count.best_swap(view)
        self._hunting = Plan(now + about(self._swap_time, self.random), swap or Ready())

    def _watch(self, made: Gestured, view: View) -> None:
        table, character, chance = view.table, self.character, self.random.random
        from_partner = made.seat == table.partner_of(view.me)
        sight = character.sees_partner if from_partner else character.sees_rivals * self._share
        if chance() >= sight * self._attention(made, view):
            return
        if from_partner:
            misreads = character.misreads * (EAGERNESS if self._has_four else 1)
            if made.gesture == view.sign or chance() < misreads:
                self._call(DoubleKems() if self._has_four else Kems(), made.at, 1)
        else:
            self._wondering_until = made.at + WONDERS_FOR
            prior = self.count.chance_of_four(made.seat, view)
            if self.cracker.notice(made, table.team_of(made.seat), prior) > self._doubt:
                self._call(Contre(made.seat), made.at, SECOND_THOUGHT)

    def _attention(self, made: Gestured, view: View) -> float:
        attention = WHILE_WONDERING if made.at < self._wondering_until else 1
        last_swap = view.table.swaps[view.me]
        reaching = self._hunting and isinstance(self._hunting.action, Swap)
        if reaching or (last_swap and made.at - last_swap.at < AFTER_A_SWAP):
            attention *= WHILE_SWAPPING
        return attention

    def _call(self, call: Call, seen: int, slowness: float) -> None:
        delay = about(int(self.character.call_time * slowness), self.random)
        self._calling = Plan(seen + delay, call)
