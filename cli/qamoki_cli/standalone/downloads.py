"""Pyodide and the WebAssembly wheels, fetched once by pinned version and checksum."""

import sys
import tempfile
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.programs import run_program
from qamoki_nlp.wording import standalone as wording

PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
_COMPILED = f"cp314-cp314-{PLATFORM}.whl"


class Download(NamedTuple):
    file: str  # package-version, then an ending
    checksum: str

    @property
    def pin(self) -> list[str]:
        return self.file.removesuffix(".tgz").split("-")[:2]


PYODIDE = Download(
    "pyodide-314.0.7.tgz", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
)
WHEELS = (
    Download(
        f"charset_normalizer-3.5.3-{_COMPILED}",
        "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f",
    ),
    Download(
        f"msgspec-0.23.0-{_COMPILED}",
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    ),
    Download(
        f"numpy-2.6.0-{_COMPILED}",
        "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    ),
    Download(
        "polib-1.2.0-py2.py3-none-any.whl",
        "1c77ee1b81feb31df9bca258cbc58db1bbb32d10214b173882452c73af06d62d",
    ),
    Download(
        f"rapidfuzz-4.1.0-{_COMPILED}",
        "a6c4f64cdd06b238aec640b43465e298d788b19efe27ef0d11a7fba84f6ddc72",
    ),
)


def fetch(download: Download, cache: Path, announce: Callable[[Download], None]) -> Path:
    """The file in the cache. One that is missing or altered there is fetched again."""
    path = cache / download.file
    if _is_intact(path, download):
        return path
    announce(download)
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        fetched = Path(scratch) / download.file
        try:
            run_program(fetched.parent, *_command(download))
            if not _is_intact(fetched, download):
                raise QamokiError(wording.WRONG_CHECKSUM, checksum=download.checksum)
        except QamokiError as error:
            raise QamokiError(
                wording.NOT_FETCHED, file=download.file, cache=cache, cause=error.message
            ) from error
        return fetched.replace(path)


def _command(download: Download) -> list[str]:
    if download == PYODIDE:
        return ["npm", "pack", "--ignore-scripts", "--pack-destination=.", "@".join(download.pin)]
    target = [f"--platform={PLATFORM}", f"--python-version={PYTHON}", "--only-binary=:all:"]
    return [sys.executable, "-m", "pip", "download", "--no-deps", *target, "==".join(download.pin)]


def _is_intact(path: Path, download: Download) -> bool:
    return path.is_file() and sha256(path.read_bytes()).hexdigest() == download.checksum
