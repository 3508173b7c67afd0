"""Qamoki, for the host."""

from collections.abc import Collection, Hashable, Iterator
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from qamoki_nlp.bots.qamoki import seating
from qamoki_nlp.bots.qamoki.deck_knowledge import DeckKnowledge
from qamoki_nlp.bots.qamoki.knowledge import Knowledge
from qamoki_nlp.bots.qamoki.levels import LEVELS
from qamoki_nlp.bots.qamoki.review import Review, reviewing
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import IllegalMoveError
from qamoki_nlp.engine.runner import Bot
from qamoki_nlp.games.qamoki import actions, events, refusals
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.rules import QamokiMatch, QamokiRules
from qamoki_nlp.games.qamoki.state import State
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.host.boards import QamokiBoard
from qamoki_nlp.host.game import NO_HOUSE, NO_SUCH_ACTION, STAND_IN, AnyRunner, Game, HouseStore
from qamoki_nlp.host.offers import plain
from qamoki_nlp.host.qamoki import asking
from qamoki_nlp.host.qamoki.board import board_of
from qamoki_nlp.host.scene import Action, Offer, Prompt
from qamoki_nlp.language import Language
from qamoki_nlp.referee.house import Ruling
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.referee.syllables import near_miss
from qamoki_nlp.terms import Link, Verdict
from qamoki_nlp.wording.qamoki import help, prompts, story
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.qamoki.review import review_sections
from qamoki_nlp.wording.rulings import described
from qamoki_nlp.wording.verdicts import explain
from qamoki_nlp.wording.voice import Line, Section, Tone, sections

HINT, KEEP_RULING = "hint", "keep_ruling"  # the host's own actions: no move is made


