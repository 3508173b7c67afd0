"""The stand-alone site in Chromium, at phone size: `python -m benchmarks.site [FOLDER]`.

After one visit the server stops. Each later visit is a new browser on the same profile.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.page import QAMOKI, different_pairs

VISITS = 3
VERDICTS = 200
PATIENCE_MS = 300_000
MEASURES = {
    "form": "the form",
    "verdict": "a verdict",
    "cpu": "CPU time",
    "thread": "CPU time of the busiest thread",
}
# When the labels, then a verdict, first show: milliseconds since the navigation began.
MARKS = """window.marks = {};
new MutationObserver(() => {
  if (document.querySelector(".decide")?.textContent) marks.form ??= performance.now();
  if (document.querySelector(".outcome")) marks.verdict ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
SUBMIT = """async ([first, second]) => {
  [a.value, b.value] = [first, second];
  const start = performance.now();
  dispute.requestSubmit();
  await new Promise((shown) => new MutationObserver((_, observer) => {
    if (!answer.querySelector(".waiting")) shown(observer.disconnect());
  }).observe(answer, { childList: true }));
  return performance.now() - start;
}"""


@contextmanager
def visit(playwright, profile, address):
    program = shutil.which("chromium") or playwright.chromium.executable_path
    phone = {"viewport": {"width": 390, "height": 780}, "is_mobile": True, "locale": "fr-FR"}
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=program, reduced_motion="reduce", **phone
    ) as context:
        page = context.pages[0]
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(MARKS)
        page.goto(f"{address}?a=macaron&b=caribou")
        page.wait_for_selector(".outcome")
        yield page


def renderer():
    """The process that holds the page and its worker."""
    children = psutil.Process().children(recursive=True)
    renderers = (child for child in children if "--type=renderer" in " ".join(child.cmdline()))
    return max(renderers, key=lambda child: child.memory_info().rss)


def cpu_seconds():
    return sum(renderer().cpu_times()[:2])


def measure(folder, profile):
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(f"first download: {size / 1e6:.1f} MB")
    command = [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", folder]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with sync_playwright() as playwright:
        with subprocess.Popen(command, **pipes) as server:
            try:
                address = re.search(r"http://\S+/", server.stdout.readline())[0]
                with visit(playwright, profile, address) as page:
                    print(f"first visit: a verdict at {page.evaluate('marks.verdict'):.0f} ms")
                    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                    page.wait_for_timeout(5000)
            finally:
                server.terminate()
        starts = []
        for number in range(1, VISITS + 1):
            with visit(playwright, profile, address) as page:
                busiest = max(each.user_time + each.system_time for each in renderer().threads())
                used = {"cpu": 1000 * cpu_seconds(), "thread": 1000 * busiest}
                starts.append(page.evaluate("marks") | used)
                if number == VISITS:
                    judge_many(page)
    for name, meaning in MEASURES.items():
        print(f"later visit, {meaning}: {median(start[name] for start in starts):.0f} ms")


def judge_many(page):
    before = cpu_seconds()
    times = [page.evaluate(SUBMIT, pair) for pair in different_pairs(VERDICTS)]
    each = 1000 * (cpu_seconds() - before) / VERDICTS
    slow = quantiles(times, n=20)[-1]
    print(f"a verdict: median {median(times):.0f} ms, 95% {slow:.0f} ms, CPU time {each:.0f} ms")
    memory = renderer().memory_full_info()
    print(f"the page's process: {memory.uss / 1e6:.0f} MB its own, {memory.rss / 1e6:.0f} resident")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(sys.argv[1] if sys.argv[1:] else f"{scratch}/site")
        if not sys.argv[1:]:
            subprocess.run([*QAMOKI, "site", "--out", site], check=True)
        measure(site, Path(scratch) / "profile")
