"""Twenty tables on loopback: `python -m benchmarks.tables [SECONDS MATCHES]`.

Each table has four people, four `hard` bots and four onlookers, so eight seats and eight screens.
People make a random move about every second and a half. Then, for memory, bots play whole matches
on a server whose clock runs faster, each at a new table and over a new connection.
"""

import asyncio
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, contextmanager
from itertools import count, cycle
from statistics import quantiles

import msgspec
import psutil
from websockets.asyncio.client import connect

from tests.lobby.phones import some_action

TABLES, PEOPLE, ONLOOKERS = 20, 4, 4
THINKING = 1.5  # seconds, on average
KEMS = ("kems", {"players": 8, "target": 1})
QAMOKIS = [
    ("qamoki", {"rounds": 1} | settings)
    for settings in ({}, {"jokers": "expert"}, *({"variant": v} for v in ("proko", "viv", "kid")))
]
KINDS = [kind for qamoki in QAMOKIS for kind in (qamoki, KEMS)]
# Any other refusal is of a move that was wrong, or came second, as at a real table.
FAULTS = {"malformed", "repeated", "too_fast", "not_saved", "no_such_action", "no_table"}
USUAL = ("-m", "qamoki_cli")
HURRIED = (
    "-c",
    "import time, qamoki_cli.app, qamoki_cli.web.play as play, qamoki_nlp.lobby.limits as limits\n"
    "play.milliseconds = lambda: time.monotonic_ns() // 1000\n"
    "limits.SILENT_CONNECTION *= 1000\n"
    "qamoki_cli.app.main()",
)


class Tally:
    def __init__(self):
        self.delays, self.refusals = [], Counter()
        self.largest = self.messages = self.matches = 0


class Phone:
    def __init__(self, socket, tally):
        self.socket, self.tally, self.ids = socket, tally, count(1)
        self.screen, self.answers = {}, asyncio.Queue()
        self.scenes = []  # when each came, and its time on the match's clock
        self.reading = asyncio.create_task(self._read())

    async def send(self, type, **fields):
        """Whether it was taken, and the screen that came just before the answer."""
        request = {"type": type, "id": next(self.ids), **fields}
        await self.socket.send(msgspec.json.encode(request), text=True)
        return await asyncio.wait_for(self.answers.get(), 120)

    async def open(self, kind, people):
        game, settings = kind
        bots = {"bots": 8 - people} if game == "qamoki" else {}
        taken, _ = await self.send("open", game=game, settings=settings | bots | {"level": "hard"})
        assert taken

    @property
    def over(self):
        return self.screen["scene"]["prompt"]["ask"] == "over"

    async def _read(self):
        async for text in self.socket:
            arrival, message = time.perf_counter(), msgspec.json.decode(text)
            self.tally.messages += 1
            self.tally.largest = max(self.tally.largest, len(text.encode()))
            if message["type"] in ("room", "scene"):
                self.screen = message
            if message["type"] == "scene":
                self.scenes.append((arrival, message["match"], message["scene"]["now"]))
            if message["type"] == "error":
                self.tally.refusals[message["code"]] += 1
            if "id" in message:
                self.answers.put_nowait((message["type"] == "ok", self.screen))


async def dial(stack, address, tally):
    phone = Phone(await stack.enter_async_context(connect(address, proxy=None)), tally)
    await phone.send("hello", languages=["fr"])
    return phone


async def person(phone, chance, until, moves):
    while time.perf_counter() < until:
        await asyncio.sleep(chance.uniform(0, 2 * THINKING))
        scene, match = phone.screen["scene"], phone.screen["match"]
        if phone.over and scene["seat"] == 0:
            phone.tally.matches += (await phone.send("again", match=match))[0]
        elif scene["offers"]:
            action, sent = some_action(scene, chance), time.perf_counter()
            taken, screen = await phone.send("act", match=match, action=action)
            moves += [(sent, match, screen["scene"]["now"])] * taken
        else:
            await phone.send("ping")


