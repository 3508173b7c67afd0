"""Twenty clients against `qamoki serve` on loopback: `python -m benchmarks.page [REQUESTS]`.

Each client sends the page's own request, and sends the next as soon as it is answered.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from statistics import quantiles
from typing import NamedTuple
from urllib.parse import urlencode

import psutil

from qamoki_nlp.lexicon.lexicon import Lexicon

CLIENTS = 20
ROUNDS = 5  # memory is read after each
UNKNOWN_SHARE = 0.1
VOCABULARY = 20_000
COMPARED = 2_000
QAMOKI = (sys.executable, "-m", "qamoki_cli")

Pair = tuple[str, str]


class Answer(NamedTuple):
    pair: Pair
    seconds: float
    status: int
    body: bytes


def different_pairs(count: int) -> list[Pair]:
    """Words as cards print them. One request in ten holds a typo or a blend of two words."""
    chance = random.Random(0)
    words = [word.spelling.upper() for word in Lexicon().familiar(VOCABULARY)]
    pairs: dict[Pair, None] = {}
    while len(pairs) < count:
        a, b, other = chance.sample(words, 3)
        if chance.random() < UNKNOWN_SHARE:
            cut = chance.randrange(1, len(a) + 1)
            a = a[:cut] + chance.choice((chance.choice("AEIOULRST") + a[cut:], other[-5:] + "O"))
        pairs[a, b] = None
    return list(pairs)


def client(port: int, pairs: list[Pair]) -> list[Answer]:
    answers = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        for a, b in pairs:
            query = urlencode({"a": a, "b": b, "lang": "fr", "explain": "true"})
            start = time.perf_counter()
            connection.request("GET", f"/api/judge?{query}")
            response = connection.getresponse()
            body = response.read()
            answers.append(Answer((a, b), time.perf_counter() - start, response.status, body))
            if response.status != 200:
                connection.close()  # the server may have dropped it; the next request reopens it
    return answers


def crowd(port: int, pairs: list[Pair]) -> list[Answer]:
    with ThreadPoolExecutor(CLIENTS) as pool:
        shares = (pairs[number::CLIENTS] for number in range(CLIENTS))
        return [answer for share in pool.map(partial(client, port), shares) for answer in share]


def agreeing(answers: list[Answer], env: dict[str, str]) -> int:
    """How many answers equal the command's record, field for field."""
    lines = "".join(f"{a}, {b}\n" for (a, b), *_ in answers)
    command = [*QAMOKI, "judge", "--json", "--lang", "fr"]
    printed = subprocess.check_output(command, input=lines.encode(), env=env).splitlines()
    blanked = {"row": None, "explanation": None}
    return sum(
        answer.status == 200 and json.loads(answer.body) | blanked == json.loads(line) | blanked
        for answer, line in zip(answers, printed, strict=True)
    )


def main(requests: int = 10_000) -> None:
    pairs = different_pairs(requests)
    answers, memory = [], []
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"QAMOKI_HOME": home}
        command = [*QAMOKI, "serve", "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
            try:
                port = int(re.findall(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[0])
                process = psutil.Process(server.pid)
                client(port, [("chat", "chien")])  # answered once the server has started
                idle = sum(process.cpu_times()[:2])
                for number in range(ROUNDS):
                    answers += crowd(port, pairs[number::ROUNDS])
                    memory.append(process.memory_info().rss / 1e6)
                busy = sum(process.cpu_times()[:2]) - idle
            finally:
                server.terminate()
        compared = answers[:: max(1, requests // COMPARED)]
        same = agreeing(compared, env)

    centiles = quantiles((1000 * answer.seconds for answer in answers), n=100)
    guessed = sum(b'"status":"guessed"' in answer.body for answer in answers)
    print(f"page: {requests} different requests from {CLIENTS} clients, {guessed} with a guess")
    print(f"page: errors: {sum(answer.status != 200 for answer in answers)}")
    print(f"page: same record as the command: {same} of {len(compared)} compared")
    print(f"page: median {centiles[49]:.0f} ms, 95th percentile {centiles[94]:.0f} ms")
    print(f"page: server CPU a request: {1000 * busy / requests:.2f} ms")
    print(f"page: server memory after each fifth: {', '.join(f'{mb:.0f}' for mb in memory)} MB")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