class QamokiGame(Game[QamokiBoard]):
    rules_type = QamokiRules
    board_tag = "qamoki"
    levels = LEVELS

    def __init__(self, match: QamokiMatch, store: HouseStore = NO_HOUSE) -> None:
        super().__init__(match, store)
        self.setup = match.state.setup
        self.real_time = self.setup.options.real_time
        self._hints: dict[int, actions.Play | None] = {}
        self._reviews: dict[int, Review] = {}  # by deal
        self._reviewing: dict[int, Iterator[Review | None]] = {}
        self._unkept: list[Ruling] = []
        self._just_kept = False
        match.listeners.append(lambda _: self._follow_move())

    @cached_property
    def referee(self) -> Referee:
        return seating.referee_for(self.setup.options, self.store.load())

    @cached_property
    def knowledge(self) -> Knowledge:
        return DeckKnowledge(self.referee, self.setup.words)

    def narrator(self, seat: int, language: Language) -> Narrator:
        return Narrator(self.players, language, seat)

    def runner(self) -> AnyRunner:
        return seating.seat_bots(self.match, self.knowledge)

    def stand_in(self, seat: int) -> Bot[Any, Any]:
        return seating.bot_for(self.setup, seat, STAND_IN, self.knowledge)

    def again(self, seed: int) -> "QamokiGame":
        options, deck = self.setup.options, self.setup.deck
        referee = seating.referee_for(options, self.store.load())  # with any ruling just kept
        setup = seating.new_setup(seed, self.players, options, deck, referee)
        return QamokiGame(Match(QamokiRules(setup)), self.store)

    def question(self, view: View) -> Hashable:
        claim = view.claim and (view.claim.cards, view.claim.target.top)
        return view.deal, view.phase, view.turn, view.moved, claim

    def needs_no_answer(self, view: View) -> bool:
        return view.phase in (Phase.WINDOW, Phase.APPEAL)

    def tell(self, view: View, language: Language) -> list[Line]:
        lines = self.narrator(view.me, language).lines(view)
        match view.events:
            case [events.TakenBack(claim, events.Fault.NO_SYLLABLE)] if claim.heard:
                remark = how_close(self.referee, claim.heard, claim.target.face, language)
                return [Line(f"{lines[0].text} {remark}".strip(), lines[0].tone)]
        return lines

    def board(self, view: View, language: Language, now: int, away: Collection[int]) -> QamokiBoard:
        return board_of(view, self.narrator(view.me, language), away)

    def prompt(self, view: View, language: Language, now: int) -> Prompt:
        narrator = self.narrator(view.me, language)
        prompt = asking.prompt_of(view, narrator)
        alarm = self.match.rules.alarm(self.match.state)
        if alarm and not (self.real_time and view.phase is Phase.PLAY):
            prompt = replace(prompt, deadline=alarm.at)
        if view.me in self._hints:
            play = self._hints[view.me]
            text = narrator.hint(view, play)
            return replace(prompt, text=text, tone=Tone.GOOD, suggests=play and plain(play))
        if self._just_kept:
            return replace(prompt, text=f"{narrator.say(prompts.RULING_KEPT)} {prompt.text}")
        return prompt

    def offers(self, view: View, language: Language, now: int) -> list[Offer]:
        offers = asking.offers_of(view, self.narrator(view.me, language))
        if _may_ask_for_a_hint(view):
            offers.append(Offer(prompts.HINT.say(language), {"do": HINT}))
        if self._unkept:
            rulings = ", ".join(described(ruling, language) for ruling in self._unkept)
            label, question = (
                prompts.KEEP_RULING,
                prompts.CONFIRM_KEEP.say(language, rulings=rulings),
            )
            offers.append(Offer(label.say(language), {"do": KEEP_RULING}, confirm=question))
        return offers

    def submit(self, runner: AnyRunner, seat: int, action: Action) -> None:
        view = self.match.view(seat)
        if action.get("do") == HINT and _may_ask_for_a_hint(view):
            play = seating.hint(view, self.knowledge)
            self._hints[seat] = play and self.read(plain(play))
        elif action.get("do") == KEEP_RULING and self.store.keep and self._unkept:
            self.store.keep(self._unkept)
            self._unkept, self._just_kept = [], True
        elif action.get("do") in (HINT, KEEP_RULING):
            raise IllegalMoveError(refusals.NOT_NOW)
        else:
            move = self.read(action)
            if asking.plays_on(view) and isinstance(
                move, actions.Play | actions.SetAside | actions.Pass
            ):
                if view.awaited:
                    runner.act(seat, actions.Allow())
                runner.advance(0)
                if self.match.state.claim:
                    raise IllegalMoveError(prompts.DISCUSSING)
            runner.act(seat, move)

    def read(self, action: Action) -> Any:
        # Reasons are shown as the bots' own words, so a person cannot supply them.
        move = super().read({key: value for key, value in action.items() if key != "reasons"})
        if isinstance(move, actions.Announce) and len(move.word) > asking.LONGEST_WORD:
            raise IllegalMoveError(NO_SUCH_ACTION)
        return move

    def explain(self, error: IllegalMoveError, language: Language) -> str:
        if isinstance(error, refusals.NoSharedSyllableError):
            return (
                f"{error.say(language)} {how_close(self.referee, *error.cards, language)}".strip()
            )
        return error.say(language)

    def introduction(self, seat: int, language: Language) -> str:
        narrator, title = self.narrator(seat, language), self.setup.options.variant.rules.title
        players = ", ".join(map(narrator.title, range(len(self.players))))
        return narrator.say(story.SEATS, variant=title, players=players)

    def rules(self, language: Language) -> list[Section]:
        return sections(help.parts(self.setup.options, self.players), language)

    def review(self, seat: int, language: Language, state: State | None = None) -> list[Section]:
        if not (deal := len((state or self.match.state).results)):
            return []
        while self._work_on_review(deal):
            pass
        return review_sections(self._reviews[deal], self.setup.deck, self.narrator(seat, language))

    def work_on_review(self) -> bool:
        deal = len(self.match.state.results)
        return deal > 0 and self._work_on_review(deal)

    def _work_on_review(self, deal: int) -> bool:
        if deal not in self._reviews:
            work = self._reviewing.setdefault(deal, reviewing(self.match, self.knowledge, deal))
            if found := next(work):
                self._reviews[deal] = found
                del self._reviewing[deal]
        return deal not in self._reviews

    def replay_board(self, state: State, language: Language, now: int) -> tuple[int, QamokiBoard]:
        view = self._replayed(state)
        return view.me, board_of(view, self.narrator(self.open_seat, language))

    def replay_lines(self, state: State, language: Language) -> list[Line]:
        narrator = self.narrator(self.open_seat, language)
        lines = narrator.lines(self._replayed(state))
        began = [event for event in state.events if isinstance(event, events.DealBegan)]
        if began or state == self._first_state:
            lines[len(began) : len(began)] = self._as_dealt(state, narrator)
        return lines

    @cached_property
    def _first_state(self) -> State:
        state: State = self.match.rules.start()
        return state

    def _as_dealt(self, state: State, narrator: Narrator) -> Iterator[Line]:
        for seat in state.seats:
            if self.match.outcome:
                cards = ", ".join(self.setup.cards[card].label for card in state.hands[seat])
                yield Line(narrator.say(story.DEALT, seat, cards=cards), Tone.QUIET)
            if reserve := ", ".join(pile.face.label for pile in state.reserves[seat]):
                title = narrator.say(prompts.RESERVE, seat)
                yield Line(narrator.labelled(title, reserve) + ".", Tone.QUIET)

    def _replayed(self, state: State) -> View:
        """Once the match is over, the hand of whoever has the turn. Until then, a lone person's."""
        view: View = self.match.rules.view(
            state, state.seat if self.match.outcome else self.open_seat
        )
        return view

    def _follow_move(self) -> None:
        self._hints.clear()
        self._just_kept = False
        for event in self.match.state.events:
            if isinstance(event, events.Overruled) and self.store.keep:
                self._unkept = seating.rulings_of(event)
            elif isinstance(event, events.Contested | events.DealBegan) or (
                isinstance(event, events.Passed) and event.seat in self.people
            ):
                self._unkept = []


def how_close(referee: Referee, a: Card, b: Card, language: Language) -> str:
    """What to add when two cards share no syllable, if they nearly do."""
    judgement, strict = referee.judge(a.word, b.word), referee.strict_sounds
    if judgement.syllable.verdict is Verdict.ACCEPTED:
        return story.PRINTED_SPLIT.say(language)
    if near_miss(judgement.a, judgement.b, strict):
        return explain(judgement, Link.SYLLABLE, language, strict).reason
    return ""


def _may_ask_for_a_hint(view: View) -> bool:
    return view.awaited and view.phase is Phase.PLAY