async def table(address, number, seconds, tally):
    async with AsyncExitStack() as stack:
        first, *others = phones = [
            await dial(stack, address, tally) for _ in range(PEOPLE + ONLOOKERS)
        ]
        await first.open(KINDS[number % len(KINDS)], PEOPLE)
        for place, phone in enumerate(others, 1):
            await phone.send("join" if place < PEOPLE else "watch", table=first.screen["table"])
        await first.send("start")
        await asyncio.gather(*(phone.send("ping") for phone in phones))
        until, moves, chance = time.perf_counter() + seconds, [], random.Random(number)
        await asyncio.gather(*(person(phone, chance, until, moves) for phone in phones))
        await asyncio.gather(*(phone.send("ping") for phone in phones))
        for sent, *moment in moves:
            arrivals = [
                next((at for at, *shown in phone.scenes if at > sent and shown >= moment), None)
                for phone in phones
            ]
            # A screen that a move leaves as it was, to the millisecond, is not sent again.
            tally.delays += [max(filter(None, arrivals)) - sent] if any(arrivals) else []
        await asyncio.gather(*(phone.send("leave") for phone in phones[::-1]))


async def together(address, seconds, tally):
    await asyncio.gather(*(table(address, number, seconds, tally) for number in range(TABLES)))


async def bots_play(address, matches, tally):
    async def one_after_another():
        for _, kind in work:
            async with AsyncExitStack() as stack:
                phone = await dial(stack, address, tally)
                await phone.open(kind, people=1)
                await phone.send("start")
                await phone.send("away", away=True)
                while not phone.over:
                    assert not phone.reading.done()
                    await asyncio.sleep(0.05)
                await phone.send("leave")
                tally.matches += 1

    work = zip(range(matches), cycle(KINDS))
    await asyncio.gather(*(one_after_another() for _ in range(TABLES)))


@contextmanager
def serving(program):
    """The address of its socket, and its process. Anything in its log is an error."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as log:
        command = [sys.executable, *program, "serve", "--port", "0"]
        env = os.environ | {"QAMOKI_HOME": home}
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=log, text=True, env=env
        ) as server:
            try:
                (host,) = re.findall(r"127\.0\.0\.1:\d+", server.stdout.readline())
                yield f"ws://{host}/play/socket", psutil.Process(server.pid)
            finally:
                server.terminate()
                log.seek(0)
                print(f"tables: server log: {log.read() or 'empty'}")


def report(tally):
    errors = {code: times for code, times in tally.refusals.items() if code in FAULTS} or "none"
    print(f"tables: {tally.matches} matches ended, {tally.messages} messages; errors: {errors}")
    print(f"tables: largest message {tally.largest} bytes; load {psutil.getloadavg()[0]:.1f}")


def latency(seconds):
    with serving(USUAL) as (address, server):
        idle = sum(server.cpu_times()[:2])
        asyncio.run(together(address, seconds, tally := Tally()))
        busy = sum(server.cpu_times()[:2]) - idle
    centiles = quantiles((1000 * delay for delay in tally.delays), n=100)
    report(tally)
    print(f"tables: {len(tally.delays)} moves in {seconds} s; server CPU {busy / seconds:.0%}")
    print(
        f"tables: to the last screen: median {centiles[49]:.0f} ms, "
        f"95th percentile {centiles[94]:.0f} ms, 99th {centiles[98]:.0f} ms"
    )


def memory(matches):
    tally, sizes = Tally(), []
    with serving(HURRIED) as (address, server):
        for _ in range(5):
            asyncio.run(bots_play(address, matches // 5, tally))
            used = server.memory_info()  # less the mapped files, which the system pages at will
            sizes.append(f"{(used.rss - getattr(used, 'shared', 0)) / 1e6:.0f}")
    report(tally)
    print(f"tables: server memory after each fifth: {', '.join(sizes)} MB")


def main(seconds=120, matches=500):
    """0 leaves a part out."""
    if seconds:
        latency(seconds)
    if matches:
        memory(matches)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
