"""A school of 20 classes of 30 behind one address, against as many ordinary tables, on loopback.

    python benchmarks/classes.py [SECONDS]      # about 6 minutes

Everyone does what their page would. Each class has its overview and its projector open.
"""

import asyncio
import json
import random
import re
import sys
import tempfile
from collections import Counter
from contextlib import AsyncExitStack
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
import psutil
from bot_duel import verdict
from live_tables import COMMANDS, SECONDS_BETWEEN_MOVES, cpu_seconds, next_line, running
from websockets.asyncio.client import connect

from ricordo.classes.grouping import group_sizes
from ricordo.hosting.running import tune_process

CLASSES, PUPILS, GROUP = 20, 30, 4
GAMES = ("concentration", "concerto")
OVERVIEW_SECONDS = 30  # as the teacher's page asks, besides when it is told to
MOST_RATIO = 1.5


class Crowd:
    def __init__(self, url, client, stack, tasks):
        self.url, self.client, self.stack, self.tasks = url, client, stack, tasks
        self.counts = Counter()
        self.start = asyncio.Event()

    async def ask(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = await self.client.request(method, path, json=body or None, headers=headers)
        self.counts["requests"] += 1
        self.counts["refused"] += answer.is_error
        return answer.json() if answer.content else None

    async def socket(self, path, **hello):
        address = self.url.replace("http", "ws") + path
        socket = await self.stack.enter_async_context(
            connect(address, proxy=None, ping_interval=None, open_timeout=60, close_timeout=0.1)
        )
        await socket.send(json.dumps(hello))
        return socket

    def keep(self, work):
        self.tasks.append(asyncio.create_task(work))

    async def sit(self, table):
        socket = await self.socket(
            f"/api/tables/{table['id']}/live", token=table["token"], slim=True
        )
        self.keep(self._play(socket, json.loads(await socket.recv())))

    async def _play(self, socket, now):
        await self.start.wait()
        pause = random.uniform(0, SECONDS_BETWEEN_MOVES)
        while True:
            moves = [
                m
                for own in now["private"].values()
                for m in own["legal_moves"]
                if "unmark" not in m
            ]
            if moves:
                await asyncio.sleep(pause)
                move = {"type": "move", "move": random.choice(moves), "version": now["version"]}
                await socket.send(json.dumps(move))
                self.counts["moves"] += 1
            pause = SECONDS_BETWEEN_MOVES
            while (message := json.loads(await socket.recv()))["type"] != "update":
                self.counts["refused"] += message["type"] in ("refused", "error")
            now = message

    async def follow(self, class_id, token, on_view=None):
        path = f"/api/page/classes/{class_id}"
        socket = await self.socket(f"{path}/live", token=token)

        async def listen():
            async for text in socket:
                kind = json.loads(text)["type"]
                self.counts[kind] += 1
                self.counts["refused"] += kind == "error"
                if kind == "changed":
                    view = await self.ask("GET", path, token)
                    if on_view:
                        await on_view(view)

        self.keep(listen())

    async def teach(self, game):
        made = await self.ask("POST", "/api/classes", name="Class")
        path, token = f"/api/page/classes/{made['id']}", made["token"]
        await self.follow(made["id"], token)
        await self.follow(made["id"], (await self.ask("GET", path, token))["screen"])
        seated = await asyncio.gather(*(self._come(made["code"], n) for n in range(PUPILS)))
        await self.ask("POST", f"{path}/rounds", token, game=game, group_size=GROUP)
        await asyncio.gather(*(each.wait() for each in seated))

        async def look():
            await asyncio.sleep(random.uniform(0, OVERVIEW_SECONDS))
            while True:
                await self.ask("GET", path, token)
                await asyncio.sleep(OVERVIEW_SECONDS)

        self.keep(look())

    async def _come(self, code, number):
        await self.ask("POST", "/api/page/classes/door", code=code)
        own = await self.ask("POST", "/api/classes/join", code=code, name=f"Pupil {number}")
        is_seated = asyncio.Event()

        async def take_seat(view):
            if view["task"] and not is_seated.is_set():
                await self.sit(view["task"]["table"])
                is_seated.set()

        await self.follow(own["id"], own["token"], take_seat)
        return is_seated

    async def meet(self, game):
        """The same tables with no class."""
        for size in group_sizes(PUPILS, GROUP):
            seats = [{"kind": "here"}] + [{"kind": "open"}] * (size - 1)
            table = await self.ask("POST", "/api/tables", game=game, seats=seats)
            guests = [
                await self.ask("POST", "/api/join", invite=table["invite"]) for _ in seats[1:]
            ]
            for player in (table, *guests):
                await self.sit(player)


async def load(url, server, gather, game, seconds):
    no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))  # so each is a new browser
    limits, tasks = httpx.Limits(max_connections=100, max_keepalive_connections=0), []
    async with (
        httpx.AsyncClient(
            base_url=url, cookies=no_cookies, limits=limits, timeout=120, trust_env=False
        ) as client,
        AsyncExitStack() as stack,
    ):
        crowd = Crowd(url, client, stack, tasks)
        await asyncio.gather(*(gather(crowd, game) for _ in range(CLASSES)))
        crowd.start.set()
        await asyncio.sleep(3 * SECONDS_BETWEEN_MOVES)
        cpu, moves = cpu_seconds(server), crowd.counts["moves"]
        await asyncio.sleep(seconds)
        cpu, moves = cpu_seconds(server) - cpu, crowd.counts["moves"] - moves
        for task in tasks:
            if task.done():
                raise task.exception() or RuntimeError("a socket was closed")
            task.cancel()
    return 1000 * cpu / moves, moves, crowd.counts


def measure(gather, game, seconds):
    with (
        tempfile.TemporaryDirectory() as data,
        running(COMMANDS["ricordo"], seconds, RICORDO_DATA=data) as server,
    ):
        url = re.search(r"http://\S+:\d+", next_line(server))[0]
        return asyncio.run(load(url, psutil.Process(server.pid), gather, game, seconds))


def main() -> None:
    seconds = float(sys.argv[1]) if sys.argv[1:] else 60
    tune_process()  # for its limit on open files
    for game in GAMES:
        plain, plain_moves, _ = measure(Crowd.meet, game, seconds)
        cpu, moves, counts = measure(Crowd.teach, game, seconds)
        print(f"{game}: {plain:.2f} ms a move at ordinary tables ({plain_moves} moves)")
        print(f"  {cpu:.2f} ms in classes ({moves} moves, {counts['pulse']} pulses)")
        print(f"  {cpu / plain:.2f} times: {verdict(cpu / plain <= MOST_RATIO)}")
        refused = counts["refused"]
        print(
            f"  {refused} of {counts['requests']} requests refused: {verdict(not refused)}",
            flush=True,
        )


if __name__ == "__main__":
    main()
