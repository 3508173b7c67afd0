"""After a deal: its best chain, what the people missed, the bluffs and the hands."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from qamoki_nlp.bots.qamoki.knowledge import Grade, Knowledge
from qamoki_nlp.bots.qamoki.levels import ADVISER
from qamoki_nlp.bots.qamoki.racing import Racer
from qamoki_nlp.bots.qamoki.search import Search
from qamoki_nlp.bots.qamoki.sight import Sight
from qamoki_nlp.games.qamoki import events
from qamoki_nlp.games.qamoki.actions import Announce, Cover, Play
from qamoki_nlp.games.qamoki.chains import Chain, Step, chains
from qamoki_nlp.games.qamoki.rules import QamokiMatch
from qamoki_nlp.games.qamoki.state import State
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.games.qamoki.view import View, view_of
from qamoki_nlp.terms import Joker, Link, Verdict


class Missed(Struct, frozen=True):
    """A turn in which a person could have shed more, on links that the referee accepts."""

    seat: int
    turn: int
    laid: int  # the cards that they did shed
    chain: Chain
    wins: bool


class Bluff(Struct, frozen=True):
    """An idea that the referee refuses, contested or not."""

    seat: int
    turn: int
    card: str
    target: str
    caught: bool


class Review(Struct, frozen=True):
    deal: int
    best_chain: Chain | None
    missed: tuple[Missed, ...]  # the worst first
    bluffs: tuple[Bluff, ...]
    hands: tuple[tuple[str, ...], ...]  # as the deal ended, by seat


def review(match: QamokiMatch, knowledge: Knowledge, deal: int | None = None) -> Review:
    """Of a finished deal, by default the latest. Nothing is told of a deal in progress."""
    return next(filter(None, reviewing(match, knowledge, deal)))


def reviewing(
    match: QamokiMatch, knowledge: Knowledge, deal: int | None = None
) -> Iterator[Review | None]:
    """The review comes last. Each None before it lets a server attend to something else."""
    results = match.state.results
    deal = len(results) if deal is None else deal
    if not 1 <= deal <= len(results):
        raise ValueError(f"deal {deal} is not over")
    states = [state for state in match.history() if state.deal == deal]
    laid = list(chains(states))
    missed = _missed_ideas if states[0].setup.options.real_time else _missed_turns
    misses: list[Missed] = []
    for found in missed(states, laid, knowledge):
        misses += found
        yield None
    yield Review(
        deal,
        max(laid, key=lambda chain: len(chain.steps), default=None),
        tuple(sorted(_once_each(misses), key=_rank)),
        tuple(bluff for state in states for bluff in _bluffs(state, knowledge)),
        tuple(tuple(card.word for card in hand) for hand in results[deal - 1].hands),
    )


def _rank(missed: Missed) -> tuple[bool, int, int]:
    return not missed.wins, missed.laid - len(missed.chain.steps), missed.turn


def _once_each(misses: Sequence[Missed]) -> list[Missed]:
    """A chain that stayed on the table for several turns is told for the first."""
    first: dict[tuple[Step, ...], Missed] = {}
    for missed in misses:
        first.setdefault(missed.chain.steps, missed)
    return list(first.values())


def _missed_turns(
    states: Sequence[State], laid: Sequence[Chain], knowledge: Knowledge
) -> Iterator[list[Missed]]:
    shed = {chain.turn: len(chain.steps) for chain in laid}
    last = states[-1]
    for state in states:
        began = any(isinstance(event, events.TurnBegan) for event in state.events)
        won = state.turn == last.turn and not last.cards_left(state.seat)
        if not began or won or state.seat not in state.setup.people:
            continue
        view = view_of(state, state.seat)
        sight = Sight(view, ADVISER, knowledge, 0)
        best = Search(sight, jokers=True).best()
        # The opener draws after a first card. Keeping a joker is no mistake unless it would win.
        wins = not best.left and not view.opening
        plays = best.plays if wins else Search(sight, jokers=False).best().plays
        steps, done = tuple(_steps(view, plays)), shed.get(state.turn, 0)
        missed = Missed(view.me, state.turn, done, Chain(view.me, state.turn, steps), wins)
        yield [missed] if wins or len(steps) > done else []


def _missed_ideas(
    states: Sequence[State], laid: Sequence[Chain], knowledge: Knowledge
) -> Iterator[list[Missed]]:
    """In real time: for each card never laid, the first accepted idea that it had."""
    finder = Racer(ADVISER, knowledge, 0)
    settled = {step.card for chain in laid for step in chain.steps}
    for state in states:
        found = []
        for seat in state.setup.people if state.phase is Phase.PLAY else ():
            view = view_of(state, seat)
            for step in _steps(view, list(finder.ideas(view))):
                if step.card not in settled:
                    settled.add(step.card)
                    chain = Chain(seat, state.turn, (step,))
                    found.append(Missed(seat, state.turn, 0, chain, len(view.hand) == 1))
        yield found


def _steps(view: View, plays: Sequence[Play]) -> Iterator[Step]:
    words = {number: card.word for number, card in view.cards.items()}
    faces = words | {top: pile.face.word for top, pile in view.tops.items()}
    for play in plays:
        if not isinstance(play, Announce):
            link = Link.SYLLABLE if isinstance(play, Cover) else Link.IDEA
            yield Step(words[play.card], faces[play.target], link)
            continue
        link = Joker(words[play.card].lower()).link
        yield Step(words[play.card], faces[play.target], link, play.word)
        faces[play.card] = play.word
        if play.cover is not None:
            yield Step(words[play.cover], play.word, link)


def _bluffs(state: State, knowledge: Knowledge) -> Iterator[Bluff]:
    # A penalty may already have begun the next turn.
    turn = state.turn - any(isinstance(event, events.TurnBegan) for event in state.events)
    for event in state.events:
        match event:
            case events.Stood(claim) | events.TakenBack(claim, events.Fault.REFUSED):
                caught = isinstance(event, events.TakenBack)
                made_good = claim.opinions and claim.verdict is Verdict.ACCEPTED  # by a plea
                for under, card in () if made_good else claim.links:
                    if knowledge.grade(under.word, card.word) <= Grade.FAR:
                        yield Bluff(claim.seat, turn, card.word, under.word, caught)
