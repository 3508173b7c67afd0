"""A match on the lobby's clock. It waits while none of its people is there."""

from collections.abc import Collection
from typing import Any

from qamoki_nlp.engine.rules import SECOND
from qamoki_nlp.host.game import Game
from qamoki_nlp.host.host import Host
from qamoki_nlp.lobby import limits

LONGEST_DELAY = 2 * SECOND  # later than this, the computer slept: nobody loses that time


class RunningMatch:
    def __init__(self, game: Game[Any]) -> None:
        timed = len(game.people) > 1
        self.host = Host(game, limits.PATIENCE, limits.CONTEST_WINDOW) if timed else Host(game)
        self.due: int | None = None  # on the lobby's clock
        self._origin: int | None = None  # when the match's clock read 0, or None during a pause
        self._present: Collection[int] = ()
        self._missed: dict[int, int] = {}  # since when the match has wanted an absent seat

    def attend(self, present: Collection[int], now: int) -> None:
        """Say whose connections are open. Whoever returns gets their seat back from its bot."""
        self.catch_up(now)
        self._present = present
        for seat in self._missed.keys() & present:
            del self._missed[seat]
            self.host.set_away(seat, away=False)
        self._origin = now - self.host.now if present else None
        self.wake(now)

    def wake(self, now: int) -> None:
        """Something has changed, so the bots must think again."""
        self.due = None if self._origin is None else now

    def catch_up(self, now: int) -> None:
        """Make every move and time-out that is due."""
        if self._origin is None:
            return
        if self.due is not None and now - self.due > LONGEST_DELAY:
            self._origin += now - self.due
        self.due = None  # a fault must not be met again and again
        host = self.host
        host.advance(max(0, now - self._origin - host.now))
        for seat, since in self._missed.items():
            if host.now >= since + limits.ABSENCE and not host.over:
                host.set_away(seat, away=True)
        self.wake(now)

    def plan(self) -> None:
        """Let the bots think, which is slow: show people what has happened first."""
        if self._origin is None:
            return
        host = self.host
        for seat in set(host.awaited).difference(self._present):
            self._missed.setdefault(seat, host.now)
        waits = (at + limits.ABSENCE for seat, at in self._missed.items() if seat not in host.away)
        times = [] if host.over else [at for at in (host.due(), *waits) if at is not None]
        self.due = self._origin + min(times) if times else None
