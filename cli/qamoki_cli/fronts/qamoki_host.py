"""What line mode and the full screen both need to host a match of Qamoki."""

from collections.abc import Iterator

from qamoki_nlp.bots.qamoki.knowledge import Knowledge
from qamoki_nlp.bots.qamoki.seating import hint, seat_bots
from qamoki_nlp.engine.rules import ONLOOKER, SECOND, IllegalMoveError
from qamoki_nlp.games.qamoki.actions import Play
from qamoki_nlp.games.qamoki.cards import Card
from qamoki_nlp.games.qamoki.events import Fault, TakenBack
from qamoki_nlp.games.qamoki.refusals import NoSharedSyllableError
from qamoki_nlp.games.qamoki.rules import QamokiMatch
from qamoki_nlp.games.qamoki.table import Phase
from qamoki_nlp.games.qamoki.view import View
from qamoki_nlp.language import Language
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.referee.syllables import near_miss
from qamoki_nlp.terms import Link, Verdict
from qamoki_nlp.wording.qamoki import story
from qamoki_nlp.wording.qamoki.narrator import Narrator
from qamoki_nlp.wording.verdicts import explain
from qamoki_nlp.wording.voice import Line


def sole_person(match: QamokiMatch) -> int | None:
    people = [seat for seat, player in enumerate(match.state.setup.players) if not player.level]
    return people[0] if len(people) == 1 else None


def replayed_views(match: QamokiMatch) -> Iterator[View]:
    """Once the match is over, the hand of whoever has the turn. Until then, a lone person's."""
    you = sole_person(match)
    for state in match.history():
        seat = state.seat if match.outcome else ONLOOKER if you is None else you
        yield match.rules.view(state, seat)


class Host:
    def __init__(
        self, match: QamokiMatch, knowledge: Knowledge, referee: Referee, language: Language
    ) -> None:
        self.match, self.knowledge, self.referee = match, knowledge, referee
        self.runner = seat_bots(match, knowledge)
        self.options = match.state.setup.options
        self.you = sole_person(match)
        self.narrator = Narrator(match.state.setup.players, language, self.you)
        # What may stay in everyone's sight: a lone person's hand, and no hand of several.
        self.open_seat = ONLOOKER if self.you is None else self.you
        views = (match.rules.view(state, self.open_seat) for state in match.history())
        self.story = [line for view in views for line in self.narrator.lines(view)]
        match.listeners.append(lambda _: self.story.extend(self._latest()))

    def seconds_left(self) -> int | None:
        """On the turn clock, or to contest in PROKO."""
        alarm = self.match.rules.alarm(self.match.state)
        if alarm is None or (self.options.real_time and self.match.state.phase is Phase.PLAY):
            return None
        return max(0, -((self.runner.now - alarm.at) // SECOND))

    def hint(self, seat: int) -> tuple[Play | None, str]:
        view = self.match.view(seat)
        play = hint(view, self.knowledge)
        return play, self.narrator.hint(view, play)

    def explain(self, error: IllegalMoveError) -> str:
        text = self.narrator.say(error.reason, **error.fields)
        if isinstance(error, NoSharedSyllableError):
            return f"{text} {self._how_close(*error.cards)}".strip()
        return text

    def _latest(self) -> list[Line]:
        view = self.match.view(self.open_seat)
        lines = self.narrator.lines(view)
        match view.events:
            case [TakenBack(claim, Fault.NO_SYLLABLE)] if claim.heard:
                text = f"{lines[0].text} {self._how_close(claim.heard, claim.target.face)}"
                return [lines[0]._replace(text=text.strip())]
        return lines

    def _how_close(self, a: Card, b: Card) -> str:
        judgement = self.referee.judge(a.word, b.word)
        strict = self.referee.strict_sounds
        if judgement.syllable.verdict is Verdict.ACCEPTED:
            return self.narrator.say(story.PRINTED_SPLIT)
        if near_miss(judgement.a, judgement.b, strict):
            return explain(judgement, Link.SYLLABLE, self.narrator.language, strict).reason
        return ""
