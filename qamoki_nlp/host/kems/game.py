"""Kem's, for the host."""

from collections.abc import Collection, Hashable
from typing import Any

from msgspec.structs import replace

from qamoki_nlp.bots.kems import seating
from qamoki_nlp.bots.kems.debrief import debrief
from qamoki_nlp.bots.kems.levels import LEVELS
from qamoki_nlp.engine.chance import pick, source
from qamoki_nlp.engine.match import Match
from qamoki_nlp.engine.rules import SECOND, IllegalMoveError
from qamoki_nlp.engine.runner import Bot
from qamoki_nlp.games.kems import actions, legal
from qamoki_nlp.games.kems.actions import GESTURES, Gesture
from qamoki_nlp.games.kems.cards import four_of_a_kind
from qamoki_nlp.games.kems.rules import KemsRules
from qamoki_nlp.games.kems.table import Dealt, Gestured, Phase, State, Swapped, View
from qamoki_nlp.host.boards import KemsBoard
from qamoki_nlp.host.game import STAND_IN, AnyRunner, Game
from qamoki_nlp.host.kems.board import board_of
from qamoki_nlp.host.offers import folded, plain
from qamoki_nlp.host.scene import Action, Ask, Blank, Offer, Prompt
from qamoki_nlp.language import Language
from qamoki_nlp.wording.kems import help, prompts, story
from qamoki_nlp.wording.kems.debrief import debrief_sections
from qamoki_nlp.wording.kems.narrator import Narrator
from qamoki_nlp.wording.voice import Line, Section, Tone, sections

CHOSEN_FIELDS = ("give", "take", "sign", "gesture", "accused")
AT_A_RESULT = 4 * SECOND  # in a replay


