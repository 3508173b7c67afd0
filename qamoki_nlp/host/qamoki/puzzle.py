"""The daily puzzle, for the host. It shares Qamoki's board, so every screen can already draw it."""

from collections.abc import Collection, Hashable
from typing import Any

from qamoki_nlp.engine.runner import Runner
from qamoki_nlp.games.puzzle.rules import PuzzleRules, State
from qamoki_nlp.games.puzzle.view import View, legal_actions
from qamoki_nlp.games.qamoki.actions import Beside, Cover
from qamoki_nlp.host.boards import Mark, QamokiBoard, Results
from qamoki_nlp.host.game import AnyRunner, Game
from qamoki_nlp.host.offers import folded, plain
from qamoki_nlp.host.qamoki.asking import CARD_FIELDS
from qamoki_nlp.host.qamoki.board import hand, tops
from qamoki_nlp.host.scene import Action, Ask, Offer, Prompt
from qamoki_nlp.language import Language
from qamoki_nlp.terms import Link
from qamoki_nlp.wording.qamoki import prompts
from qamoki_nlp.wording.qamoki import puzzle as wording
from qamoki_nlp.wording.qamoki.puzzle import PuzzleNarrator
from qamoki_nlp.wording.voice import Line, Section, Tone, sections

PLAYER = 0


class PuzzleGame(Game[QamokiBoard]):
    rules_type = PuzzleRules
    board_tag = "qamoki"
    repeatable = False

    def narrator(self, language: Language) -> PuzzleNarrator:
        return PuzzleNarrator(self.players, language, PLAYER)

    def record(self) -> dict[str, Any]:
        """The puzzle and one solution, for programs."""
        return dict(self.match.rules.setup.record())

    def runner(self) -> AnyRunner:
        return Runner(self.match, {})

    def stand_in(self, seat: int) -> None:
        return None

    def again(self, seed: int) -> "PuzzleGame":
        """The same puzzle, from the start."""
        return PuzzleGame(type(self.match)(self.match.rules))

    def question(self, view: View) -> Hashable:
        return len(self.match.log)

    def tell(self, view: View, language: Language) -> list[Line]:
        return self.narrator(language).lines(view)

    def board(self, view: View, language: Language, now: int, away: Collection[int]) -> QamokiBoard:
        narrator, results = self.narrator(language), None
        if result := view.result:
            ending, note = narrator.ending(result), narrator.costs(result)
            results = Results(narrator.say(wording.TITLE), ending, note=note, share=result.share())
        return QamokiBoard(
            title=narrator.say(wording.TITLE),
            facts=narrator.facts(view),
            seats=(),
            centre_title=narrator.say(prompts.TABLE),
            centre=tops(
                view.centre, view.cards, {step.card: Mark.FRESH for step in view.laid[-1:]}
            ),
            hand_title=narrator.say(prompts.HAND, PLAYER),
            hand=hand(view.hand, view.cards),
            results=results,
            review=narrator.say(wording.SOLUTION) if results else "",
        )

    def prompt(self, view: View, language: Language, now: int) -> Prompt:
        narrator = self.narrator(language)
        if view.result:
            return Prompt(Ask.OVER, *narrator.ending(view.result))
        if hint := view.hint:
            move: Action = {"do": "undo"} if hint.undo else {"card": hint.card}
            if hint.target is not None and not hint.undo:
                move = plain(
                    (Cover if hint.link is Link.SYLLABLE else Beside)(hint.card, hint.target)
                )
            return Prompt(Ask.PLAY, narrator.hint(view, hint), Tone.GOOD, suggests=move)
        if view.stuck:
            return Prompt(
                Ask.PLAY, narrator.say(wording.STUCK), Tone.ALERT, suggests={"do": "undo"}
            )
        return Prompt(Ask.PLAY, narrator.say(wording.CARDS_LEFT, count=len(view.hand)))

    def offers(self, view: View, language: Language, now: int) -> list[Offer]:
        labels = prompts.LABELS | wording.LABELS
        return folded(
            legal_actions(view), CARD_FIELDS, lambda a: (labels[type(a)].say(language), None)
        )

    def introduction(self, seat: int, language: Language) -> str:
        narrator = self.narrator(language)
        return (
            narrator.labelled(wording.TITLE, ", ".join(narrator.facts(self.match.view(seat)))) + "."
        )

    def rules(self, language: Language) -> list[Section]:
        return sections(wording.RULES, language)

    def review(self, seat: int, language: Language, state: Any = None) -> list[Section]:
        if not self.match.outcome:
            return []
        return [self.narrator(language).solution(self.match.rules.setup, self.match.view(PLAYER))]

    def replay_board(self, state: State, language: Language, now: int) -> tuple[int, QamokiBoard]:
        return PLAYER, self.board(self.match.rules.view(state, PLAYER), language, now, ())

    def replay_lines(self, state: State, language: Language) -> list[Line]:
        return self.tell(self.match.rules.view(state, PLAYER), language)
