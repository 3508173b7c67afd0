"""What the host asks of each game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

import msgspec

from qamoki_nlp.engine.rules import ONLOOKER, IllegalMoveError
from qamoki_nlp.engine.runner import Bot, Runner
from qamoki_nlp.engine.saves import AnyMatch
from qamoki_nlp.host.scene import Action, BoardT, Offer, Prompt
from qamoki_nlp.language import Catalogue, Language
from qamoki_nlp.referee.house import House, Ruling
from qamoki_nlp.wording.voice import Line, Section

tr = Catalogue("matches")

NO_SUCH_ACTION = tr.coded("no_such_action", "That is no move of this game.")
STAND_IN = "medium"  # the level of a bot that keeps a seat warm
REPLAY_STEP = 1500

AnyRunner = Runner[Any, Any, Any]


class HouseStore(NamedTuple):
    """Where a table's own words and rulings come from, and where new rulings go, if anywhere."""

    load: Callable[[], House] = House
    keep: Callable[[Sequence[Ruling]], None] | None = None


NO_HOUSE = HouseStore()


class Game(ABC, Generic[BoardT]):
    """One match, and how to show it. Only `replay_*` may look past a seat's view."""

    rules_type: ClassVar[Any]
    board_tag: ClassVar[str]
    levels: ClassVar[Collection[str]] = ()  # of its bots
    guided: ClassVar[bool] = False  # a lesson, which is neither saved nor counted
    repeatable: ClassVar[bool] = True  # whether `again` makes sense
    plays_back: ClassVar[bool] = False  # whether its replay runs by itself
    real_time = False

    def __init__(self, match: AnyMatch, store: HouseStore = NO_HOUSE) -> None:
        self.match, self.store = match, store
        self.players = match.rules.setup.players
        self.people = tuple(seat for seat, player in enumerate(self.players) if not player.level)
        # The seat whose secrets everyone at the keyboard may see.
        self.open_seat = self.people[0] if len(self.people) == 1 else ONLOOKER

    @abstractmethod
    def runner(self) -> AnyRunner:
        """With the bots seated."""

    @abstractmethod
    def stand_in(self, seat: int) -> Bot[Any, Any] | None: ...

    @abstractmethod
    def question(self, view: Any) -> Hashable:
        """Changes whenever an earlier answer must no longer count, and a time-out starts anew."""

    def needs_no_answer(self, view: Any) -> bool:
        """Whether silence is an answer, rather than a sign of absence."""
        return False

    @abstractmethod
    def tell(self, view: Any, language: Language) -> list[Line]:
        """The last move, to the seat of this view."""

    @abstractmethod
    def board(self, view: Any, language: Language, now: int, away: Collection[int]) -> BoardT: ...

    @abstractmethod
    def prompt(self, view: Any, language: Language, now: int) -> Prompt: ...

    @abstractmethod
    def offers(self, view: Any, language: Language, now: int) -> list[Offer]: ...

    @abstractmethod
    def introduction(self, seat: int, language: Language) -> str:
        """The game and its players, in a sentence."""

    @abstractmethod
    def rules(self, language: Language) -> list[Section]: ...

    @abstractmethod
    def review(self, seat: int, language: Language, state: Any = None) -> list[Section]:
        """Of what was over in that state, or is now, so that it gives nothing away."""

    def work_on_review(self) -> bool:
        """Do a short part of what makes `review` slow. False once nothing is left to do."""
        return False

    @abstractmethod
    def replay_board(self, state: Any, language: Language, now: int) -> tuple[int, BoardT]:
        """A past state, and whose hand it shows."""

    @abstractmethod
    def replay_lines(self, state: Any, language: Language) -> list[Line]: ...

    def replay_length(self, state: Any, gap: int) -> int:
        """How long a replay stays on a state, which lasted `gap` in the match."""
        return REPLAY_STEP

    @abstractmethod
    def again(self, seed: int) -> "Game[BoardT]":
        """Another match at the same table."""

    def submit(self, runner: AnyRunner, seat: int, action: Action) -> None:
        runner.act(seat, self.read(action))

    def read(self, action: Action) -> Any:
        try:
            # Through JSON, so that nothing gets in that the save could not hold.
            return msgspec.json.decode(
                msgspec.json.encode(action), type=self.match.rules.action_type
            )
        except (ValueError, RecursionError):
            raise IllegalMoveError(NO_SUCH_ACTION) from None

    def explain(self, error: IllegalMoveError, language: Language) -> str:
        return error.say(language)
