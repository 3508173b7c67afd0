"""The referee for programs that stay open while another one teaches it words."""

from collections.abc import Iterable

from qamoki_nlp.referee.house import House, house_file
from qamoki_nlp.referee.lessons import taking_as_spelled
from qamoki_nlp.referee.referee import Referee
from qamoki_nlp.terms import Strictness


class CurrentReferee:
    def __init__(
        self,
        strictness: Strictness = Strictness.NORMAL,
        strict_sounds: bool = False,
        final_e: bool = False,
    ) -> None:
        self.strictness = strictness
        self.strict_sounds = strict_sounds
        self.final_e = final_e
        self._file = house_file()
        self._load(self._stamp())

    def get(self, exact: Iterable[str] = ()) -> Referee:
        """The referee with the table's file as it now stands, taking `exact` words as spelled."""
        if (stamp := self._stamp()) != self._loaded:
            self._load(stamp)
        return taking_as_spelled(self._referee, exact)

    def _load(self, stamp: tuple[int, ...]) -> None:
        self._referee = Referee(
            House.load(self._file),
            strictness=self.strictness,
            strict_sounds=self.strict_sounds,
            final_e=self.final_e,
        )
        self._loaded = stamp

    def _stamp(self) -> tuple[int, ...]:
        try:
            status = self._file.stat()
        except FileNotFoundError:
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_size
