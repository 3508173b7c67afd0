"""The host of a match of any game. It has no thread and no real clock: its caller brings time."""

from collections.abc import Hashable
from typing import Generic, NamedTuple

from msgspec.structs import replace

from qamoki_nlp.engine.chance import new_seed
from qamoki_nlp.engine.rules import ONLOOKER, IllegalMoveError
from qamoki_nlp.host.game import NO_SUCH_ACTION, Game
from qamoki_nlp.host.scene import Action, BoardT, Scene
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.wording.voice import Line, Section

tr = Catalogue("matches")

TOO_LATE = tr.coded("too_late", "Too late: the match has moved on.")
NO_SEAT = tr.coded("no_seat", "You have no seat at this table.")
LINES_IN_A_SCENE = 5
TIME_OUTS_BEFORE_A_BOT = 2


class Asked(NamedTuple):
    question: Hashable
    move: int
    at: int
    optional: bool


class Host(Generic[BoardT]):
    def __init__(
        self, game: Game[BoardT], patience: int | None = None, window: int | None = None
    ) -> None:
        """With `patience`, a person who takes longer to answer gets the rules' default answer.

        `window` takes its place for a question that needs no answer, such as "do you contest?".
        """
        self.game, self.patience, self.window = game, patience, window or patience
        self.people, self.open_seat = game.people, game.open_seat
        self.board, self.guided, self.repeatable = game.board_tag, game.guided, game.repeatable
        self.real_time = game.real_time
        self.away: set[int] = set()
        self._match, self._runner = game.match, game.runner()
        self._stories: dict[tuple[int, Language], list[Line]] = {}
        self._asked: dict[int, Asked] = {}
        self._time_outs = dict.fromkeys(self.people, 0)  # in a row
        self._follow_move()
        self._match.listeners.append(lambda _: self._follow_move())

    @property
    def now(self) -> int:
        return self._runner.now

    @property
    def moves(self) -> int:
        return len(self._match.log)

    @property
    def over(self) -> bool:
        return self._match.outcome is not None

    @property
    def awaited(self) -> list[int]:
        """The people who may act now."""
        return self._runner.people_awaited

    def scene(self, seat: int, language: Language) -> Scene[BoardT]:
        """For a seat or an ONLOOKER."""
        game, view, now = self.game, self._match.view(seat), self.now
        story, prompt = self._story(seat, language), game.prompt(view, language, now)
        if (limit := self._time_limit(seat)) is not None:
            prompt = replace(prompt, deadline=min(limit, prompt.deadline or limit))
        offers = (
            # A move that names its cards means the same whenever it arrives. "Yes" does not.
            offer if offer.choices else replace(offer, action=offer.action | self._answering(seat))
            for offer in (game.offers(view, language, now) if seat in self.people else ())
        )
        board = game.board(view, language, now, self.away)
        last_lines = tuple(story[-LINES_IN_A_SCENE:])
        return Scene(seat, now, board, prompt, tuple(offers), last_lines, len(story))

    def story(self, seat: int, language: Language, since: int = 0) -> list[Line]:
        return self._story(seat, language)[since:]

    def submit(self, seat: int, action: Action) -> None:
        """Make a person's move, or raise IllegalMoveError. Bots answer when time next passes."""
        if seat not in self.people:
            raise IllegalMoveError(NO_SEAT)
        if not isinstance(action, dict):
            raise IllegalMoveError(NO_SUCH_ACTION)
        self._runner.advance(0)  # bots remember what they see, so they must miss no state
        if action.get("answers", self._asked[seat].move) != self._asked[seat].move:
            raise IllegalMoveError(TOO_LATE)
        self.game.submit(self._runner, seat, action)
        self.set_away(seat, away=False)

    def explain(self, error: IllegalMoveError, language: Language) -> str:
        return self.game.explain(error, language)

    def advance(self, duration: int) -> None:
        """Let that many milliseconds pass, with every move and time-out that falls within them."""
        until = self.now + duration
        while self.step(until):
            pass

    def step(self, until: int | None = None) -> bool:
        """Make the next move that needs no person. If none is due by `until`, go there."""
        limits = ((self._time_limit(seat), seat) for seat in self.awaited)
        due = [(at, seat) for at, seat in limits if at and (until is None or at <= until)]
        if self._runner.step(min(due)[0] if due else until):
            return True
        if due:
            self._time_out(min(due)[1])
        return bool(due)

    def due(self) -> int | None:
        """When `step` may next have something to do. None while it all depends on people."""
        times = self._runner.due(), *map(self._time_limit, self.awaited)
        return min((at for at in times if at is not None), default=None)

    def set_away(self, seat: int, *, away: bool) -> None:
        """Let a bot keep a person's seat warm, or give it back. Their next move takes it back."""
        self._time_outs[seat] = 0
        if away != (seat in self.away):
            self.away ^= {seat}
            self._runner.seat(seat, self.game.stand_in(seat) if away else None)
            self._asked[seat] = self._asked[seat]._replace(at=self.now)

    def introduction(self, seat: int, language: Language) -> str:
        return self.game.introduction(seat, language)

    def rules(self, language: Language) -> list[Section]:
        return self.game.rules(language)

    def review(self, seat: int, language: Language) -> list[Section]:
        """The last finished deal of Qamoki, or a finished match of Kem's. Else nothing."""
        return self.game.review(seat, language)

    def again(self) -> "Host[BoardT]":
        """A new match at the same table."""
        return Host(self.game.again(new_seed()), self.patience, self.window)

    def _story(self, seat: int, language: Language) -> list[Line]:
        if (seat, language) not in self._stories:
            views = (self._match.rules.view(state, seat) for state in self._match.history())
            told = [line for view in views for line in self.game.tell(view, language)]
            self._stories[seat, language] = told
        return self._stories[seat, language]

    def _follow_move(self) -> None:
        views = {seat: self._match.view(seat) for seat in (*self.people, ONLOOKER)}
        for (seat, language), story in self._stories.items():
            story += self.game.tell(views.get(seat) or self._match.view(seat), language)
        for seat in self.people:
            question = self.game.question(views[seat])
            if seat not in self._asked or question != self._asked[seat].question:
                optional = self.game.needs_no_answer(views[seat])
                self._asked[seat] = Asked(question, self.moves, self.now, optional)

    def _answering(self, seat: int) -> Action:
        return {"answers": self._asked[seat].move}

    def _time_limit(self, seat: int) -> int | None:
        if not self.patience or seat not in self.awaited or not self._match.default_action(seat):
            return None
        asked = self._asked[seat]
        return asked.at + (self.window if asked.optional and self.window else self.patience)

    def _time_out(self, seat: int) -> None:
        self._time_outs[seat] += not self._asked[seat].optional
        self._runner.act(seat, self._match.default_action(seat))
        if self._time_outs[seat] >= TIME_OUTS_BEFORE_A_BOT:
            self.set_away(seat, away=True)
