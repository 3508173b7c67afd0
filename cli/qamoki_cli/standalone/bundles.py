"""What the site's Python finds on its disk, packed for the download."""

import gzip
import io
import json
import re
import tarfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from zipfile import ZipFile

import numpy as np

import qamoki_nlp
from qamoki_cli.standalone.downloads import PYTHON
from qamoki_nlp.lexicon.tables import FILES, GUESSER_FILE
from qamoki_nlp.paths import shipped

Files = dict[str, bytes]

PART_SIZE = 4 * 2**20  # before compression: the most that a broken download fetches twice
# The one plain folder that Pyodide searches from the start. Its usual zip could keep no bytecode.
STANDARD_LIBRARY = f"lib/python{PYTHON}/lib-dynload"
PACKAGES = f"lib/python{PYTHON}/site-packages"
LIBRARY = f"{PACKAGES}/qamoki_nlp"
# Parts of the wheels and of Python that the library never imports.
UNUSED = re.compile(
    r"(^|/)(tests|testing|f2py|_pyinstaller|include|pydoc_data|[^/]*\.dist-info)/"
    r"|^numpy/(random|fft|polynomial)/|_tests\.cpython|\.(pyi|a|h|pxd|pyx)$"
)


def read_pyodide(path: Path) -> Files:
    with tarfile.open(path) as archive:
        files = ((member.name, archive.extractfile(member)) for member in archive)
        return {Path(name).name: file.read() for name, file in files if file}


def read_zip(content: bytes) -> Files:
    with ZipFile(io.BytesIO(content)) as archive:
        return {
            each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()
        }


def bundles(pyodide: Files, wheels: Iterable[Files]) -> dict[str, Files]:
    """In the order of need, and cut so that an update fetches only those that changed."""
    package, models, data = Path(qamoki_nlp.__file__).parent, shipped("models"), shipped("data")
    code = (path for pattern in ("*.py", "*.po") for path in package.rglob(pattern))
    python = _used(read_zip(pyodide["python_stdlib.zip"]), STANDARD_LIBRARY)
    for wheel in wheels:
        python |= _used(wheel, PACKAGES)
    lexicon = [models / name for name in (*FILES, GUESSER_FILE, "ideas/format")]
    return {
        "runtime": {name: pyodide[name] for name in ("pyodide.asm.wasm", "pyodide.asm.mjs")},
        "python": python,
        "library": _read((p for p in code if not p.is_relative_to(package / "forge")), package, "")
        | _read([data / "offensive.txt", *data.glob("deck/*")], data, "_data/"),
        "lexicon": _read(lexicon, models, "_models/"),
        "ideas": _read(models.glob("ideas/*.*.npy"), models, "_models/"),
    }


def parts(files: Files) -> Iterator[bytes]:
    """A line of JSON with each file's name, size and stride, then the files: cut and compressed."""
    index = [(name, len(content), _stride(name, content)) for name, content in files.items()]
    contents = (_regrouped(files[name], stride) for name, _, stride in index)
    whole = b"".join((json.dumps(index).encode(), b"\n", *contents))
    for start in range(0, len(whole), PART_SIZE):
        yield gzip.compress(whole[start : start + PART_SIZE], compresslevel=7, mtime=0)


def _stride(name: str, content: bytes) -> int:
    kind = np.load(io.BytesIO(content)).dtype if name.endswith(".npy") else None
    return kind.itemsize if kind is not None and kind.kind in "iu" else 1


def _regrouped(content: bytes, stride: int) -> bytes:
    """Each number's first byte, then each one's second, and so on, as differences.

    Sorted numbers then compress a third better. `restore` in unpacker.js undoes it.
    """
    if stride == 1:
        return content
    grouped = np.frombuffer(content, np.uint8).reshape(-1, stride).T.ravel()
    return np.diff(grouped, prepend=np.uint8(0)).tobytes()


def _used(files: Files, folder: str) -> Files:
    return {f"{folder}/{name}": file for name, file in files.items() if not UNUSED.search(name)}


def _read(paths: Iterable[Path], root: Path, prefix: str) -> Files:
    return {
        f"{LIBRARY}/{prefix}{path.relative_to(root).as_posix()}": path.read_bytes()
        for path in sorted(paths)
    }
