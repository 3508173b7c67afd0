"""Putting a release of the site together, and writing it in a folder."""

import json
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from qamoki_cli.standalone.bundles import Files, bundles, parts, read_pyodide, read_zip
from qamoki_cli.standalone.downloads import PYODIDE, WHEELS, Download, fetch
from qamoki_cli.standalone.licences import licences
from qamoki_cli.standalone.pages import pages

PARTS = "parts"


def site_files(cache: Path, announce: Callable[[Download], None]) -> Files:
    pyodide = read_pyodide(fetch(PYODIDE, cache, announce))
    wheels = [read_zip(fetch(wheel, cache, announce).read_bytes()) for wheel in WHEELS]
    shell = pages() | {
        "licences.txt": licences(wheels),
        "pyodide.js": pyodide["pyodide.mjs"],  # some hosts do not know that .mjs is a script
    }
    packed = {
        name: {f"{PARTS}/{sha256(part).hexdigest()[:20]}.bin": part for part in parts(files)}
        for name, files in bundles(pyodide, wheels).items()
    }
    release = {
        "shell": _listed(shell),
        "bundles": {name: _listed(files) for name, files in packed.items()},
        "pyodide": json.loads(pyodide["pyodide-lock.json"])["info"],
    }
    listing = f"export default {json.dumps(release)};\n".encode()
    # A service worker serves only its own folder, and is installed again when its text changes.
    stub = f'// Release {sha256(listing).hexdigest()}\nimport "./standalone/offline.js";\n'
    return (
        {path: part for files in packed.values() for path, part in files.items()}
        | shell
        | {"release.js": listing, "service-worker.js": stub.encode()}
    )


def write_site(files: Files, out: Path) -> None:
    """Only an older release's parts are deleted: the folder may hold its owner's files too."""
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    for path in out.glob(f"{PARTS}/{'[0-9a-f]' * 20}.bin"):
        if f"{PARTS}/{path.name}" not in files:
            path.unlink()


def _listed(files: Files) -> list[dict[str, object]]:
    return [
        {"path": path, "size": len(content), "hash": sha256(content).hexdigest()}
        for path, content in files.items()
    ]
