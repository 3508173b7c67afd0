"""The puzzle as the engine sees it: a match for one, with no bot and no clock."""

from itertools import accumulate
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from qamoki_nlp.engine.rules import IllegalMoveError, Outcome, Plan
from qamoki_nlp.games.puzzle import events
from qamoki_nlp.games.puzzle.actions import Action, GiveUp, Hint, Undo
from qamoki_nlp.games.puzzle.events import Event, Hinted, Result
from qamoki_nlp.games.puzzle.setup import Setup
from qamoki_nlp.games.puzzle.solver import Position, Step, members
from qamoki_nlp.games.puzzle.view import View, legal_actions
from qamoki_nlp.games.qamoki import refusals
from qamoki_nlp.games.qamoki.actions import Cover
from qamoki_nlp.games.qamoki.table import Pile
from qamoki_nlp.language import Catalogue
from qamoki_nlp.terms import Link

tr = Catalogue("rules")

SOLVED, GAVE_UP = "solved", "gave up"
NOTHING_TO_UNDO = tr.coded("nothing_to_undo", "There is no card to take back.")
NO_MORE_HINTS = tr.coded("no_more_hints", "The last hint already gives the whole move.")


class State(msgspec.Struct, frozen=True):
    laid: tuple[Step, ...] = ()
    missed: frozenset[Step] = frozenset()  # trying one again costs no more
    hint: Hinted | None = None
    marks: str = ""
    events: tuple[Event, ...] = ()
    result: Result | None = None

    @property
    def stars(self) -> int:
        lost = self.marks.count(events.HINTED) + len(self.missed) // events.MISSES_PER_STAR
        return max(0, events.STARS - lost)


class PuzzleRules:
    name: ClassVar[str] = "puzzle"
    action_type: ClassVar[Any] = Action

    def __init__(self, setup: Setup) -> None:
        setup.check()
        self.setup = setup

    @staticmethod
    def read_setup(saved: object, version: int) -> Setup:
        return msgspec.convert(saved, Setup)

    def start(self) -> State:
        return State()

    def awaited(self, state: State) -> tuple[int, ...]:
        return () if state.result else (0,)

    def legal_actions(self, state: State, seat: int, now: int) -> list[Action]:
        return legal_actions(self.view(state, seat))

    def default_action(self, state: State, seat: int) -> Action | None:
        """Nobody else is kept waiting, so a puzzle has no time-out."""
        return None

    def alarm(self, state: State) -> Plan[Action] | None:
        return None

    def outcome(self, state: State) -> Outcome | None:
        if state.result is None:
            return None
        solved = state.result.solved
        return Outcome((0,) * solved, SOLVED if solved else GAVE_UP, len(state.marks))

    def apply(self, state: State, actor: int, action: Action, at: int) -> State:
        state = replace(state, events=())
        if isinstance(action, GiveUp):
            return self._end(state, solved=False)
        if isinstance(action, Undo):
            return _undo(state)
        if isinstance(action, Hint):
            return self._hint(state)
        link = Link.SYLLABLE if isinstance(action, Cover) else Link.IDEA
        return self._try(state, Step(action.card, action.target, link))

    def view(self, state: State, seat: int) -> View:
        setup, position = self.setup, self._positions(state)[-1]
        stacks = [[card] for card in range(len(setup.table))]
        for card, target, link in state.laid:
            if link is Link.IDEA:
                stacks.append([card])
            else:
                next(stack for stack in stacks if stack[-1] == target).append(card)
        return View(
            me=seat,
            date=setup.date,
            difficulty=setup.difficulty,
            cards=dict(enumerate(setup.cards)),
            hand=tuple(members(position.hand)),
            centre=tuple(Pile(tuple(s), tuple(setup.cards[card] for card in s)) for s in stacks),
            laid=state.laid,
            hint=state.hint,
            stars=state.stars,
            hints=state.marks.count(events.HINTED),
            misses=len(state.missed),
            undos=state.marks.count(events.UNDONE),
            stuck=bool(position.hand) and not setup.solver.steps(position),
            events=state.events,
            result=state.result,
            outcome=self.outcome(state),
        )

    def _positions(self, state: State) -> list[Position]:
        return list(accumulate(state.laid, Position.after, initial=self.setup.start))

    def _try(self, state: State, step: Step) -> State:
        setup, position = self.setup, self._positions(state)[-1]
        if step.card not in members(position.hand):
            raise IllegalMoveError(refusals.NOT_YOURS)
        if step.target not in members(position.tops):
            raise IllegalMoveError(refusals.NOT_A_TOP)
        idea = setup.idea(step.card, step.target) if step.link is Link.IDEA else None
        if step not in setup.solver.steps(position):
            state = replace(state, events=(events.Missed(*step, close=bool(idea)),))
            if idea or step in state.missed:
                return state
            return replace(state, missed=state.missed | {step}, marks=state.marks + events.MISSED)
        shared = None if idea else setup.cards[step.card].shared_letters(setup.cards[step.target])
        state = replace(
            state,
            laid=(*state.laid, step),
            hint=None,
            marks=state.marks + events.LAID,
            events=(events.Laid(*step, shared, idea.reason if idea else None),),
        )
        return state if position.after(step).hand else self._end(state, solved=True)

    def _hint(self, state: State) -> State:
        if state.hint and state.hint.target is not None:
            raise IllegalMoveError(NO_MORE_HINTS)
        solver, kept = self.setup.solver, self._positions(state)
        while not (solution := solver.solve(kept[-1])):
            kept.pop()
        laid = state.laid[: len(kept) - 1]
        # The puzzle's own solution rests on the plainest ideas.
        step = (
            self.setup.solution[len(laid)]
            if laid == self.setup.solution[: len(laid)]
            else solution[0]
        )
        undo = len(state.laid) - len(laid)
        hint = Hinted(undo, *step) if state.hint else Hinted(undo, step.card)
        return replace(state, hint=hint, marks=state.marks + events.HINTED, events=(hint,))

    def _end(self, state: State, *, solved: bool) -> State:
        setup, view = self.setup, self.view(state, 0)
        counts = state.stars * solved, view.hints, view.misses, view.undos
        result = Result(setup.date, setup.difficulty, solved, *counts, state.marks)
        ended = events.Ended(result, state.laid if solved else setup.solution)
        return replace(state, events=(*state.events, ended), result=result)


def _undo(state: State) -> State:
    if not state.laid:
        raise IllegalMoveError(NOTHING_TO_UNDO)
    hint = state.hint
    return replace(
        state,
        laid=state.laid[:-1],
        hint=replace(hint, undo=hint.undo - 1) if hint and hint.undo else None,
        marks=state.marks + events.UNDONE,
        events=(events.Undone(state.laid[-1].card),),
    )
