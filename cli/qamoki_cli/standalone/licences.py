"""The licences and credits of everything that the site holds, as one text."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from qamoki_cli.standalone.bundles import Files
from qamoki_cli.standalone.downloads import PYODIDE, PYTHON
from qamoki_nlp.paths import shipped

LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|LICENSE)")
RUNTIME = f"""\
Pyodide {PYODIDE.pin[1]} is by its contributors and Mozilla, under the Mozilla Public License 2.0:
https://mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide.
It is built with Emscripten (MIT licence: https://emscripten.org), and holds SQLite (public domain)
and Python {PYTHON}, which is copyright the Python Software Foundation, under the licences listed at
https://docs.python.org/{PYTHON}/license.html.

The site leaves out the parts of these packages that it does not use, and changes nothing else.
Qamoki NLP's own code comes as source, in the scripts and in parts/.
"""


def licences(wheels: Iterable[Files]) -> bytes:
    texts = {
        "Qamoki NLP": (shipped("data") / "NOTICE.md").read_text(encoding="utf-8"),
        "Pyodide and Python": RUNTIME + _python_licence(),
        "GNU General Public License": _own_licence(),
    }
    for wheel in wheels:
        texts |= {name: file.decode() for name, file in wheel.items() if LICENCE_FILE.search(name)}
    joined = "\n\n".join(f"{title}\n{'=' * 72}\n\n{text}" for title, text in texts.items())
    return joined.encode("utf-8-sig")  # a host may name no charset for a .txt file


def _own_licence() -> str:
    checkout = shipped("data").parent / "LICENSE"
    if checkout.exists():
        return checkout.read_text(encoding="utf-8")
    return distribution("qamoki-nlp").read_text("licenses/LICENSE") or ""


def _python_licence() -> str:
    """Pyodide's package has no copy of it, so that of the Python that builds the site serves."""
    copies = (
        Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)
    )
    return next(("\n" + path.read_text(encoding="utf-8") for path in copies if path.exists()), "")
