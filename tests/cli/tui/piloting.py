"""Driving the full screen by keys and clicks, while its clock is held still."""

import asyncio
from xml.etree import ElementTree

from rich.cells import cell_len, set_cell_size

CELL_WIDTH = 12.2  # in a screenshot


def lines_of(app):
    """The text of a screenshot, which places each run of letters and leaves blanks out."""
    lines = [""] * app.size.height
    for run in ElementTree.fromstring(app.export_screenshot()).iterfind(".//{*}text[@clip-path]"):
        row = int(run.get("clip-path").rpartition("-")[2].rstrip(")"))
        column = max(round(float(run.get("x")) / CELL_WIDTH), cell_len(lines[row]))
        lines[row] = set_cell_size(lines[row], column) + run.text.strip("\n").replace("\xa0", " ")
    return lines


def steps(*script):
    """Keys, milliseconds to let pass, ["text"] to click, or a new (width, height)."""

    async def run(pilot):
        for step in script:
            await pilot.pause()
            if isinstance(step, str):
                await pilot.press(step)
            elif isinstance(step, tuple):
                await pilot.resize_terminal(*step)
            elif isinstance(step, list):
                y, line = next(
                    found for found in enumerate(lines_of(pilot.app)) if step[0] in found[1]
                )
                await pilot.click(offset=(line.index(step[0]), y))
            else:
                for _ in range(step // 100):
                    pilot.app.first.let_pass(100)
        await pilot.pause()
        await pilot.pause()  # scrolling to the cursor waits for the layout

    return run


def after(app, *script, size=(80, 24)):
    async def run():
        async with app.run_test(size=size) as pilot:
            await steps(*script)(pilot)
            return "\n".join(lines_of(app)) if app.screen_stack else ""

    return asyncio.run(run())
