"""Playing at a table over HTTP, as a program would."""

import json
import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import httpx
from websockets.sync.client import ClientConnection, connect

from tests.servers import PATIENCE, eventually


def ok(response: httpx.Response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def refusal(response: httpx.Response) -> tuple[int, str]:
    assert response.is_error, response.text
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


class Feed:
    """A table's socket. `first` is its first message."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.first = self.next()

    def next(self, kind: str | None = None) -> dict:
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            if kind in (None, message["type"]):
                return message

    def send(self, move, version, **more) -> None:
        self.socket.send(json.dumps({"type": "move", "move": move, "version": version, **more}))

    def move(self, move, version, **more) -> dict:
        """The one message that answers it."""
        self.send(move, version, **more)
        [answer] = (message for message in self.drain() if message["type"] != "table")
        return answer

    def drain(self) -> list[dict]:
        """All that the server has sent so far."""
        self.socket.send('{"type": "ping"}')
        return list(iter(self.next, {"type": "pong"}))


@dataclass
class Table:
    """A table, as one token sees it."""

    client: httpx.Client
    id: str
    token: str | None
    invite: str | None = None

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    @property
    def onlooker(self) -> "Table":
        return replace(self, token=None)

    def on(self, server) -> "Table":
        return replace(self, client=server.client())

    def request(self, method: str, path: str = "", **body) -> httpx.Response:
        url = f"/api/tables/{self.id}{path}"
        return self.client.request(method, url, json=body or None, headers=self.headers)

    def page(self, method: str, path: str = "", **body) -> httpx.Response:
        url = f"/api/page/tables/{self.id}{path}"
        return self.client.request(method, url, json=body or None, headers=self.headers)

    def snapshot(self) -> dict:
        return ok(self.request("GET"))

    def record(self) -> dict:
        return ok(self.request("GET", "/record"))

    def end(self) -> dict:
        return ok(self.request("POST", "/end"))

    def send(self, move: str, version: int | None = None, **more) -> httpx.Response:
        version = self.snapshot()["version"] if version is None else version
        return self.request("POST", "/moves", move=move, version=version, **more)

    def move(self, move: str, version: int | None = None, **more) -> dict:
        return ok(self.send(move, version, **more))

    def join(self, client: httpx.Client | None = None, **body) -> "Table":
        client = client or self.client
        joined = ok(client.post("/api/join", json={"invite": self.invite, **body}))
        return Table(client, joined["id"], joined["token"], self.invite)

    def await_turn(self) -> dict:
        """The snapshot once this token is to move, or the game is over."""

        def ready() -> dict | None:
            now = self.snapshot()
            return now if now["legal_moves"] or now["is_over"] else None

        return eventually(ready)

    def play_out(self, seed: int = 0) -> dict:
        """Make random moves for this token's seats until the game is over."""
        chance = random.Random(seed)
        now = self.await_turn()
        while not now["is_over"]:
            now = self.move(chance.choice(now["legal_moves"]), now["version"])
            if not now["legal_moves"]:
                now = self.await_turn()
        return self.snapshot()

    def connect(self, **arguments) -> ClientConnection:
        url = self.client.base_url.copy_with(scheme="ws", path=f"/api/tables/{self.id}/live")
        return connect(str(url), proxy=None, open_timeout=PATIENCE, **arguments)

    @contextmanager
    def feed(self, **hello) -> Iterator[Feed]:
        with self.connect(max_queue=None) as socket:
            socket.send(json.dumps({"token": self.token, **hello}))
            yield Feed(socket)


def seat(wish: str | dict) -> dict:
    """`here`, `open`, a bot's level, or a seat in full."""
    if isinstance(wish, dict):
        return wish
    return {"kind": wish} if wish in ("here", "open") else {"kind": "bot", "level": wish}


def new_table(
    client: httpx.Client, game="concentration", seats=("here", "here"), mode=None, **options
) -> Table:
    body = {"game": game, "options": options, "seats": list(map(seat, seats)), "mode": mode}
    return Table(client, **ok(client.post("/api/tables", json=body)))
