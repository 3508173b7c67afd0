"""Excel and LibreOffice workbooks as rows of cells.

A tiny workbook can describe billions of cells, and the native reader then aborts or eats the
machine's memory. So it runs in a process of its own, which is watched.
"""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import msgspec
import psutil

from qamoki_nlp.errors import QamokiError
from qamoki_nlp.language import Catalogue, Message
from qamoki_nlp.lists.files import limits
from qamoki_nlp.lists.files.text_files import Row

tr = Catalogue("lists")


WATCH_SECONDS = 0.02
UNREADABLE = tr.coded(
    "damaged_workbook", "it is damaged, or it is not a workbook. Save the list as xlsx, ods or CSV."
)


def sheets_of(data: bytes, wanted: str | None) -> dict[str, list[Row]]:
    """The rows that hold something, in the wanted sheet or else in each visible one."""
    command = [sys.executable, "-P", "-m", "qamoki_nlp.lists.files.workbook_reader", wanted or ""]
    pipe = subprocess.PIPE
    deadline = time.monotonic() + limits.WORKBOOK_SECONDS
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as reader,
        ThreadPoolExecutor(1) as pool,
    ):
        watched = psutil.Process(reader.pid)
        output = pool.submit(reader.communicate, data)
        try:
            with suppress(psutil.NoSuchProcess):
                while wait([output], WATCH_SECONDS).not_done:
                    if _memory(watched) > limits.WORKBOOK_MEMORY or time.monotonic() > deadline:
                        raise QamokiError(limits.TOO_VAST)
            answer = output.result()[0]
        finally:
            reader.kill()
    if reader.returncode:
        # A failed allocation ends in a signal.
        raise QamokiError(limits.TOO_VAST if reader.returncode < 0 else UNREADABLE)
    sheets, refusal = msgspec.json.decode(answer, type=tuple[dict[str, list[Row]], Message | None])
    if refusal:
        raise QamokiError(refusal)
    return sheets


def _memory(process: psutil.Process) -> int:
    # On Windows a virtual environment's python is a launcher, whose child does the work.
    return sum(each.memory_info().rss for each in (process, *process.children()))
