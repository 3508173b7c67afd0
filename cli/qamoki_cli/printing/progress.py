"""Progress of a long build, on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress, TaskID

from qamoki_cli.printing.output import warn


@contextmanager
def steps() -> Iterator[Callable[[str, int, int], None]]:
    """Yield a function of (step, done, total): bars on a terminal, else a line for each tenth."""
    console = Console(stderr=True)
    bars: dict[str, TaskID] = {}
    tenths: dict[str, int] = {}
    with Progress(console=console, disable=not console.is_terminal) as progress:

        def report(step: str, done: int, total: int) -> None:
            if step not in bars:
                bars[step] = progress.add_task(step)
            progress.update(bars[step], completed=done, total=total)
            tenth = 10 * done // max(total, 1)
            if not console.is_terminal and tenths.get(step) != tenth:
                warn(f"{step}: {done}/{total}")
            tenths[step] = tenth

        yield report
