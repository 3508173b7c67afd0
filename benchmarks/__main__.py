"""Run every timing, or those named: python -m benchmarks [peers interfaces sounds ...]"""

import os
import subprocess
import sys
import tempfile

PARTS = ("peers", "interfaces", "sounds", "lists", "qamoki", "kems", "page", "site", "tables")
# With these set, Python compiles at every start and writes line by line, as no user's does.
UNUSUAL = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")

for part in sys.argv[1:] or PARTS:
    print(f"\n# {part}", flush=True)
    usual = {name: value for name, value in os.environ.items() if name not in UNUSUAL}
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", f"benchmarks.{part}"]
        subprocess.run(command, env=usual | {"QAMOKI_HOME": home}, check=True)