class KemsGame(Game[KemsBoard]):
    rules_type = KemsRules
    board_tag = "kems"
    levels = LEVELS
    real_time = plays_back = True

    def narrator(self, seat: int, language: Language) -> Narrator:
        return Narrator(self.players, language, seat)

    def runner(self) -> AnyRunner:
        return seating.seat_bots(self.match)

    def stand_in(self, seat: int) -> Bot[Any, Any]:
        return seating.bot_for(self.match.rules.setup, seat, STAND_IN)

    def again(self, seed: int) -> "KemsGame":
        return KemsGame(Match(KemsRules(replace(self.match.rules.setup, seed=seed))))

    def question(self, view: View) -> Hashable:
        return view.table.round, view.table.playing, view.sign

    def tell(self, view: View, language: Language) -> list[Line]:
        narrator, event = self.narrator(view.me, language), view.table.event
        pointed_out = isinstance(event, Gestured) and event.seat in self._signing(view)
        lines = narrator.lines(view.table, story.YOUR_SIGN if pointed_out else None)
        swapped = isinstance(event, Swapped) and event.seat == view.me
        if swapped and view.sign and four_of_a_kind(view.hand):
            text = narrator.say(story.GOT_FOUR, sign=narrator.gesture(view.sign))
            lines.append(Line(text, Tone.ALERT))
        return lines

    def board(self, view: View, language: Language, now: int, away: Collection[int]) -> KemsBoard:
        narrator = self.narrator(view.me, language)
        return board_of(view, narrator, now, self._sign(view), self._signing(view), away=away)

    def prompt(self, view: View, language: Language, now: int) -> Prompt:
        narrator, table = self.narrator(view.me, language), view.table
        say = narrator.say
        if table.phase is Phase.OVER:
            return Prompt(Ask.OVER, *narrator.ending(table))
        if view.me not in table.awaited:
            return Prompt(
                Ask.WAIT, say(prompts.WATCHING if table.playing else prompts.HUDDLE), Tone.QUIET
            )
        partner, has_four = table.partner_of(view.me), four_of_a_kind(view.hand)
        if not table.playing:
            return Prompt(Ask.ANSWER, self._about_the_sign(view, partner, narrator))
        if self._signing(view) and now < table.free_at(partner):
            call = actions.DoubleKems() if has_four else actions.Kems()
            text = say(prompts.SIGN_SEEN, partner, shout=narrator.shout(call))
            return Prompt(Ask.RACE, text, urgent=True, suggests=plain(call))
        if has_four and view.sign:
            sign = plain(actions.Make(view.sign))
            return Prompt(Ask.RACE, say(prompts.GOT_FOUR, partner), Tone.ALERT, suggests=sign)
        if table.phase is Phase.LAST_CALL:
            return Prompt(Ask.RACE, say(prompts.LAST_CALL), Tone.ALERT)
        return Prompt(Ask.RACE, say(prompts.HUNT, partner), Tone.QUIET)

    def offers(self, view: View, language: Language, now: int) -> list[Offer]:
        def describe(action: actions.Action) -> tuple[str, Blank | None]:
            label = prompts.LABELS[type(action)]
            return label if isinstance(label, str) else label.say(language), None

        # No new scene comes when a gesture ends, so what it delays is offered at once.
        later = max(now, view.table.free_at(view.me))
        return folded(legal.legal_actions(view, later), CHOSEN_FIELDS, describe)

    def submit(self, runner: AnyRunner, seat: int, action: Action) -> None:
        move, view = self.read(action), self.match.view(seat)
        hopeless = isinstance(move, actions.DoubleKems) and not four_of_a_kind(view.hand)
        if hopeless and self.match.rules.setup.options.beginner:
            raise IllegalMoveError(prompts.DOUBLE_NEEDS_FOUR)
        runner.act(seat, move)

    def introduction(self, seat: int, language: Language) -> str:
        return self.narrator(seat, language).teams(self.match.state.table)

    def rules(self, language: Language) -> list[Section]:
        return sections(help.RULES, language)

    def review(self, seat: int, language: Language, state: State | None = None) -> list[Section]:
        if not self.match.outcome:
            return []
        table = self.match.state.table
        return debrief_sections(debrief(self.match), table, self.narrator(seat, language))

    def replay_board(self, state: State, language: Language, now: int) -> tuple[int, KemsBoard]:
        finished, narrator = bool(self.match.outcome), self.narrator(self.open_seat, language)
        view = self.match.rules.view(state, self.open_seat)
        signing = [s for s, made in enumerate(state.table.gestures) if self._was_sign(state, made)]
        return view.me, board_of(view, narrator, now, view.sign, signing, state.hands * finished)

    def replay_lines(self, state: State, language: Language) -> list[Line]:
        narrator, table = self.narrator(self.open_seat, language), state.table
        lines = narrator.lines(
            table, story.THE_SIGN if self._was_sign(state, table.event) else None
        )
        if self.match.outcome and isinstance(table.event, Dealt):
            lines += [narrator.signs(table, state.signs), narrator.hands(state.hands)]
        return lines

    def replay_length(self, state: State, gap: int) -> int:
        return gap if state.table.playing else AT_A_RESULT

    def _was_sign(self, state: State, made: object) -> bool:
        """A secret until the match is finished."""
        if not (self.match.outcome and isinstance(made, Gestured)):
            return False
        return made.gesture is state.signs[state.table.team_of(made.seat)]

    def _sign(self, view: View) -> Gesture | None:
        """The team's sign so far, or a suggestion for the first round."""
        if view.sign or view.me < 0:
            return view.sign
        team = view.table.team_of(view.me)
        return pick(GESTURES, source(self.match.rules.setup.seed, "suggested sign", team))

    def _signing(self, view: View) -> list[int]:
        """What the beginner's aid points out: the partner, whose last gesture was the sign."""
        if view.me < 0 or not self.match.rules.setup.options.beginner:
            return []
        made = view.table.gestures[view.table.partner_of(view.me)]
        return [made.seat] if made and made.gesture is view.sign else []

    def _about_the_sign(self, view: View, partner: int, narrator: Narrator) -> str:
        table = view.table
        if view.sign and partner in self.people and partner not in table.awaited:
            return narrator.say(prompts.PROPOSED, partner, sign=narrator.gesture(view.sign))
        if not table.results:
            return narrator.say(prompts.FIRST_SIGN, partner)
        last = table.results[-1]
        countered = last.right and last.call in (actions.Contre(view.me), actions.Contre(partner))
        return narrator.say(prompts.COUNTERED if countered else prompts.NEXT_SIGN)
