"""Running a registry's client."""

import shutil
import subprocess
from pathlib import Path

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue

tr = Catalogue("forge")


def run_program(folder: Path, *command: str) -> str:
    """What the program prints, run in that folder."""
    if (program := shutil.which(command[0])) is None:
        raise QamokiError(
            tr.coded(
                "missing_program", "`{program}` is needed to fetch a source. Install it first."
            ),
            program=command[0],
        )
    done = subprocess.run(
        [program, *command[1:]], cwd=folder, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise QamokiError(
            tr.coded("program_failed", "`{command}` failed:\n{output}"),
            command=" ".join(command),
            output=done.stderr.strip(),
        )
    return done.stdout
